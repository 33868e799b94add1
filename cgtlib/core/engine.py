"""Order, canonical form and addition on values. This is where the time goes, so it is tuned.

`definitions.py` says what is computed. These are the tricks that make it fast:

- Stops first. Every value carries its two stops, which settle most comparisons with no search.
- Closed forms. A number plus ups plus a nimber compares and adds by those three, with no options.
- Number avoidance. Nobody needs to move in a number, so its options are not looked at.
- The remote star. A huge nimber is compared by way of a small one that does as well.
- Drafts. Bypassing compares replies with the form itself, so the form gets a stand-in `Value`.
- Results on the younger value. A draft then takes its results with it when it is dropped.
- No helpers in the inner loops. `_at_most` and `_add` do by hand what `@memoised` does elsewhere,
  and `g._sides or sides_of(g)` saves a call.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from operator import attrgetter

from cgtlib.core.dyadic import number_birthday, simplest
from cgtlib.core.players import LEFT, RIGHT, Player
from cgtlib.core.search import forgettable, memoised, meter, solve, spend
from cgtlib.core.value import (
    Closed,
    Options,
    Sides,
    Stop,
    Value,
    closed,
    draft,
    interned,
    options_key,
    sides_of,
)
from cgtlib.definitions import mex

ZERO = closed(0)
_LARGE_STAR = 16  # a smaller nimber is quicker to unfold than to replace
_MANY_OPTIONS = 8  # with fewer, deleting and bypassing is as quick as the mex rule
_LOOKS_PER_STEP = 4  # even cached answers take time, so a long side is charged for

_left_stop, _right_stop = attrgetter("_left_stop"), attrgetter("_right_stop")
_simplified: dict[tuple[int, ...], Value] = forgettable({})
_drafts: dict[tuple[int, ...], Value] = forgettable({})  # a resumed search needs the same draft


def at_most(g: Value, h: Value) -> bool:
    """Return whether g ≤ h: no Left option of g is ≥ h, and no Right option of h is ≤ g."""
    return solve(_at_most, g, h)


def as_good_for(player: Player, g: Value, h: Value) -> bool:
    """Return whether `player` likes g at least as much as h."""
    return at_most(h, g) if player is LEFT else at_most(g, h)


def from_options(left: Iterable[Value], right: Iterable[Value]) -> Value:
    """Return the value of {left | right}."""
    return solve(_from_options, _distinct(left), _distinct(right))


def _distinct(options: Iterable[Value]) -> Options:
    return tuple({option._serial: option for option in options}.values())


def add(g: Value, h: Value) -> Value:
    """Return the value of g + h."""
    return solve(_add, g, h)


def multiple(n: int, g: Value) -> Value:
    """Return the value of n copies of g. They are added by doubling, so a huge n costs little."""
    total = ZERO
    for digit in f"{abs(n):b}":
        spend(2)
        total = add(add(total, total), g if digit == "1" else ZERO)
    return total if n >= 0 else negate(total)


@memoised
def negate(g: Value) -> Value:
    """Return the value of −g."""
    if g._closed:
        return closed(-g._closed.number, -g._closed.ups, g._closed.star)
    left, right = sides_of(g)
    return interned(tuple([negate(x) for x in right]), tuple([negate(x) for x in left]))


def _at_most(g: Value, h: Value) -> bool:
    if g is h:
        return True
    if g._left_stop > h._left_stop or g._right_stop > h._right_stop:  # Stops keep order.
        return False
    if g._left_stop < h._right_stop:  # A number lies between the two.
        return True
    if g._serial > h._serial:
        results, key = g._compared, h._serial
    else:  # A negative key marks the question the other way round: is the older ≤ the younger?
        results, key = h._compared, -1 - g._serial
    result = results.get(key)
    if result is not None:
        return result
    meter.fuel -= 1
    if meter.fuel < 0:
        meter.refuel()
    try:
        if g._closed and h._closed:
            result = _at_most_by_arrows(g._closed, h._closed)
        elif g._closed and g._closed.star > _LARGE_STAR and g._closed.star > remote_star(h):
            result = _at_most(closed(g._closed.number, g._closed.ups, remote_star(h)), h)
        elif h._closed and h._closed.star > _LARGE_STAR and h._closed.star > remote_star(g):
            result = _at_most(g, closed(h._closed.number, h._closed.ups, remote_star(g)))
        else:
            result = True
            lefts = () if g._is_number else (g._sides or sides_of(g)).left
            meter.fuel -= len(lefts) // _LOOKS_PER_STEP
            for option in lefts:
                if _at_most(h, option):
                    result = False
                    break
            else:
                rights = () if h._is_number else (h._sides or sides_of(h)).right
                meter.fuel -= len(rights) // _LOOKS_PER_STEP
                for option in rights:
                    if _at_most(option, g):
                        result = False
                        break
    except RecursionError:
        meter.unfinished.append((_at_most, (g, h)))
        raise
    results[key] = result
    return result


def _at_most_by_arrows(g: Closed, h: Closed) -> bool:
    """Return whether h − g ≥ 0, for closed forms with the same number."""
    ups, star = h.ups - g.ups, h.star ^ g.star
    if ups == 0:
        return star == 0
    if ups == 1:
        return star != 1  # ↑ beats every nimber but ∗.
    return ups >= 2


@memoised
def remote_star(g: Value) -> int:
    """Return an n beyond every ∗n that play in g can reach. All such compare with g alike."""
    if g._closed:
        star = g._closed.star
        return max(star, star ^ 1) + 1  # A move against the ups adds ∗.
    return max([remote_star(option) for side in sides_of(g) for option in side])


def _undominated(options: Iterable[Value], player: Player) -> Options:
    """Return one player's options, with every dominated one deleted."""
    kept: list[Value] = []
    for new in options:
        survivors = []
        for old in kept:
            # The new option is dominated if g ≤ h, and the old one if h ≤ g.
            g, h = (new, old) if player is LEFT else (old, new)
            if _at_most(g, h):
                break
            if not _at_most(h, g):
                survivors.append(old)
        else:
            survivors.append(new)
            kept = survivors
        if len(kept) > _LOOKS_PER_STEP:
            spend(len(kept) // _LOOKS_PER_STEP)
    return tuple(kept)


def _bypassed(options: Options, g: Value, player: Player) -> Options:
    """Return one player's options in g, with every reversible one bypassed."""
    waiting, kept, seen = list(options), [], set()
    for option in waiting:  # It grows, since what replaces an option may be reversible too.
        if option._serial in seen:
            continue
        seen.add(option._serial)
        if option._is_number:  # It is reversible only if it is dominated, and so deleted below.
            kept.append(option)
            continue
        sides = option._sides or sides_of(option)
        for reply in sides.right if player is LEFT else sides.left:
            if _at_most(reply, g) if player is LEFT else _at_most(g, reply):
                waiting += sides_of(reply).of(player)
                break
        else:
            kept.append(option)
    return options if len(waiting) == len(kept) else _undominated(kept, player)


def _from_options(left: Options, right: Options) -> Value:
    if len(left) > _MANY_OPTIONS and (nimber := _by_mex_rule(left, right)) is not None:
        return nimber
    if len(left) > 1:
        left = _undominated(left, LEFT)
    if len(right) > 1:
        right = _undominated(right, RIGHT)
    key = options_key(left, right)
    result = _simplified.get(key)
    if result is None:
        spend(4)
        # The best score that each player can reach by starting. None: she has no move.
        low = max(map(_right_stop, left)) if left else None
        high = min(map(_left_stop, right)) if right else None
        if low is None or high is None or low <= high:
            result = _by_simplicity_rule(left, right, low, high)
        if result is None:
            assert low is not None and high is not None
            g = _drafts.setdefault(key, draft(Sides(left, right), low, high))
            result = interned(_bypassed(left, g, LEFT), _bypassed(right, g, RIGHT))
            del _drafts[key]
        _simplified[key] = result
    return result


def _by_mex_rule(left: Options, right: Options) -> Value | None:
    """If both players have the same nimbers as options, return the least nimber missing."""
    stars = []
    for g in left:
        if not g._closed or g._closed.ups or g._left_stop:
            return None
        stars.append(g._closed.star)
    if {g._serial for g in left} != {g._serial for g in right}:
        return None
    return closed(star=mex(stars))


def _by_simplicity_rule(
    left: Options, right: Options, low: Stop | None, high: Stop | None
) -> Value | None:
    """Return the first-born number that fits between the options, if any does.

    Every number strictly between the stops `low` and `high` fits, and none outside them. A stop
    itself may or may not, so each is tried.
    """
    if low is not None and low == high:
        only = _number(low)
        return only if _fits(only, left, right) else None
    ends = [None if stop is None else _number(stop) for stop in (low, high)]
    fitting = [x for x in ends if x is not None and _fits(x, left, right)]
    inside = _simplest_inside(*ends)
    return min([inside, *fitting], key=_birthday) if fitting else inside


def _fits(x: Value, left: Options, right: Options) -> bool:
    """Return whether no Left option is ≥ the number x, and no Right option is ≤ it."""
    return not any(_at_most(x, g) for g in left) and not any(_at_most(g, x) for g in right)


@cache
def _number(stop: Stop) -> Value:
    return closed(Fraction(stop))


@memoised
def _simplest_inside(low: Value | None, high: Value | None) -> Value:
    return closed(simplest(*(None if x is None else x.as_fraction() for x in (low, high))))


def _birthday(x: Value) -> int:
    return number_birthday(x.as_fraction())


def _add(g: Value, h: Value) -> Value:
    if g._serial < h._serial:  # Make g the younger.
        g, h = h, g
    result = g._sums.get(h._serial)
    if result is None:
        meter.fuel -= 2
        if meter.fuel < 0:
            meter.refuel()
        try:
            result = g._sums[h._serial] = _sum(g, h)
        except RecursionError:
            meter.unfinished.append((_add, (g, h)))
            raise
    return result


def _sum(g: Value, h: Value) -> Value:
    if g._closed and h._closed:
        (x, m, a), (y, n, b) = g._closed, h._closed
        return closed(x + y, m + n, a ^ b)
    if g._is_number:
        g, h = h, g
    if h is ZERO:
        return g
    in_g = g._sides or sides_of(g)
    if h._is_number:  # Translation: nobody moves in the number, and the form stays canonical.
        left, right = [_add(x, h) for x in in_g.left], [_add(x, h) for x in in_g.right]
        return interned(tuple(left), tuple(right))
    in_h = h._sides or sides_of(h)
    return _from_options(
        (*[_add(x, h) for x in in_g.left], *[_add(g, y) for y in in_h.left]),
        (*[_add(x, h) for x in in_g.right], *[_add(g, y) for y in in_h.right]),
    )
