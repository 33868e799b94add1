"""A picture's value as it is found on paper: Berlekamp's rule, the method for trees, and fusion."""

from fractions import Fraction

from cgtlib.core import LEFT, RIGHT, number_name
from cgtlib.rulesets.hackenbush.graph import GROUND, Node
from cgtlib.rulesets.hackenbush.green import collapse
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.theory.adding import terms
from cgtlib.theory.numbers import stalk_of, stalk_value

MOST_BRANCHES = 300


def working(picture: Hackenbush) -> list[str]:
    """Return the lines for a green picture or a blue-red tree, and none for any other.

    >>> working(Hackenbush.stalk("BRB"))
    ["By Berlekamp's rule, the stalk BRB is worth 1 − 1/2 + 1/4 = 3/4."]
    """
    colours = {colour for _, _, colour in picture.branches.values()}
    if not 0 < picture.height <= MOST_BRANCHES:
        return []
    if colours == {"green"}:
        value, done = picture.value, collapse(picture)
        steps = [step.reason for step in done]
        for last in (step for step in done[-1:] if step.principle == "colon"):
            if trunk := last.before.height - len(last.branches):
                steps.append(f"Under that joint is a trunk of {trunk}, which adds as usual.")
        end = f"A green stalk of {value.height} is like a Nim heap of that size, worth {value}."
        return [*steps, end if value.height else "Nothing is left, so it is worth 0."]
    joins = [(u, v) for u, v, _ in picture.branches.values() if u != v]
    if "green" in colours or len(joins) != len({GROUND}.union(*joins)) - 1:
        return []
    lines = ["A loop counts as a single branch at a tip."] * (len(joins) < picture.height)
    stalk = _carried(picture, GROUND, None, lines)
    return [*lines, _berlekamp(stalk)] if stalk else lines


def _carried(tree: Hackenbush, joint: Node, below: int | None, lines: list[str]) -> str:
    """Return the stalk that may replace all that stands on a joint, and write a line at a fork."""
    stalks = [
        colour[0].upper() + ("" if u == v else _carried(tree, v if u == joint else u, i, lines))
        for i, (u, v, colour) in tree.branches.items()
        if joint in (u, v) and i != below
    ]
    if len(stalks) < 2:
        return "".join(stalks)
    values = [stalk_value(stalk).as_fraction() for stalk in stalks]
    stalk = stalk_of(total := sum(values, Fraction(0)))
    lines.append(
        f"{'The ground' if below is None else 'A fork'} carries "
        f"{', '.join(stalks[:-1])} and {stalks[-1]}, worth {terms(values)} = {number_name(total)}. "
        + (f"Put the stalk {stalk} in their place." if stalk else "So they may be left out.")
    )
    return stalk


def _berlekamp(stalk: str) -> str:
    run, value = len(stalk) - len(stalk.lstrip(stalk[0])), stalk_value(stalk)
    if run == len(stalk):
        owner = LEFT if value > 0 else RIGHT
        return f"The stalk {stalk} is {run} spare move{'s' * (run > 1)} for {owner}, worth {value}."
    counts = [
        Fraction(1 if letter == "B" else -1, 2 ** max(i + 1 - run, 0))
        for i, letter in enumerate(stalk)
    ]
    return f"By Berlekamp's rule, the stalk {stalk} is worth {terms(counts)} = {value}."
