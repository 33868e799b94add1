"""Ups, stars, dicotic positions and atomic weights."""

from cgtlib.check.concepts.records import Attempt, Concept, Given, Scope
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.solutions.winning import weighed
from cgtlib.check.wording import name, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    Form,
    GameLike,
    Outcome,
    Position,
    closed,
    compare,
    game,
    parts_of,
)
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.hackenbush.samples import colours, is_picture
from cgtlib.theory.infinitesimals import atomic_weight, is_dicotic, is_infinitesimal
from cgtlib.theory.temperature import stops

SIGNS = {">": 1, "<": -1, Outcome.POSITIVE: 1, Outcome.NEGATIVE: -1}


def _dicotic_steps(reader: Reader, given: GameLike) -> Lines:
    g = now = game(given)
    if is_dicotic(g):
        yield f"In {name(g)}, and wherever play leads, either both can move or neither can."
        return
    while now.left and now.right:
        now = next(x for x in now.left + now.right if not is_dicotic(x))
    where = f"In {name(g)}," if now is g else f"Play can reach {name(now, 'a position')}, where"
    yield f"{where} only {LEFT if now.left else RIGHT} can move."


def _infinitesimal_steps(reader: Reader, g: GameLike) -> Lines:
    it, (left, right) = name(game(g)), map(shown, stops(g))
    yield f"Best play in {it} ends at {left} if {LEFT} starts, and at {right} if {RIGHT} does."


def _weight_steps(reader: Reader, g: GameLike) -> Lines:
    yield from weighed(game(g))


def _weight_fails(given: Given, said: Position, truth: Position) -> str:
    if _is_garden(game(given[0])):
        return "Count +1 for each blue flower, −1 for each red one, and nothing for a bare stalk."
    ahead = {">": f"{LEFT} would be ahead", "<": f"{RIGHT} would be ahead"}
    return (
        f"Weights add, so if it weighed {shown(said)}, then beside something of weight "
        f"{shown(-said.value)} the total would be 0. "
        f"But {ahead.get(compare(truth, said), 'the total would be confused with 0')}."
    )


def _is_garden(g: Position) -> bool:
    """Return whether this is green Hackenbush with petals, which are loops off the ground."""
    pictures = [part for part in parts_of(g) if isinstance(part, Hackenbush)]
    edges = [edge for picture in pictures for edge in picture.branches.values()]
    petals = [(u, v) for u, v, colour in edges if colour != "green"]
    return is_picture(g) and bool(petals) and all(u == v != 0 for u, v in petals)


def petals_outweigh_flowers(attempt: Attempt) -> str | None:
    if not _is_garden(game(attempt.g)):
        return None
    petals = colours(attempt.g).count("blue") - colours(attempt.g).count("red")
    if attempt.about is atomic_weight:
        counted = attempt.answer == petals != 0
    else:
        sign = SIGNS.get(attempt.answer, 0)
        counted = sign * petals > 0 and sign * atomic_weight(attempt.g) < 0
    if counted:
        return (
            "You have counted petals, but more petals do not outweigh more flowers. "
            "One cut through a stem drops them all."
        )
    return None


def _has_no_braces(g: Position) -> bool:
    """Forms such as {0|∗} come up long before they are given arrows for names."""
    return not any(isinstance(part, Form) for part in parts_of(g))


def up_beats_star(attempt: Attempt) -> str | None:
    sign = SIGNS.get(attempt.answer)
    g = attempt.g - attempt.given[1] if attempt.kind == "relation" else attempt.g
    if sign and g.value is closed(0, sign, 1):
        if attempt.kind == "outcome" and len(colours(attempt.g)) == 2:  # A bud, met before ↑ is.
            return "A spare move is no help if the green branch under it can be cut first."
        return (
            f"That would need {'↑ > ∗' if sign > 0 else '↓ < ∗'}. One arrow is enough to get clear "
            "of 0, but a lone ∗ is not 0: it is a move that either player can use."
        )
    return None


def miscounted_ups_and_stars(attempt: Attempt) -> str | None:
    said, true = attempt.answer.value.closed, attempt.truth.closed
    if not (said and true and true[1]):
        return None
    if said[:2] == (true[0] + abs(true[1]), 1 if true[1] > 0 else -1) and abs(true[1]) > 1:
        return (
            "A number before an arrow is added to it. To count arrows, repeat the arrow, or put a "
            'full stop after the count: "9.↑" is nine ups.'
        )
    if said[:2] == true[:2]:
        return "The arrows are right. Now count the stars, and remember that ∗ + ∗ = 0."
    return None


def positive_is_at_least_a_number(attempt: Attempt) -> str | None:
    g, h = attempt.given
    for small, x, towards in (g, h, 1), (h, g, -1):
        reaches = attempt.answer == "=" or SIGNS.get(attempt.answer) == towards
        if reaches and x.value.is_number and x > 0 and small > 0 and is_infinitesimal(small):
            return (
                f"Being positive says only that {LEFT} wins. It does not make a position as large "
                "as some positive number, however small a number you pick."
            )
    return None


CONCEPTS = (
    Concept(is_dicotic, steps=_dicotic_steps),
    Concept(is_infinitesimal, steps=_infinitesimal_steps),
    Concept(
        atomic_weight,
        "the atomic weight",
        _weight_steps,
        _weight_fails,
        traps=(petals_outweigh_flowers,),
    ),
)

TRAPS = (
    Scope(up_beats_star, ("relation", "outcome"), _has_no_braces),
    Scope(miscounted_ups_and_stars, ("value",)),
    Scope(positive_is_at_least_a_number, ("relation",)),
    Scope(petals_outweigh_flowers, ("outcome",)),
)
