"""Values: positions in canonical form, with one object for each."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from hashlib import blake2b
from itertools import count
from operator import attrgetter
from typing import Any, NamedTuple

from cgtlib import core
from cgtlib.core.dyadic import is_dyadic, not_dyadic, number_birthday
from cgtlib.core.errors import CgtError
from cgtlib.core.forms import Written
from cgtlib.core.players import LEFT, RIGHT, Player, checked_player
from cgtlib.core.position import Appraisal, Recipe
from cgtlib.core.search import forgetters, memoised, searching, spend

Options = tuple["Value", ...]
Stop = float | Fraction  # A float compares quickly, and is used wherever it is exact.

_serials = count()
_serial_of = attrgetter("_serial")


@dataclass(slots=True)
class Sides:
    """Lazuli's options and Ruby's, in no set order."""

    left: Options
    right: Options

    def __iter__(self) -> Iterator[Options]:
        return iter((self.left, self.right))

    def of(self, player: Player) -> Options:
        return self.left if player is LEFT else self.right


class Closed(NamedTuple):
    """The value `number` + `ups`·↑ + ∗`star`."""

    number: Fraction
    ups: int
    star: int


class Value(Written):
    """A position in canonical form. Equal values are one object, and hash like equal numbers.

    Get one from `g.value`, or by name from `game`.

    >>> from cgtlib import game
    >>> game("{0|1}").value is game("1/2")
    True
    >>> game("1/2").as_fraction(), game("↑∗").is_number
    (Fraction(1, 2), False)
    """

    __slots__ = (
        "_closed",
        "_compared",  # results of ≤ against older values
        "_ident",
        "_is_number",
        "_left_stop",
        "_right_stop",
        "_serial",  # counts up as values are made, so the younger has the greater
        "_sides",  # None until a closed form is unfolded
        "_sums",  # sums with older values
    )
    _closed: Closed | None
    _compared: dict[int, bool]
    _ident: Hashable
    _is_number: bool
    _left_stop: Stop
    _right_stop: Stop
    _serial: int
    _sides: Sides | None
    _sums: dict[int, Value]

    def __init__(self, *_: object) -> None:
        raise CgtError("To make a value, write game(...).value.")

    @property
    def key(self) -> int:
        return self._serial

    @property
    def value(self) -> Value:
        return self

    @property
    def closed(self) -> Closed | None:
        """`(number, ups, star)` if this is a number plus ups plus a nimber, and otherwise None."""
        return self._closed

    @property
    def is_number(self) -> bool:
        return self._is_number

    def as_fraction(self) -> Fraction:
        """Return the number that this is."""
        if not (self._closed and self._is_number):
            raise CgtError(f"{self!r} is not a number.")
        return self._closed.number

    def __float__(self) -> float:
        return float(self.as_fraction())

    def options(self, player: Player) -> Options:
        checked_player(player)
        if self._sides is None:
            with searching():
                sides_of(self)
        found = sides_of(self).of(player)
        return found if self._closed or len(found) < 2 else _in_order(self).of(player)

    @property
    def left(self) -> Options:
        return self.options(LEFT)

    @property
    def right(self) -> Options:
        return self.options(RIGHT)

    def _height(self) -> int:
        if not self._closed:
            return 1 + max([g.height for side in sides_of(self) for g in side])
        number, ups, star = self._closed
        if not ups:
            return number_birthday(number) + star
        # Each move against the ups takes one away and adds ∗, until a nimber is left. If that is
        # 0, the move before was from ↑∗, which can go to ∗ instead.
        last_nimber = star ^ (ups % 2)
        return number_birthday(number) + abs(ups) + max(last_nimber, 1)

    def appraise(self) -> Appraisal:
        return -math.inf, (_roughly(self._left_stop) + _roughly(self._right_stop)) / 2, math.inf

    def __neg__(self) -> Value:
        return core.negate(self)

    def __hash__(self) -> int:
        return hash(self._left_stop) if self._is_number else hash(self._ident)

    def _recipe(self) -> Recipe:
        return (closed, tuple(self._closed)) if self._closed else (interned, tuple(sides_of(self)))


_by_name: dict[tuple[int, int, int, int], Value] = {}
_by_options: dict[tuple[int, ...], Value] = {}


def draft(sides: Sides | None, left_stop: Stop, right_stop: Stop) -> Value:
    """Return a value that is not yet interned. It can be compared before it is simplified."""
    g = object.__new__(Value)
    g._serial = next(_serials)
    g._ident = Value, g._serial
    g._sides, g._left_stop, g._right_stop = sides, left_stop, right_stop
    g._closed, g._is_number, g._compared, g._sums = None, False, {}, {}
    return g


def closed(number: Fraction | int = 0, ups: int = 0, star: int = 0) -> Value:
    """Return number + ups·↑ + ∗star, at no cost however large they are."""
    name = number.numerator, number.denominator, ups, star
    if name in _by_name:
        return _by_name[name]
    number = Fraction(number)
    if not is_dyadic(number):
        raise CgtError(not_dyadic(core.number_name(number)))
    stop = rough if (rough := _roughly(number)) == number else number
    g = draft(None, stop, stop)
    g._closed, g._is_number = Closed(number, ups, star), not (ups or star)
    return _by_name.setdefault(name, g)


def _roughly(x: Stop) -> float:
    try:
        return float(x)
    except OverflowError:
        return math.inf if x > 0 else -math.inf


def sides_of(g: Value) -> Sides:
    """Return both players' options, unsorted. A closed form's are made when first needed."""
    if g._sides is None:
        g._sides = Sides(tuple(_closed_options(g, LEFT)), tuple(_closed_options(g, RIGHT)))
    return g._sides


def _closed_options(g: Value, player: Player) -> Iterator[Value]:
    assert g._closed
    (x, ups, star), sign = g._closed, player.sign
    spend(4 if ups else 4 + 2 * star)
    if ups * sign > 0:  # The arrows point her way.
        yield closed(x)
        if abs(ups) == star == 1:  # ↑∗ = {0, ∗ | 0}
            yield closed(x, 0, 1)
    elif ups:  # n·↑ + ∗m = {0 | (n−1)·↑ + ∗m + ∗}
        yield closed(x, ups + sign, star ^ 1)
    elif star:
        yield from (closed(x, 0, smaller) for smaller in range(star))
    elif x.denominator > 1 or x * sign > 0:  # She can move in a fraction, or in her own integer.
        yield closed(x - Fraction(sign, x.denominator))


def options_key(left: Options, right: Options) -> tuple[int, ...]:
    """Return what identifies two sets of values: their serials, with −1 for the bar."""
    return (*sorted(map(_serial_of, left)), -1, *sorted(map(_serial_of, right)))


def interned(left: Options, right: Options) -> Value:
    """Return the one value with these options, which must be canonical and not make a number."""
    key = options_key(left, right)
    known = _by_options.get(key)
    if known is None:
        spend(6)
        left_stop = max([g._right_stop for g in left])
        right_stop = min([g._left_stop for g in right])
        known = _closed_form_with(left, right) if left_stop == right_stop else None
        if known is None:
            known = draft(Sides(left, right), left_stop, right_stop)
        known = _by_options.setdefault(key, known)
    return known


def _closed_form_with(left: Options, right: Options) -> Value | None:
    """Return the closed form that has these options, if there is one.

    One option a side is enough to guess it, by running `_closed_options` backwards.
    """
    lazulis, rubys = left[0]._closed, right[0]._closed
    if lazulis is None or rubys is None:
        return None
    x, guesses = lazulis.number, []
    if len(left) == len(right):  # ∗n has n options a side.
        guesses.append(closed(x, 0, len(left)))
    if rubys.ups >= 0:  # Ruby's move took an up away and added ∗.
        guesses.append(closed(x, rubys.ups + 1, rubys.star ^ 1))
    if lazulis.ups <= 0:  # Lazuli's move took a down away and added ∗.
        guesses.append(closed(x, lazulis.ups - 1, lazulis.star ^ 1))
    key = options_key(left, right)
    return next((g for g in guesses if options_key(*sides_of(g)) == key), None)


@memoised
def _in_order(g: Value) -> Sides:
    return Sides(*[tuple(sorted(side, key=_rank)) for side in sides_of(g)])


@memoised
def _rank(g: Value) -> tuple[Any, ...]:
    """Order values by what they are, and not by when they were made. Named ones come first.

    The last item, a digest of the whole tree, breaks ties alike in every run of Python.
    """
    if g._closed:
        number, ups, star = g._closed
        order: tuple[Any, ...] = (0, number, abs(ups), -ups, star)
        content = f"{number.numerator:x}/{number.denominator:x},{ups:x},{star:x}"
    else:
        order = (1, g.height, g._left_stop, g._right_stop)
        content = str([sorted([_rank(option)[-1] for option in side]) for side in sides_of(g)])
    return (*order, blake2b(content.encode(), digest_size=16).hexdigest())


def value_stops(g: Value) -> tuple[Fraction, Fraction]:
    """Return the first number that best play reaches, if Lazuli starts and if Ruby does."""
    return Fraction(g._left_stop), Fraction(g._right_stop)


def _forget() -> None:
    for g in [*_by_name.values(), *_by_options.values()]:
        g._compared.clear()
        g._sums.clear()


forgetters.append(_forget)
