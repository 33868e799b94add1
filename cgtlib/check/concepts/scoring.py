"""Games that end with a count, as Go does: chilled values, and the scores that they round to."""

from typing import Any

from cgtlib.check.concepts.records import Concept, Given
from cgtlib.check.concepts.temperature import COOLED
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.solutions.points import total
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, Form, Player, Position, braces, game
from cgtlib.theory.chilling import chilled_name, counts_points
from cgtlib.theory.temperature import cool, stops


def _score_steps(reader: Reader, g: Position) -> Lines:
    """Find the final score when each player starts."""
    yield from total(g)
    for mover, test, score in zip(Player, ("least", "greatest"), stops(g), strict=True):
        rule = f"the {test} whole number that is {'≥' if mover is LEFT else '≤'} this total"
        yield f"If {mover} starts, take {rule}: {shown(score)}."


def _score_fails(given: Given, said: Any, truth: Any) -> str:
    if any(score.denominator > 1 for score in said):
        return "A real score is a whole number. Round the chilled total, once for each player."
    if tuple(said) == truth[::-1]:
        return "The player who moves has the total rounded her way: up for Black, down for White."
    if said[0] == said[1]:
        return (
            "The two scores agree only when the chilled total is exactly a whole number. Is "
            "anything left over, even an up, a star or a tiny?"
        )
    return (
        "Check the chilled total: a red corridor is White's, and counts as a negative. What "
        "is left over, however small, is then rounded up for Black and down for White."
    )


def _taxed(g: Position) -> list[str]:
    """Chill a part by taxing its options, if each player has one and that gives the true result."""
    if len(g.left) != 1 or len(g.right) != 1:
        return []
    lines, taxed = [], []
    for player in Player:
        (made,) = g.moves(player)
        cooled = cool(made.to, 1)
        taxed.append((cooled - player.sign).value)
        lines.append(
            f"{player} can {made}. What that leaves chills to {shown(cooled)}, and her tax makes "
            f"it {shown(taxed[-1])}."
        )
    form = Form(taxed[:1], taxed[1:])
    if form != cool(g, 1):
        return []
    rule = "By the simplicity rule, that" if form.value.is_number else "That"
    return [*lines, f"{rule} gives {braces(form)} = {chilled_name([g])}."]


def _chill_steps(reader: Reader, g: Position, t: Any) -> Lines:
    yield from (game(t) == 1 and _taxed(g)) or COOLED.steps(reader, g, t)


def _chill_fails(given: Given, said: Position, truth: Position) -> str:
    g, t = given
    if game(t) != 1 or not _taxed(g):
        return COOLED.fails(given, said, truth)
    return (
        "Chill what each player's move leaves. Then lower Black's option by 1, and raise White's "
        "by 1. What is the position with those two options worth?"
    )


CONCEPTS = (
    Concept(
        stops,
        "the pair of scores",
        _score_steps,
        _score_fails,
        of=counts_points,
    ),
    Concept(cool, COOLED.called, _chill_steps, _chill_fails, of=counts_points),
)
