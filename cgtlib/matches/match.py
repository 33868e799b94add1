"""One game from start to finish: whose turn it is, what was played and who won."""

from collections.abc import Hashable
from copy import copy
from typing import NamedTuple

from cgtlib.core import (
    LEFT,
    CgtError,
    GameLike,
    Move,
    Player,
    Position,
    Value,
    brief,
    game,
    parts_of,
    player_named,
    searching,
    winner_of,
    wins_moving_first,
)
from cgtlib.matches import opponents
from cgtlib.theory.chilling import counts_points
from cgtlib.theory.strategy import hottest_move

OPPONENTS = ("perfect", "mirror", "hottest", "human")


class Turn(NamedTuple):
    """A move, with who made it and where. It is `guessed` if the computer could not be sure."""

    player: Player
    move: Move
    before: Position
    guessed: bool = False


class Review(NamedTuple):
    """Where in the history the loser last threw away a win, looking back as far as `since`."""

    slip: int | None
    since: int


class Match:
    """A game between the learner, who plays `side`, and an opponent.

    A `patient` match waits for perfect play. Any other gets a prompt reply, which is perfect once
    the position can be solved in time. A game that counts points ends when they are settled.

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
        patient: bool = True,
    ) -> None:
        if opponent not in OPPONENTS:
            raise CgtError(f"The opponent is one of {', '.join(OPPONENTS)}; not {opponent!r}.")
        self.start, self.side, self.opponent = game(g), player_named(side), opponent
        self.first = self.side if first is None else player_named(first)
        self.history: list[Turn] = []
        self.patient = patient
        self._reviewed: tuple[Turn | None, Review] | None = None
        if opponent == "mirror":
            opponents.twins(self.start)
        if opponent == "mirror" and self.first is not self.side:
            raise CgtError("The mirror opponent only copies moves, so it cannot start.")
        if reply:
            self.reply()

    @property
    def seating(self) -> tuple[Player, Player, str]:
        """The learner's side, who starts, and who the opponent is."""
        return self.side, self.first, self.opponent

    @property
    def position(self) -> Position:
        return self.history[-1].move.to if self.history else self.start

    @property
    def turn(self) -> Player:
        return self.history[-1].player.opponent if self.history else self.first

    @property
    def score(self) -> Value | None:
        """The points, if the game counts them and only points and numbers are left."""
        parts = parts_of(self.position)
        rest = [part for part in parts if part.final_score() is None]
        if len(rest) < len(parts) and all(isinstance(g, Value) and g.is_number for g in rest):
            return self.position.value
        return None

    @property
    def winner(self) -> Player | None:
        """The player whose opponent has no move, or who wins the count. None until then."""
        if (score := self.score) is not None:
            return winner_of(score, self.turn)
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
        return opponents.moves_of(self.position, self.turn) if self.score is None else []

    @searching()
    def play(self, label: Hashable, *, reply: bool = True) -> None:
        """Make the move with this label, and let the computer answer."""
        move = self._move(label, allowed=not self.waiting)
        self.history.append(Turn(self.turn, move, self.position))
        if reply:
            self.reply()

    def _move(self, label: Hashable, allowed: bool = True) -> Move:
        move = next((move for move in self.moves() if move.label == label), None)
        if move is None or not allowed:
            raise CgtError(f"{label!r} is not a move that you can make now.")
        return move

    @searching()
    def reply(self) -> None:
        """Make the computer's move, if one is due."""
        if not self.waiting:
            return
        position, player, sure = self.position, self.turn, True
        if self.opponent == "mirror":
            move = opponents.mirror(self.history[-1].before, self.history[-1].move, player)
        elif self.opponent == "hottest":
            found = opponents.in_time(self.patient, lambda: hottest_move(position, player))
            move, sure = (found and found[0]) or opponents.judged(position, player), bool(found)
        else:
            self.moves()  # Refuses a position with too many.
            advised, sure = self.advice()
            if sure and counts_points(position):
                advised = opponents.counting(position, player)
            move = advised or opponents.resisting(position, player)
        self.history.append(Turn(player, move, position, guessed=not sure))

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
    def carried_to(self, other: "Match") -> "Match":
        """Return this game as played from the start of another, which may be drawn differently.

        The two starts must be of one ruleset, and be written alike.
        """
        old, new = ([(type(g), repr(g)) for g in parts_of(m.start)] for m in (self, other))
        if old != new:
            raise CgtError("That is another game.")
        carried = copy(self)
        carried.start, carried.patient, carried.history = other.start, other.patient, []
        for turn in self.history:
            move = carried._move(turn.move.label)
            carried.history.append(turn._replace(move=move, before=carried.position))
        return carried

    def advice(self) -> opponents.Choice:
        """Return what is known of the best move for the player whose turn it is."""
        return opponents.advice(self.position, self.turn, self.patient)

    def hint(self) -> Move | None:
        """Return a winning move for the player whose turn it is, if one is known."""
        move, sure = self.advice()
        return move if sure else None

    @searching()
    def review(self) -> Review:
        """Look back through a finished game, for as long as its positions can be solved."""
        last, winner, since = (
            self.history[-1] if self.history else None,
            self.winner,
            len(self.history),
        )

        def look_back() -> int | None:
            nonlocal since
            for i, turn in reversed(list(enumerate(self.history))):
                if turn.player.opponent is winner and wins_moving_first(turn.before, turn.player):
                    return i
                since = i
            return None

        if self._reviewed is None or self._reviewed[0] is not last:
            found = opponents.in_time(self.patient, look_back)
            self._reviewed = last, Review(found[0] if found else None, since)
        return self._reviewed[1]

    def slip(self) -> int | None:
        """Return where in `history` the loser last threw away a win, if that is known."""
        return self.review().slip

    @property
    def status(self) -> str:
        """Whose turn it is, or who has won."""
        turn, winner = self.turn, self.winner
        alone = self.opponent != "human"
        if winner is None:
            return f"Your move, {turn}." if alone and turn is self.side else f"{turn} to move."
        if (score := self.score) is not None:
            if score == 0:
                return "Only points are left, and they are level. It is a draw."
            wins = "You win" if alone and winner is self.side else f"{winner} wins"
            margin = brief(score if winner is LEFT else -score)
            return f"Only points are left, so we count. {wins} by {margin}."
        if not alone:
            return f"{turn} has no move. {winner} wins!"
        if winner is self.side:
            return f"{turn} has no move. You win!"
        return f"You have no move. {winner} wins."
