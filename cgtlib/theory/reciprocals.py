"""Conway's reciprocal, whose options breed one another round by round."""

from fractions import Fraction
from typing import NamedTuple

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Player,
    Value,
    brief,
    closed,
    game,
    number_name,
    searching,
    simplest,
    spend,
    whole,
)


class Round(NamedTuple):
    """Lazuli's options and Ruby's options that have been found so far, oldest first."""

    left: tuple[Fraction, ...]
    right: tuple[Fraction, ...]

    @property
    def simplest(self) -> Value:
        """The simplest number between them."""
        return closed(simplest(max(self.left, default=None), min(self.right, default=None)))

    def __repr__(self) -> str:
        left, right = (", ".join(map(number_name, side)) for side in self)
        return "{" + f"{left} | {right}".strip() + "}"


@searching()
def reciprocal(x: GameLike, rounds: int) -> list[Round]:
    """Return the options of 1/x: a pair `(left, right)` of all found so far, for each round.

    For positive x, the first round gives Lazuli 0. In each later one, every new option y′ and
    every positive option x′ of x's canonical form breed (1 + (x′ − x)y′) / x′. This goes to the
    owner of y′ if x′ is Ruby's, and to the other player if x′ is Lazuli's. The options are
    `Fraction`s, not always dyadic. For negative x, 1/x = −(1/(−x)).

    >>> reciprocal(3, 4)
    [{0 |}, {0 | 1/2}, {0, 1/4 | 1/2}, {0, 1/4 | 1/2, 3/8}]
    >>> [found.simplest for found in reciprocal("1/4", 5)]
    [1, 3, 4, 4, 4]
    """
    value, rounds = game(x).value, whole(rounds, "The number of rounds")
    if not value.is_number:
        raise CgtError(f"Only a number has a reciprocal, and {brief(value)} is not a number.")
    number = value.as_fraction()
    if number == 0:
        raise CgtError("0 has no reciprocal, because 0 times anything is 0 and never 1.")
    if number < 0:
        return [
            Round(tuple(-y for y in right), tuple(-y for y in left))
            for left, right in reciprocal(-value, rounds)
        ]
    found = {Fraction(0): LEFT}  # Each option, and whose it is.
    newest, history = dict(found), []
    for _ in range(rounds):
        spend(4 + 3 * len(found))
        left, right = (tuple(y for y, owner in found.items() if owner is p) for p in (LEFT, RIGHT))
        history.append(Round(left, right))
        newest = {y: owner for y, owner in _bred(value, newest).items() if y not in found}
        found |= newest
    return history


def _bred(x: Value, options: dict[Fraction, Player]) -> dict[Fraction, Player]:
    bred = {}
    for side in (LEFT, RIGHT):
        for near in (option.as_fraction() for option in x.options(side) if option > 0):
            for y, owner in options.items():
                child = (1 + (near - x.as_fraction()) * y) / near
                spend(10 + child.denominator.bit_length() // 8 + child.numerator.bit_length() // 8)
                bred[child] = owner if side is RIGHT else owner.opponent
    return bred
