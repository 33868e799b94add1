"""Uptimals: sums of ↑, ↑², ↑³ and so on, written by their digits like decimals."""

from cgtlib.core import (
    ZERO,
    CgtError,
    GameLike,
    Relation,
    Value,
    add,
    at_most,
    brief,
    closed,
    compare,
    game,
    searching,
    uptimal_unit,
    whole,
)
from cgtlib.theory.infinitesimals import is_dicotic


@searching()
def uptimal(*digits: int) -> Value:
    """Return d₁·↑ + d₂·↑² + d₃·↑³ + …, where ↑ⁿ = (∗ : n) − (∗ : (n−1)).

    A digit is any integer. Nothing ever carries, for each place is infinitely smaller than the
    one before.

    >>> uptimal(2), uptimal(0, 1), uptimal(0, 1).right, uptimal(1, 1)
    (⇑, ↑², (↓∗,), {↑|∗})
    """
    total = ZERO
    for place, digit in enumerate(digits, 1):
        copies = whole(digit, "Each digit, as in uptimal(1, 0, -2),", None)
        if place == 1:
            total = closed(ups=copies)
        elif copies:
            unit = uptimal_unit(place) if copies > 0 else -uptimal_unit(place)
            for _ in range(abs(copies)):
                total = add(total, unit)
    return total


@searching()
def uptimal_digits(g: GameLike) -> tuple[int, ...]:
    """Return the digits of an uptimal, with no zeros at the end. This undoes `uptimal`.

    >>> uptimal_digits("{^|*}"), uptimal_digits("^3 - ^<3>"), uptimal_digits(0)
    ((1, 1), (3, 0, -1), ())
    """
    value = game(g).value
    if (digits := _digits(value)) is not None:
        return digits
    starred = _digits(add(value, closed(star=1))) is not None
    raise CgtError(
        f"{brief(value)} is not an uptimal: it is no sum of copies of ↑, ↑², ↑³, … and their "
        "negatives." + (" It is an uptimal plus ∗, so add ∗ to it first." if starred else "")
    )


def _digits(g: Value) -> tuple[int, ...] | None:
    """Round g to the nearest multiple of ↑, what is left to the nearest of ↑², and so on."""
    if g.closed:
        number, ups, star = g.closed
        return None if number or star else (ups,) if ups else ()
    if not is_dicotic(g):
        return None
    digits: list[int] = []
    most = g.height  # An uptimal's tree is at least as tall as it is long, or as any digit.
    while g is not ZERO:
        sign = {Relation.GREATER: 1, Relation.LESS: -1}.get(compare(g, ZERO))
        if sign is None or len(digits) == most:
            return None
        unit, rest, digit = uptimal_unit(len(digits) + 1), g if sign > 0 else -g, 0
        while at_most(-rest, fewer := add(rest, -unit)):
            rest, digit = fewer, digit + 1
            if digit > most:
                return None
        digits.append(sign * digit)
        g = rest if sign > 0 else -rest
    return tuple(digits)
