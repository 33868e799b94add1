"""Who wins, when we are told who starts?"""

from collections.abc import Iterable
from typing import Any

from cgtlib.check.question import Buttons, Question
from cgtlib.check.reading import read_player
from cgtlib.check.refutations import refute_winner, starts
from cgtlib.check.registry import Trap
from cgtlib.check.solutions import winning
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import shown
from cgtlib.core import COURSE_NAMES, LEFT, RIGHT, GameLike, Player, game, winner_of


def winner(
    g: GameLike,
    first: Player | str,
    answer: object = ...,
    *,
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask who wins `g` when `first` starts.

    >>> winner("*", "Ruby", answer="red").status
    'right'
    """
    return WinnerQuestion(g, first, name=name, traps=traps).mark(answer)


class WinnerQuestion(Question):
    kind = "winner"
    entry: Buttons

    def __init__(self, g: GameLike, first: Player | str, **common: Any) -> None:
        self.g, self.first = game(g), read_player(first)[0]
        super().__init__(self.g, self.first, **common)
        self.truth = winner_of(self.g, self.first)
        names = str(LEFT), str(RIGHT)
        # What a button stores must still be read where the players have other names.
        texts = names if names == tuple(COURSE_NAMES.values()) else ("Left", "Right")
        self.entry, self.wanted = Buttons(texts, names), " or ".join(map(shown, names))

    def read(self, answer: Any) -> tuple[Player, str]:
        player, remark = read_player(answer, self.first)
        return player, "" if isinstance(answer, str) and answer in self.entry.texts else remark

    def judge(self, said: Player) -> Verdict:
        result = starts(said, self.first)
        if said is self.truth:
            return right(f"{result}, however well {said.opponent} plays.")
        refutation = refute_winner(self.g, self.first, said, f"You say that {result}.")
        words = f"For that, {said} would need an answer to all that {said.opponent} can try."
        return self.wrong(said, "", refutation, f"{words} Some line of play leaves her with none.")

    def steps(self, reader: Reader) -> Lines:
        return winning.winner(self.g, self.first, reader)
