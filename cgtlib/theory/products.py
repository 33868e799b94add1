"""Conway's product, which multiplies numbers as usual and nimbers in a way of their own."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import reduce
from itertools import count
from typing import NamedTuple

from cgtlib.core import (
    LEFT,
    RIGHT,
    ZERO,
    Form,
    GameLike,
    Move,
    Player,
    Position,
    Recipe,
    Sum,
    Value,
    Written,
    add,
    at_most,
    brief,
    closed,
    from_options,
    game,
    identity,
    memoised,
    multiple,
    negate,
    searching,
    spend,
)
from cgtlib.theory.impartial import grundy, is_impartial

_keys: dict[Hashable, int] = {}


def product(g: GameLike, h: GameLike) -> Position:
    """Return G·H, on the forms as written. Nothing is worked out until it is asked for.

    Each option G′ of G and each option H′ of H make the option G′·H + G·H′ − G′·H′. It is
    Lazuli's if G′ and H′ belong to the same player, and Ruby's if not. Outside the numbers and
    the impartial positions, equal forms may have unequal products.

    >>> product(1000, "3/8").value, product("*2", "*2").value
    (375, ∗3)
    >>> product("{1|}", "*").value, product("{0,1|}", "*").value
    (0, ∗2)
    """
    return Product(game(g), game(h))


@searching()
def product_steps(g: GameLike, h: GameLike) -> Expansion:
    """Return the definition of G·H applied once: a sequence of steps, one for each option.

    >>> product_steps(2, "1/2")
    Lazuli, from 1 and 0:  1·(1/2) + 2·0 − 1·0  =  1/2 + 0 − 0  =  1/2
    Ruby, from 1 and 1:  1·(1/2) + 2·1 − 1·1  =  1/2 + 2 − 1  =  3/2
    So 2·(1/2) = {1/2|3/2} = 1
    """
    whole = Product(game(g), game(h))
    return Expansion(whole, [step for player in (LEFT, RIGHT) for step in whole.steps(player)])


class Product(Position):
    """The position G·H. A move's label is its index."""

    def __init__(self, g: Position, h: Position) -> None:
        self.g, self.h = g, h
        # A number stands for both factors, so that nested products hash in constant time.
        self._key = _keys.setdefault((identity(g), identity(h)), len(_keys))

    @property
    def key(self) -> int:
        return self._key

    def steps(self, player: Player) -> Iterator[Step]:
        """Yield the pairs of options that make this player's options, each pair once."""
        seen = set()
        for owner in (LEFT, RIGHT):
            partner = owner if player is LEFT else owner.opponent
            for g_option in self.g.options(owner):
                for h_option in self.h.options(partner):
                    spend(8)
                    if (pair := (identity(g_option), identity(h_option))) not in seen:
                        seen.add(pair)
                        yield Step(self, player, owner, g_option, h_option)

    def moves(self, player: Player) -> Iterator[Move]:
        return (Move(index, step.option) for index, step in enumerate(self.steps(player)))

    def find_value(self) -> Value:
        for g, h in (self.g, self.h), (self.h, self.g):
            if isinstance(g, Value) and g.is_number and g.as_fraction().denominator == 1:
                return ZERO if g is ZERO else multiple(int(g.as_fraction()), h.value)
            if isinstance(g, Sum):  # The distributive law holds for all forms.
                return reduce(add, [Product(part, h).value for part in g.parts], ZERO)
        if _is_numeric(self):
            return closed(self.g.value.as_fraction() * self.h.value.as_fraction())
        if self._impartial:
            return closed(star=nim_product(grundy(self.g), grundy(self.h)))
        left, right = ([step.value for step in self.steps(player)] for player in (LEFT, RIGHT))
        return from_options(left, right)

    @property
    def _impartial(self) -> bool | None:
        return (is_impartial(self.g) and is_impartial(self.h)) or None

    def __neg__(self) -> Product:
        return _mirrored(self)

    def _recipe(self) -> Recipe:
        return Product, (self.g, self.h)

    def __repr__(self) -> str:
        return _name(self)


class Step(NamedTuple):
    """The option of a product that `player` gets from `owner`'s option of G and an option of H."""

    whole: Product
    player: Player
    owner: Player
    g_option: Position
    h_option: Position

    @property
    def terms(self) -> tuple[Product, Product, Product]:
        """G′·H, G·H′ and G′·H′."""
        g, h, a, b = self.whole.g, self.whole.h, self.g_option, self.h_option
        return Product(a, h), Product(g, b), Product(a, b)

    @property
    def option(self) -> Position:
        first, second, overlap = self.terms
        return first + second - overlap

    @property
    def value(self) -> Value:
        first, second, overlap = [term.value for term in self.terms]
        return add(add(first, second), negate(overlap))

    @property
    def working(self) -> str:
        """The option as products, then as their values, then as its own value."""
        products = "{} + {} − {}".format(*self.terms)
        values = "{} + {} − {}".format(*(bracketed(term.value, "−±") for term in self.terms))
        return f"{products}  =  {values}  =  {brief(self.value)}"

    def __repr__(self) -> str:
        pair = f"{brief(self.g_option)} and {brief(self.h_option)}"
        return f"{self.player}, from {pair}:  {self.working}"


class Expansion(list[Step]):
    """The steps of one product. They show one to a line, above what they come to."""

    def __init__(self, whole: Product, steps: list[Step]) -> None:
        super().__init__(steps)
        self.whole = whole

    @property
    def form(self) -> Form:
        """The product, with each option replaced by its value."""
        return Form(*([s.value for s in self if s.player is player] for player in (LEFT, RIGHT)))

    @searching()
    def __repr__(self) -> str:
        lines = [*map(repr, self[:40]), *[f"… and {len(self) - 40:,} more"] * (len(self) > 40)]
        names = dict.fromkeys(brief(g, 200) for g in (self.whole, self.form, self.whole.value))
        return "\n".join([*(lines or ["There is no pair of options."]), f"So {' = '.join(names)}"])


def bracketed(g: Position, signs: str = "−±/·") -> str:
    """Return a position's text, in brackets if it is a sum or a name with one of these signs."""
    text = brief(g)
    loose = isinstance(g, Sum) or any(sign in text for sign in signs + " ")
    return f"({text})" if loose and not (isinstance(g, Written) and text[0] == "{") else text


@memoised
def _name(p: Product) -> str:
    return f"{bracketed(p.g)}·{bracketed(p.h)}"


@memoised
def _mirrored(p: Product) -> Product:
    return Product(-p.g, p.h)


@memoised
def _is_numeric(g: Position) -> bool:
    """Return whether g is a number as it is written, and not merely equal to one."""
    if isinstance(g, Value):
        return g.is_number
    if isinstance(g, Sum | Product):
        return all(_is_numeric(part) for part in (g.parts if isinstance(g, Sum) else (g.g, g.h)))
    options = (move.to for player in (LEFT, RIGHT) for move in g.moves(player))
    return all(_is_numeric(option) for option in options) and not any(
        at_most(right.value, left.value) for left in g.left for right in g.right
    )


@memoised
def nim_product(a: int, b: int) -> int:
    """Return the n for which ∗a·∗b = ∗n.

    Conway's rules for F = 2, 4, 16, 256, …: ∗F·∗m = ∗(Fm) if m < F, and ∗F·∗F = ∗F + ∗(F/2).

    >>> nim_product(2, 3), nim_product(8, 8)
    (1, 13)
    """
    if a < 2 or b < 2:
        return a * b
    # Take the least F with both factors below F², and write each as high·F + low.
    f: int = next(2**2**k for k in count() if max(a, b).bit_length() <= 2 ** (k + 1))
    (a_high, a_low), (b_high, b_low) = divmod(a, f), divmod(b, f)
    low, high = nim_product(a_low, b_low), nim_product(a_high, b_high)
    # Karatsuba's trick: one product gives both cross terms, and the `high` that F·F puts with them.
    times_f = nim_product(a_high ^ a_low, b_high ^ b_low) ^ low
    return (times_f * f) ^ nim_product(high, f // 2) ^ low
