"""One game from start to finish: whose turn it is, what was played and who won."""

from collections.abc import Hashable
from typing import NamedTuple

from cgtlib.core import (
    LEFT,
    CgtError,
    GameLike,
    Move,
    Player,
    Position,
    game,
    player_named,
    searching,
    wins_moving_first,
)
from cgtlib.matches import opponents
from cgtlib.theory.strategy import hottest_move

OPPONENTS = ("perfect", "mirror", "hottest", "human")


class Turn(NamedTuple):
    """A move, with who made it and where."""

    player: Player
    move: Move
    before: Position


class Match:
    """A game between the learner, who plays `side`, and an opponent.

    >>> match = Match("* + *")
    >>> match.play(match.moves()[0].label)
    >>> match.status
    'You have no move. Ruby wins.'
    """

    def __init__(
        self,
        g: GameLike,
        *,
        side: Player | str = LEFT,
        first: Player | str | None = None,
        opponent: str = "perfect",
        reply: bool = True,
    ) -> None:
        if opponent not in OPPONENTS:
            raise CgtError(f"The opponent is one of {', '.join(OPPONENTS)}; not {opponent!r}.")
        self.start, self.side, self.opponent = game(g), player_named(side), opponent
        self.first = self.side if first is None else player_named(first)
        self.history: list[Turn] = []
        if opponent == "mirror":
            opponents.twins(self.start)
        if opponent == "mirror" and self.first is not self.side:
            raise CgtError("The mirror opponent only copies moves, so it cannot start.")
        if reply:
            self.reply()

    @property
    def position(self) -> Position:
        return self.history[-1].move.to if self.history else self.start

    @property
    def turn(self) -> Player:
        return self.history[-1].player.opponent if self.history else self.first

    @property
    def winner(self) -> Player | None:
        """The player whose opponent has no move, or None while the game goes on."""
        stuck = next(iter(self.position.moves(self.turn)), None) is None
        return self.turn.opponent if stuck else None

    @property
    def waiting(self) -> bool:
        """Whether the computer is due to move."""
        return not self.is_human(self.turn) and self.winner is None

    def is_human(self, player: Player) -> bool:
        return self.opponent == "human" or player is self.side

    def moves(self) -> list[Move]:
        """Return the moves of the player whose turn it is."""
        return opponents.moves_of(self.position, self.turn)

    @searching()
    def play(self, label: Hashable, *, reply: bool = True) -> None:
        """Make the move with this label, and let the computer answer."""
        move = next((move for move in self.moves() if move.label == label), None)
        if move is None or self.waiting:
            raise CgtError(f"{label!r} is not a move that you can make now.")
        self.history.append(Turn(self.turn, move, self.position))
        if reply:
            self.reply()

    @searching()
    def reply(self) -> None:
        """Make the computer's move, if one is due."""
        if not self.waiting:
            return
        position, player = self.position, self.turn
        if self.opponent == "mirror":
            move = opponents.mirror(self.history[-1].before, self.history[-1].move, player)
        elif self.opponent == "hottest":
            move = hottest_move(position, player) or self.moves()[0]
        else:
            move = opponents.perfect(position, player)
        self.history.append(Turn(player, move, position))

    @property
    def can_undo(self) -> bool:
        return any(self.is_human(turn.player) for turn in self.history)

    def undo(self) -> None:
        """Take back the last move that a person made, with the computer's answer to it."""
        if self.can_undo:
            while not self.is_human(self.history.pop().player):
                pass

    def restart(self, *, reply: bool = True) -> None:
        self.history.clear()
        if reply:
            self.reply()

    @searching()
    def hint(self) -> Move | None:
        """Return a winning move for the player whose turn it is, or None if there is none."""
        return opponents.winning_move(self.position, self.turn)

    @searching()
    def slip(self) -> int | None:
        """Return where in `history` the loser last threw away a win, if they ever had one."""
        winner = self.winner
        for i, (player, _, before) in reversed(list(enumerate(self.history))):
            if player.opponent is winner and wins_moving_first(before, player):
                return i
        return None

    @property
    def status(self) -> str:
        """Whose turn it is, or who has won."""
        turn, winner = self.turn, self.winner
        alone = self.opponent != "human"
        if winner is None:
            return f"Your move, {turn}." if alone and turn is self.side else f"{turn} to move."
        if not alone:
            return f"{turn} has no move. {winner} wins!"
        if winner is self.side:
            return f"{turn} has no move. You win!"
        return f"You have no move. {winner} wins."
