"""What the figures of several lessons make from stalks."""

from fractions import Fraction

from cgtlib.core import GameLike, whole
from cgtlib.pictures.options import options
from cgtlib.pictures.render import Axes, Drawing
from cgtlib.rulesets.hackenbush.flowers import garden
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.theory.numbers import stalk_of

MOST_COPIES = 200


def row(*stalks: tuple[str, int]) -> Hackenbush:
    """Return one picture with so many copies of each stalk.

    >>> print(row(("BR", 4), ("R", 1)).value)
    1
    """
    plants = []
    for letters, copies in stalks:
        plants += [letters] * whole(copies, "The number of copies", 0, MOST_COPIES)
    return garden(*map(Hackenbush.stalk, plants))


def stalk_options(
    x: GameLike = Fraction(5, 8), ax: Axes | None = None, *, bare: bool = False
) -> Drawing:
    """Draw the stalk that is worth the number `x`, beside each of its options.

    >>> stalk_options(2)
    Hackenbush.stalk("BB") is {0, 1 | }, which is worth 2
    """
    return options(Hackenbush.stalk(stalk_of(x)), ax, bare=bare)
