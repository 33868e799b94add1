"""Mistakes about ups, tinies and dicotic positions, and the code exercise on those."""

from cgtlib.check.asked_about import Call
from cgtlib.check.common_traps import SIGNS
from cgtlib.check.facts import measurements
from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.samples import small_forms
from cgtlib.core import LEFT, RIGHT, ZERO, Form, Position, Value, closed, game, identical, parts_of
from cgtlib.rulesets.hackenbush.samples import colours
from cgtlib.rulesets.toads_and_frogs.rules import ToadsAndFrogs
from cgtlib.theory.infinitesimals import is_dicotic, is_infinitesimal

DEEP = ["^", "^*", "*2", "{^|v}", "{*|{0|1}}", "{0|{0|-1}}", "{{*|{*|1}}|0}", "{^,*|{0|^,{*|-1}}}"]

task("is_dicotic", is_dicotic, lambda: [(g,) for g in (*small_forms(), *map(game, DEEP))])


def _has_no_braces(g: Position) -> bool:
    """Forms such as {0|∗} come up long before they are given arrows for names."""
    return not any(isinstance(part, Form) for part in parts_of(g))


def _is_tinies(g: Position) -> bool:
    """Return whether each part is a tiny, {0|{0|−x}} for a positive number x, given by name."""

    def is_tiny(part: Value) -> bool:
        threats = [threat for option in part.right for threat in option.right]
        return any(x.is_number and x < 0 and part == Form([0], [Form([0], [x])]) for x in threats)

    return all(isinstance(part, Value) and is_tiny(part) for part in parts_of(g))


def _difference(attempt: Attempt) -> Position:
    """Return the position whose outcome a question about an outcome or a relation asks for."""
    g: Position = attempt.g
    return g - attempt.given[1] if attempt.kind == "relation" else g


@spots("relation", "outcome", of=_has_no_braces)
def up_beats_star(attempt: Attempt) -> str | None:
    sign = SIGNS.get(attempt.answer)
    if sign and _difference(attempt).value is closed(0, sign, 1):
        if attempt.kind == "outcome" and len(colours(attempt.g)) == 2:  # A bud, met before ↑ is.
            return "A spare move is no help if the green branch under it can be cut first."
        return (
            f"That would need {'↑ > ∗' if sign > 0 else '↓ < ∗'}. One arrow is enough to get clear "
            "of 0, but a lone ∗ is not 0: it is a move that either player can use."
        )
    return None


@spots("value")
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


@spots("form", of=Value)
def spending_an_up_is_reversible(attempt: Attempt) -> str | None:
    g = attempt.g
    ups = g.closed[1] if g.closed else 0
    if ups > 1 and any(option == g - closed(ups=1) for option in attempt.answer.left):
        return (
            f"Spending one up is reversible, so the theorem gives {LEFT} another move in its place."
        )
    return None


@spots("choice", "whether", about=is_dicotic)
def dicotic_at_first_sight(attempt: Attempt) -> str | None:
    taken = attempt.answer if attempt.kind == "choice" else attempt.g if attempt.answer else None
    if taken is None:
        return None
    return measurements([Call(is_dicotic, (game(taken),), False)])


@spots("position")
def strip_not_negated(attempt: Attempt) -> str | None:
    if not isinstance(g := attempt.answer, ToadsAndFrogs) or attempt.truth is None:
        return None
    if ToadsAndFrogs(g.strip[::-1]) == attempt.truth:
        return "Toads always move right, and frogs left. Try your strip the other way round."
    if ToadsAndFrogs(g.strip.translate(str.maketrans("TF", "FT"))) == attempt.truth:
        return "To negate a strip, each toad must also become a frog, and each frog a toad."
    return None


@spots("relation")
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


@spots("relation", of=_is_tinies)
def larger_threat_larger_tiny(attempt: Attempt) -> str | None:
    if {attempt.answer, attempt.truth} == {"<", ">"}:
        return (
            f"The number in a tiny is the size of {RIGHT}'s threat. Whom does a larger threat help?"
        )
    return None


@spots("function", about=is_dicotic)
def dicotic_only_at_the_root(attempt: Attempt) -> str | None:
    if identical(attempt.g, ZERO):
        return "When neither player can move, that counts as dicotic."
    if attempt.answer and bool(attempt.g.left) == bool(attempt.g.right):
        return "Both players can move here, but it must stay so. Ask the same of every option."
    return None
