"""Numbers: the simplicity rule, stalks, the number tree, and the values born by each day."""

from __future__ import annotations

import math
from fractions import Fraction
from itertools import pairwise, permutations, product

from cgtlib.core import (
    CgtError,
    GameLike,
    TooLarge,
    Value,
    at_most,
    brief,
    closed,
    exact,
    from_options,
    game,
    progress,
    searching,
    simplest,
    whole,
)

LONGEST_STALK = 1_000_000
LAST_TREE_DAY = 16


def simplest_between(a: GameLike | None, b: GameLike | None) -> Value:
    """Return the simplest number strictly between `a` and `b`: the one that is born first.

    It is the integer nearest to zero if an integer fits, and otherwise the fraction with the least
    power of two below the line. The ends are any fractions, or `None` for no end.

    >>> print(simplest_between(0, 3), simplest_between("1/3", "2/5"), simplest_between(None, -2))
    1 3/8 −3
    """
    low = None if a is None else exact(a)
    high = None if b is None else exact(b)
    return closed(simplest(low, high))


def stalk_of(x: GameLike) -> str:
    """Return the blue-red stalk that is worth the number `x`, in letters from the ground up.

    It spells the path to `x` in the number tree, B for each step up in value and R for each step
    down, so its length is the birthday of `x`.

    >>> stalk_of("7/4"), stalk_of(-2), stalk_of(0)
    ('BBRB', 'RR', '')
    """
    value = game(x).value
    if not value.is_number:
        raise CgtError(f"{brief(value)} is not a number, so no blue-red stalk is worth it.")
    number = value.as_fraction()
    first, other = "BR" if number > 0 else "RB"
    units, part = divmod(abs(number), 1)
    places = part.denominator.bit_length() - 1
    if math.ceil(abs(number)) + places > LONGEST_STALK:
        raise TooLarge(f"The stalk of {brief(value)} has over {LONGEST_STALK:,} branches.")
    if not part:
        return first * units
    # The change of colour is the binary point, and the final 1 goes without saying.
    digits = f"{part.numerator:0{places}b}"[:-1]
    return first * (units + 1) + other + digits.replace("1", first).replace("0", other)


def stalk_value(colours: str) -> Value:
    """Return the value of a blue-red stalk, spelt from the ground up, by Berlekamp's rule.

    Each branch counts ±1 until the colour first changes, and then ±1/2, ±1/4 and so on.

    >>> print(stalk_value("BBRB"))
    7/4
    """
    letters = "".join(colours.upper().split()) if isinstance(colours, str) else None
    if letters is None or set(letters) - {"B", "R"}:
        raise CgtError(
            'Berlekamp\'s rule needs a stalk spelt with B and R only, such as "BBRB". '
            "For any other picture, use its .value."
        )
    rest = letters.lstrip(letters[:1])
    wholes = (len(letters) - len(rest)) * (1 if letters.startswith("B") else -1)
    blue = int("0" + rest.replace("B", "1").replace("R", "0"), 2)
    red = 2 ** len(rest) - 1 - blue
    return closed(wholes + Fraction(blue - red, 2 ** len(rest)))


def number_tree(day: int) -> list[list[Fraction]]:
    """Return the numbers born on each day from 0 to `day`, each day's in increasing order.

    Every gap between older numbers, and each end, gets the simplest number that fits. So entry i
    of one day has the entries 2i and 2i + 1 of the next as its children.

    >>> [[str(x) for x in born] for born in number_tree(2)]
    [['0'], ['-1', '1'], ['-2', '-1/2', '1/2', '2']]
    """
    day = whole(day, "A day")
    if day > LAST_TREE_DAY:
        raise TooLarge(f"The number tree doubles each day, so it stops at day {LAST_TREE_DAY}.")
    days: list[list[Fraction]] = []
    older: list[Fraction] = []
    for _ in range(day + 1):
        days.append([simplest(low, high) for low, high in pairwise([None, *older, None])])
        older = sorted(older + days[-1])
    return days


@searching()
def born_by(day: int) -> list[Value]:
    """Return every value whose birthday is at most `day`, the oldest first.

    Their options were born by the day before. Dominated options add nothing, so it is enough to
    give each player a set of values that are all confused with one another: an antichain.

    >>> [len(born_by(day)) for day in range(3)]
    [1, 4, 22]
    """
    import networkx as nx

    day = whole(day, "A day")
    if day > 3:
        raise TooLarge("Too many values are born on day 4 to list them. Day 3 is the last to ask.")
    if day == 0:
        return [closed(0)]
    older = born_by(day - 1)
    order: nx.DiGraph[Value] = nx.DiGraph()
    order.add_nodes_from(older)
    order.add_edges_from((g, h) for g, h in permutations(older, 2) if at_most(g, h))
    forms = list(product(nx.antichains(order), repeat=2))
    values = {from_options(*form) for form in progress(forms, f"Forms of day {day}")}
    return sorted(values, key=lambda value: (value.birthday, str(value)))
