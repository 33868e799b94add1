"""Positions that several lessons use: to try a function on, and to practise with."""

from functools import cache
from itertools import combinations, product
from random import Random

from cgtlib.core import Form, Position, game


def _size(g: Position) -> int:
    return 1 + sum(map(_size, g.left + g.right))


@cache
def small_forms() -> tuple[Form, ...]:
    """Return some 150 forms of height 3 or less, those with the smallest trees first.

    >>> len(small_forms()), small_forms()[0].height, small_forms()[-1].height
    (150, 0, 3)
    """
    first = [game(name) for name in (0, 1, -1, "*")]
    sides = [side for size in range(3) for side in combinations(first, size)]
    forms = [Form(left, right) for left, right in product(sides, repeat=2)]
    forms.sort(key=_size)
    pick = Random(0)
    while len(forms) < 150:
        left, right = (pick.sample([*first, *forms[4:40]], pick.randint(1, 2)) for _ in range(2))
        if max(option.height for option in left + right) == 2:
            forms.append(Form(left, right))
    return tuple(sorted(forms, key=_size))


def random_form(pick: Random, depth: int, most: int, leaves: str = "0 1 -1 *") -> Position:
    """Return a form with up to `most` options a side, and one of them `depth` braces deep."""
    if depth == 0:
        return game(pick.choice(leaves.split()))
    sides = [
        [random_form(pick, 0, 1, leaves) for _ in range(pick.randint(1, most))] for _ in range(2)
    ]
    pick.choice(sides)[0] = random_form(pick, depth - 1, 1, leaves)
    return Form(*sides)


def random_hot(pick: Random, level: int) -> Position:
    """Return a switch, or from level 2 on a position in which a move may make a threat."""
    a, b, c, d = sorted(pick.sample(range(-6, 10), 4), reverse=True)
    if level == 1:
        return Form([a], [c])
    if level == 2:
        return pick.choice([Form([a], [Form([b], [d])]), Form([Form([a], [c])], [d])])
    return Form([Form([a], [b])], [Form([c], [d])])
