"""Which move wins?"""

from collections.abc import Iterable
from typing import Any

from cgtlib.check.aftermath import Slip, what_it_leaves
from cgtlib.check.figures import moves
from cgtlib.check.move_reading import move_format, move_text, read_move
from cgtlib.check.question import MoveOn, Question
from cgtlib.check.reading import read_player
from cgtlib.check.refutations import refute_winner
from cgtlib.check.registry import Trap
from cgtlib.check.solutions import winning
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import is_written
from cgtlib.core import ZERO, GameLike, Move, Player, game, searching, wins_moving_first
from cgtlib.matches.opponents import moves_of
from cgtlib.pictures.render import Drawing


@searching()
def winning_move(
    g: GameLike,
    player: Player | str,
    answer: object = ...,
    *,
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask for a move with which `player` wins `g`: its label, where it leads, or "none".

    >>> from cgtlib import Nim
    >>> winning_move("{*, 0 | 0}", "Lazuli", answer=0).status
    'right'
    >>> winning_move(Nim(1, 2), "Ruby", answer="take 1 from heap 1").status
    'right'
    """
    return MoveQuestion(g, player, name=name, traps=traps).mark(answer)


class MoveQuestion(Question):
    kind = "winning_move"

    @searching()
    def __init__(self, g: GameLike, player: Player | str, **common: Any) -> None:
        self.g, self.player = game(g), read_player(player)[0]
        super().__init__(self.g, self.player, **common)
        self.legal, rival = moves_of(self.g, self.player), self.player.opponent
        self.truth = [move for move in self.legal if not wins_moving_first(move.to, rival)]
        self.entry, self.wanted = MoveOn(self.g, self.player), move_format(self.g)

    def read(self, answer: Any) -> tuple[Move | None, str]:
        return read_move(self.g, self.player, self.legal, answer)

    def judge(self, move: Move | None) -> Verdict:
        mover, rival = self.player, self.player.opponent
        if move is None and not self.truth:
            return right(f"Whatever {mover} does, {rival} can win.")
        if move is None:
            premise = f"If {mover} had no winning move, {rival} would win by going second."
            moral = f"So {mover} does have a winning move."
            refutation = refute_winner(self.g, mover, rival, premise, moral)
            words = f"{premise} But {mover} has a move that leaves her no good reply."
            return self.wrong(move, self.g.why_not_worth(ZERO), refutation, words)
        if any(move is good for good in self.truth):
            return right(f"After that move {rival} has to start, and she loses whatever she does.")
        words = what_it_leaves(Slip(self.g, move.to, mover, Reader(self.lesson)))
        premise = f"If your move won, {rival} would now lose whatever she did."
        moral = f"So that move loses. Look for one that leaves {rival} no good reply."
        return self.wrong(move, words, refute_winner(move.to, rival, mover, premise, moral))

    def steps(self, reader: Reader) -> Lines:
        return winning.move(self.g, self.player, reader)

    def text_of(self, move: Move) -> str:
        """Return text that is read as this move: its phrase, unless another move shares that."""
        return move_text(self.legal, move)

    def right_answer(self) -> str:
        return self.text_of(self.truth[0]) if self.truth else "none"

    def figure(self) -> Drawing | None:
        return None if is_written(self.g) else moves(self.g, self.player)

    def shows_figure(self, verdict: Verdict) -> bool:
        return verdict.status == "unreadable" and not is_written(self.g)
