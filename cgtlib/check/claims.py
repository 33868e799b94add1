"""Statements that compare two positions, which a board can refute."""

from collections.abc import Callable
from dataclasses import dataclass
from types import EllipsisType
from typing import Any, overload

from cgtlib.check.reading import RELATIONS, read_relations
from cgtlib.check.refutations import MEANING, WOULD_WIN, Refutation, difference, refute, starts
from cgtlib.check.wording import minus, name, names, sentence
from cgtlib.core import GameLike, Player, Position, Relation, compare, game


@dataclass(frozen=True, eq=False)
class Claim:
    """The statement that G stands to H in one of these relations. `bool` says if it is true."""

    g: Position
    relations: frozenset[Relation]
    h: Position

    def __bool__(self) -> bool:
        return compare(self.g, self.h) in self.relations

    def denial(self) -> "Claim":
        return Claim(self.g, frozenset(Relation) - self.relations, self.h)

    def refutation(self) -> Refutation | None:
        sign = next((s for s in WOULD_WIN if RELATIONS[s] == self.relations), None)
        if sign is None:  # "Not equal" and its like name no winner.
            return None
        g, h = names(self.g, self.h)
        played = minus(g, h)

        def moral(winner: Player, first: Player) -> str:
            return (
                f"In {played}, {starts(winner, first)}, so {g} {sign} {h} is false. "
                f"Now ask who wins when {first.opponent} starts."
            )

        premise = f"If {g} {sign} {h}, {WOULD_WIN[sign].format(played)}."
        if (g, h) == ("G", "H"):
            premise = f"Call the two positions G and H. {premise}"
        elif g == "G" or h == "H":
            noun, letter = (self.g.noun, g) if g == "G" else (self.h.noun, h)
            premise = f"Call the {noun} {letter}. {premise}"
        return refute(difference(self.g, self.h), self.relations, premise, moral)


def comparison(g: Position, h: Position) -> str:
    """Say how two positions compare, and what that means in play.

    >>> comparison(game("*"), game(1))
    '∗ < 1: in ∗ − 1, Ruby wins, whoever starts.'
    """
    sign, (first, second) = compare(g, h).replace("||", "‖"), names(g, h)
    if first == second:
        return f"Both come to {first}."
    if second == "0" and first == "G":
        return sentence(f"{name(g)} is {g.outcome}: {MEANING[sign]}.")
    return sentence(f"{first} {sign} {second}: in {minus(first, second)}, {MEANING[sign]}.")


@overload
def claim(g: EllipsisType, relation: str, h: GameLike) -> Callable[[GameLike], Claim]: ...
@overload
def claim(g: GameLike, relation: str, h: GameLike) -> Claim: ...
def claim(g: Any, relation: str, h: GameLike) -> Claim | Callable[[GameLike], Claim]:
    """Return a statement for `choice` or `whether` that a board can refute.

    The relation is one of `=  <  >  ||  >=  <=  |>  <|`, or a denial such as `!=`.
    With `...` for `g`, the result is a test to apply to each option of a choice.

    >>> bool(claim("*", "||", 0)), bool(claim(..., ">", 0)("*"))
    (True, False)
    """
    if g is ...:
        return lambda option: claim(option, relation, h)
    return Claim(game(g), read_relations(relation), game(h))
