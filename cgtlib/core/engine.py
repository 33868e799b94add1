"""Order, canonical form and addition on values. This is where the time goes, so it is tuned.

Each result is kept on the younger of the two values, so a draft takes its results with it when it
is dropped. The recursive functions do by hand what `@memoised` does for the rest of the library.
"""

from collections.abc import Iterable

from cgtlib.core.dyadic import simplest
from cgtlib.core.players import LEFT, Player
from cgtlib.core.search import forgetters, memoised, meter, solve, spend
from cgtlib.core.value import Options, Stop, Value, closed, draft, interned, options_key

ZERO = closed(0)
_LARGE_STAR = 16

_simplified: dict[tuple[int, ...], Value] = {}
_drafts: dict[tuple[int, ...], Value] = {}  # kept so that a resumed search finds its comparisons
forgetters += [_simplified.clear, _drafts.clear]


def at_most(g: Value, h: Value) -> bool:
    """Return whether g ≤ h: no Left option of g is ≥ h, and no Right option of h is ≤ g."""
    return solve(_at_most, g, h)


def as_good_for(player: Player, g: Value, h: Value) -> bool:
    """Return whether `player` likes g at least as much as h."""
    return at_most(h, g) if player is LEFT else at_most(g, h)


def from_options(left: Iterable[Value], right: Iterable[Value]) -> Value:
    """Return the value of {left | right}."""
    return solve(_from_options, tuple(left), tuple(right))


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
    left, right = g._unfold()
    return interned(tuple([negate(x) for x in right]), tuple([negate(x) for x in left]))


def _at_most(g: Value, h: Value) -> bool:
    if g is h:
        return True
    # Stops keep order, and a number between the stops separates the two.
    if g._left_stop > h._left_stop or g._right_stop > h._right_stop:
        return False
    if g._left_stop < h._right_stop:
        return True
    if g._serial > h._serial:
        results, key = g._compared, h._serial
    else:
        results, key = h._compared, ~g._serial
    result = results.get(key)
    if result is not None:
        return result
    meter.fuel -= 1
    if meter.fuel < 0:
        meter.refuel()
    try:
        if g._closed or h._closed:
            result = _at_most_by_name(g, h)
        if result is None:
            result = True
            # Number avoidance: nobody needs to move in a number.
            lefts = () if g._is_number else (g._sides or g._unfold())[0]
            meter.fuel -= len(lefts) >> 2  # Even cached answers take time when there are many.
            for option in lefts:
                if _at_most(h, option):
                    result = False
                    break
            else:
                rights = () if h._is_number else (h._sides or h._unfold())[1]
                meter.fuel -= len(rights) >> 2
                for option in rights:
                    if _at_most(option, g):
                        result = False
                        break
    except RecursionError:
        meter.unfinished.append((_at_most, (g, h)))
        raise
    results[key] = result
    return result


def _at_most_by_name(g: Value, h: Value) -> bool | None:
    """Compare without options, if closed forms allow it. The stops have found no difference."""
    if g._closed and h._closed:
        ups, star = h._closed.ups - g._closed.ups, h._closed.star ^ g._closed.star
        return ups >= 2 or (ups == 1 and star != 1) or ups == star == 0
    named, other = (g, h) if g._closed else (h, g)
    assert named._closed
    number, ups, star = named._closed
    if star > _LARGE_STAR and star > (remote := _remote_star(other)):
        # All nimbers beyond those inside the other position compare with it alike.
        stand_in = closed(number, ups, remote)
        return _at_most(stand_in, h) if named is g else _at_most(g, stand_in)
    return None


@memoised
def _remote_star(g: Value) -> int:
    if g._closed:
        return (g._closed.star | 1) + 1
    return max([_remote_star(option) for side in g._unfold() for option in side])


def _undominated(options: Iterable[Value], for_left: bool) -> Options:
    kept: list[Value] = []
    for new in options:
        survivors = []
        for old in kept:
            worse, better = (new, old) if for_left else (old, new)
            if _at_most(worse, better):
                break
            if not _at_most(better, worse):
                survivors.append(old)
        else:
            survivors.append(new)
            kept = survivors
        if len(kept) > 4:
            spend(len(kept) // 4)
    return tuple(kept)


def _bypassed(options: Options, g: Value, for_left: bool) -> Options:
    """Return one player's options in g, with every reversible one bypassed."""
    own, other = (0, 1) if for_left else (1, 0)
    waiting, kept, seen = list(options), [], set()
    for option in waiting:
        if option._serial in seen:
            continue
        seen.add(option._serial)
        # An undominated number is never reversible, and a dominated one is deleted below.
        for reply in () if option._is_number else (option._sides or option._unfold())[other]:
            if _at_most(reply, g) if for_left else _at_most(g, reply):
                waiting += reply._unfold()[own]
                break
        else:
            kept.append(option)
    return options if len(waiting) == len(kept) else _undominated(kept, for_left)


def _from_options(left: Options, right: Options) -> Value:
    if len(left) > 8 and (nimber := _by_mex(left, right)) is not None:
        return nimber
    if len(left) > 1:
        left = _undominated(left, True)
    if len(right) > 1:
        right = _undominated(right, False)
    key = options_key(left, right)
    result = _simplified.get(key)
    if result is None:
        spend(4)
        low = max([g._right_stop for g in left]) if left else None
        high = min([g._left_stop for g in right]) if right else None
        if low is None or high is None or low <= high:
            result = _number_that_fits(left, right, low, high)
        if result is None:
            assert low and high
            g = _drafts.setdefault(key, draft((left, right), low, high))
            result = interned(_bypassed(left, g, True), _bypassed(right, g, False))
            del _drafts[key]
        _simplified[key] = result
    return result


def _by_mex(left: Options, right: Options) -> Value | None:
    """If both players have the same nimbers as options, return the least nimber missing."""
    stars = set()
    for g in left:
        if not g._closed or g._closed.ups or g._left_stop is not ZERO._left_stop:
            return None
        stars.add(g._closed.star)
    if {g._serial for g in left} != {g._serial for g in right}:
        return None
    return closed(0, 0, min(set(range(len(stars) + 1)) - stars))


def _number_that_fits(
    left: Options, right: Options, low: Stop | None, high: Stop | None
) -> Value | None:
    """The simplicity rule: the simplest x with no Left option ≥ x and no Right option ≤ x."""
    fitting = []
    for stop in low, high:  # Whether a stop itself fits depends on who moves last before it.
        if stop:
            x = closed(stop[1])
            if not any(_at_most(x, g) for g in left) and not any(_at_most(g, x) for g in right):
                fitting.append(x)
        if low is high is not None:
            return fitting[0] if fitting else None
    fitting.append(_between(low and closed(low[1]), high and closed(high[1])))
    return min(fitting, key=_simplicity)


@memoised
def _between(low: Value | None, high: Value | None) -> Value:
    return closed(simplest(*(None if x is None else x.as_fraction() for x in (low, high))))


def _simplicity(x: Value) -> tuple[int, int]:
    number = x.as_fraction()
    return number.denominator, abs(number.numerator)


def _add(g: Value, h: Value) -> Value:
    if g._serial < h._serial:
        g, h = h, g
    result = g._sums.get(h._serial)
    if result is None:
        spend(2)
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
    g_left, g_right = g._sides or g._unfold()
    if h._is_number:  # Translation: nobody moves in the number, and the form stays canonical.
        return interned(tuple([_add(x, h) for x in g_left]), tuple([_add(x, h) for x in g_right]))
    h_left, h_right = h._sides or h._unfold()
    return _from_options(
        (*[_add(x, h) for x in g_left], *[_add(g, y) for y in h_left]),
        (*[_add(x, h) for x in g_right], *[_add(g, y) for y in h_right]),
    )
