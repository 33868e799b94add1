"""`calculator`: type any position, and see all that the course can say about it."""

from fractions import Fraction
from functools import lru_cache

from cgtlib.core import (
    WHO_WINS,
    CgtError,
    GameLike,
    Position,
    Value,
    brief,
    game,
    is_notation,
    searching,
)
from cgtlib.pictures.simplification import simplification
from cgtlib.pictures.thermographs import thermograph
from cgtlib.pictures.trees import book_tree
from cgtlib.theory.simplify import simplify
from cgtlib.theory.temperature import mean, stops, temperature
from cgtlib.widgets.board import play
from cgtlib.widgets.controls import label
from cgtlib.widgets.explorer import Explorer, explore

VIEWS = ["Tree", "Simplification", "Thermograph", "Play"]
LONGEST = 60  # Characters of a canonical form that are worth reading.
TOO_LONG = ", whose canonical form is too long to write here"
_read = lru_cache(maxsize=8)(game)  # A slider step should not read the text again.


def _names(g: Value) -> list[str]:
    """Return the ways to write a value that are easy to read: in canonical form, or by switches."""
    canonical, switches = brief(g, limit=LONGEST), as_switches(g)
    is_clear = not canonical.endswith("…") and not (switches and canonical.count("{") > 1)
    return [canonical] * (is_clear or g.is_number) + ([switches] if switches else [])


def as_switches(g: Value) -> str | None:
    """Write a hot value as a number, switches and a named infinitesimal, if it is such a sum.

    >>> as_switches(game("{2|0} + {4|1} + {3|-3} + *2").value)
    '7/2 ± 3 ± 3/2 ± 1 + ∗2'
    """
    rest, heats = (g - mean(g)).value, list[Fraction]()
    while (heat := temperature(rest)) > 0:
        # The hottest switch sets the temperature of such a sum, so the rest is cooler.
        if heats and heat >= heats[-1]:
            return None
        heats.append(heat)
        rest = (rest - game(f"±{heat}")).value
    if not heats or "{" in (small := brief(rest)):
        return None
    switches = " ± ".join(map(label, heats))
    text = f"{label(mean(g))} ± {switches}" if mean(g) else f"±{switches}"
    return text if rest == 0 else f"{text} + {small}"


@searching()
def facts(g: Position) -> str:
    """Return the value of a position, who wins it and how hot it is, a line for each.

    >>> print(facts(game("{0, 1 | 2}")))
    {0, 1 | 2} = 3/2
    It is positive. Lazuli wins, whoever starts. Its value is born on day 3.
    """
    names = [brief(g, limit=120), *_names(g.value)]
    lines = [
        " = ".join(dict.fromkeys(names)) + ("" if names[1:] else TOO_LONG),
        f"It is {g.outcome}. {WHO_WINS[g.outcome]}. Its value is born on day {g.birthday:,}.",
    ]
    if not g.value.is_number:
        left, right, middle, heat = map(label, [*stops(g), mean(g), temperature(g)])
        lines.append(
            f"Its stops are {left} and {right}, its mean {middle}, its temperature {heat}."
        )
    return "\n".join(lines)


def _steps(position: str, show: str) -> tuple[int, int]:
    g = _read(position)
    return 0, len(simplify(g)) if show == "Simplification" and _can_follow(g) else 0


def _can_follow(g: Position) -> bool:
    """Return whether a sum, once it is written as one form, is short enough to simplify by eye."""
    return not any(brief(x, limit=120).endswith("…") for x, _ in simplify(g).shortcuts[-1:])


def _view(position: str, show: str, step: int) -> tuple[object, str]:
    g = _read(position)
    said = facts(g)
    if show == "Simplification" and not _can_follow(g):
        return book_tree(g), f"{said}\nAs one form it is too long to follow. Try fewer parts."
    if show == "Simplification":
        lines = [f"= {brief(x, limit=120)}. {why}" for x, why in simplify(g).shortcuts]
        return simplification(g, step), "\n".join([said, *[brief(g, 120)] * bool(lines), *lines])
    if show == "Tree":
        return book_tree(g), said
    return (thermograph(g) if show == "Thermograph" else play(g)), said


def calculator(start: GameLike = "{2, 1 | {0|-1}, 3}") -> Explorer:
    """Return a box that shows the value, outcome, tree, simplification and thermograph of a text.

    >>> box = calculator()
    >>> box.set(position="^ + ^ + *")
    >>> box.caption.splitlines()[0]
    '↑ + ↑ + ∗ = ⇑∗'
    """
    if not isinstance(start, str) and not is_notation(game(start)):
        raise CgtError("The calculator reads notation, so give it this position's .value.")
    text = start if isinstance(start, str) else str(game(start))
    box = explore(_view, position=text, show=VIEWS, step=_steps)
    box.add_class("cgt-calculator")
    return box
