"""`calculator`: type any position, and see all that the course can say about it."""

from functools import lru_cache

from cgtlib.core import WHO_WINS, CgtError, GameLike, Position, brief, game, is_notation, searching
from cgtlib.pictures.simplification import simplification
from cgtlib.pictures.thermographs import thermograph
from cgtlib.pictures.trees import tree
from cgtlib.theory.simplify import simplify
from cgtlib.theory.temperature import mean, stops, temperature
from cgtlib.widgets.board import play
from cgtlib.widgets.controls import label
from cgtlib.widgets.explorer import Explorer, explore

VIEWS = ["Tree", "Simplification", "Thermograph", "Play"]
_read = lru_cache(maxsize=8)(game)  # A slider step should not read the text again.


@searching()
def facts(g: Position) -> str:
    """Return the value of a position, who wins it and how hot it is, a line for each.

    >>> print(facts(game("{0, 1 | 2}")))
    {0, 1 | 2} = 3/2
    It is positive. Lazuli wins, whoever starts. Its value is born on day 3.
    """
    written, value = brief(g, limit=120), brief(g.value, limit=120)
    lines = [
        written if written == value else f"{written} = {value}",
        f"It is {g.outcome}. {WHO_WINS[g.outcome]}. Its value is born on day {g.birthday:,}.",
    ]
    if not g.value.is_number:
        left, right, middle, heat = map(label, [*stops(g), mean(g), temperature(g)])
        lines.append(
            f"Its stops are {left} and {right}, its mean {middle}, its temperature {heat}."
        )
    return "\n".join(lines)


def _steps(position: str, show: str) -> tuple[int, int]:
    return 0, len(simplify(_read(position))) if show == "Simplification" else 0


def _view(position: str, show: str, step: int) -> tuple[object, str]:
    g = _read(position)
    said = facts(g)
    if show == "Simplification":
        lines = [f"= {brief(x, limit=120)}. {why}" for x, why in simplify(g).shortcuts]
        return simplification(g, step), "\n".join([said, *[brief(g, 120)] * bool(lines), *lines])
    if show == "Tree":
        return tree(g, values=True), said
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
