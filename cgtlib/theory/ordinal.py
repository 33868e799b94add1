"""The ordinal sum G : H, in which H stands on G, so that a move in G wipes H out."""

from collections.abc import Hashable, Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import count
from math import floor

from cgtlib.core import (
    DISPLAY_LENGTH,
    LEFT,
    RIGHT,
    ZERO,
    GameLike,
    Move,
    Options,
    Player,
    Position,
    Recipe,
    Sum,
    TooLarge,
    Value,
    as_good_for,
    brief,
    closed,
    from_options,
    game,
    identity,
    interned,
    is_notation,
    memoised,
    sides_of,
    spend,
)
from cgtlib.core.notation.terms import OPERATIONS

MOST_NESTING = 40


def ordinal_sum(g: GameLike, h: GameLike) -> Position:
    """Return G : H = {Gᴸ, G : Hᴸ | Gᴿ, G : Hᴿ}, on the forms as written.

    Its value depends on the value of H, but on the form of G: equals cannot replace each other
    on the left of the colon. Nothing is worked out until it is asked for.

    >>> print(ordinal_sum("*", 1).value)
    ↑∗
    >>> print(ordinal_sum(0, 1).value, ordinal_sum("{-1|1}", 1).value)
    1 1/2
    """
    return OrdinalSum([game(g), game(h)])


OPERATIONS[":"] = ordinal_sum


class OrdinalSum(Position):
    """Two or more positions in a pile, from the ground up. (G : H) : K ≡ G : (H : K)."""

    def __init__(self, layers: Iterable[Position]) -> None:
        flat: list[Position] = []
        for layer in layers:
            flat += layer.layers if isinstance(layer, OrdinalSum) else [layer]
        self.layers: tuple[Position, ...] = tuple(flat)
        parts = [part for layer in flat if isinstance(layer, Sum) for part in layer.parts]
        inner = [part._nesting for part in parts if isinstance(part, OrdinalSum)]
        self._nesting: int = 1 + max(inner, default=0)
        if self._nesting > MOST_NESTING:
            raise TooLarge(
                f"Sums and ordinal sums can go inside each other at most {MOST_NESTING} times. "
                "Use the .value of the top, which gives an equal ordinal sum."
            )

    @cached_property
    def key(self) -> Hashable:
        return tuple([identity(layer) for layer in self.layers])

    def moves(self, player: Player) -> Iterator[Move]:
        labels = count()
        for level, layer in enumerate(self.layers):
            where = "the top" if level == len(self.layers) - 1 else f"layer {level + 1}"
            for move in layer.moves(player):
                spend(level // 16)
                after = OrdinalSum([*self.layers[:level], move.to]) if level else move.to
                yield Move(next(labels), after, f"{move} in {where if level else 'the base'}")

    def find_value(self) -> Value:
        value = self.layers[-1].value
        for base in reversed(self.layers[:-1]):
            value = _standing_on(base, value)
        return value

    def _height(self) -> int:
        return sum([layer.height for layer in self.layers])

    def __neg__(self) -> Position:
        return OrdinalSum([-layer for layer in self.layers])

    def _recipe(self) -> Recipe:
        return OrdinalSum, (self.layers,)

    def __format__(self, spec: str) -> str:
        if spec not in ("book", "latex") or not all(map(is_notation, self.layers)):
            return super().__format__(spec)
        return " : ".join(
            f"({g:{spec}})" if isinstance(g, Sum) else format(g, spec) for g in self.layers
        )

    def __repr__(self) -> str:
        *bases, top = [_argument(layer) for layer in self.layers]
        return "".join(f"ordinal_sum({base}, " for base in bases) + top + ")" * len(bases)


def _argument(g: Position) -> str:
    text = brief(g, DISPLAY_LENGTH)
    return f'"{text}"' if is_notation(g) else text


@memoised
def _standing_on(base: Position, top: Value) -> Value:
    """Return the value of base : top, for a base in any form."""
    if isinstance(base, Value) or all(_only_dominated_extras(base, p) for p in (LEFT, RIGHT)):
        return ordinal_value(base.value, top)
    left, right = (
        [option.value for option in base.options(player)]
        + [_standing_on(base, option) for option in top.options(player)]
        for player in (LEFT, RIGHT)
    )
    return from_options(left, right)


@memoised
def _only_dominated_extras(g: Position, player: Player) -> bool:
    """Return whether the player's best options in g are just those of its canonical form."""
    own, best = {option.value for option in g.options(player)}, set(g.value.options(player))
    return best <= own and all(any(as_good_for(player, b, x) for b in best) for x in own - best)


@memoised
def ordinal_value(base: Value, top: Value) -> Value:
    """Return the value of base : top, with the base in canonical form.

    >>> print(ordinal_value(closed(1), closed(-2)), ordinal_value(closed(star=2), closed(star=3)))
    1/4 ∗5
    """
    if base is ZERO or top is ZERO:
        return top if base is ZERO else base
    if base.closed and top.closed:
        (x, base_ups, a), (y, ups, b) = base.closed, top.closed
        if base.is_number:
            return closed(_stack_numbers(x, y), ups, b)
        if not (base_ups or y or ups):
            return closed(x, 0, a + b)
    return interned(_canonical_side(base, top, LEFT), _canonical_side(base, top, RIGHT))


def _canonical_side(base: Value, top: Value, player: Player) -> Options:
    """Return one player's options in the canonical form of base : top.

    The colon keeps order, and by Norton's lemma base : anything compares with the base's
    followers just as the base does. So nothing is reversible, and a move in the base is dominated
    only when the player has a move on top, and would as soon keep the whole base.
    """
    below, above = sides_of(base).of(player), sides_of(top).of(player)
    spend((len(below) + len(above)) // 2)
    kept = [option for option in below if not (above and as_good_for(player, base, option))]
    return (*kept, *[ordinal_value(base, option) for option in above])


def _stack_numbers(x: Fraction, y: Fraction) -> Fraction:
    """Return the value of the stalk of y standing on the stalk of x, by Berlekamp's rule."""
    if y < 0:
        return -_stack_numbers(-x, -y)
    if x >= 0 and x.denominator == 1:
        return x + y
    # Each blue branch at the foot of y halves what is left of the way to Ruby's option of x.
    blues = floor(y)
    spend(blues)
    return x + (1 - (2 - (y - blues)) / (2 << blues)) / x.denominator
