"""The traps and code exercises of Parts 6 and 6b."""

from itertools import product

from cgtlib.check.registry import Attempt, small_forms, task, trap
from cgtlib.check.wording import colours, is_picture
from cgtlib.core import (
    LEFT,
    RIGHT,
    ZERO,
    Form,
    Outcome,
    Position,
    Value,
    closed,
    game,
    identical,
    parts_of,
)
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.toads_and_frogs.rules import ToadsAndFrogs
from cgtlib.theory.infinitesimals import atomic_weight, is_dicotic, is_infinitesimal
from cgtlib.theory.ordinal import OrdinalSum, ordinal_sum

SIGNS = {">": 1, "<": -1, Outcome.POSITIVE: 1, Outcome.NEGATIVE: -1}
DEEP = ["^", "^*", "*2", "{^|v}", "{*|{0|1}}", "{0|{0|-1}}", "{{*|{*|1}}|0}", "{^,*|{0|^,{*|-1}}}"]

task("is_dicotic", is_dicotic, lambda: [(g,) for g in (*small_forms(), *map(game, DEEP))])
task(
    "ordinal_sum",
    lambda g, h: _as_form(ordinal_sum(g, h)),
    lambda: sorted(product(small_forms()[:60:4] + small_forms()[1:4], repeat=2), key=_heights),
    same=identical,
)


def _as_form(g: Position) -> Form:
    return Form(map(_as_form, g.left), map(_as_form, g.right))


def _heights(pair: tuple[Position, ...]) -> int:
    return sum(g.height for g in pair)


def _difference(attempt: Attempt) -> Position:
    """Return the position whose outcome a question about an outcome or a relation asks for."""
    g: Position = attempt.g
    return g - attempt.given[1] if attempt.kind == "relation" else g


def _petals(g: Position) -> int | None:
    """Return blue petals minus red petals, if this is a garden with a flower in it."""
    if not is_picture(g):
        return None
    pictures = [part for part in parts_of(g) if isinstance(part, Hackenbush)]
    edges = [edge for picture in pictures for edge in picture.branches.values()]
    petals = [(u, v) for u, v, colour in edges if colour != "green"]
    if not petals or any(u != v or u == 0 for u, v in petals):
        return None
    return colours(g).count("blue") - colours(g).count("red")


@trap("relation", "outcome")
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


@trap("value")
def miscounted_ups_and_stars(attempt: Attempt) -> str | None:
    said, true = attempt.answer.value.closed, attempt.truth.closed
    if not (said and true and true[1]) or true[0]:
        return None
    if said[:2] == (abs(true[1]), 1 if true[1] > 0 else -1) and abs(true[1]) > 1:
        return 'A number before an arrow is added to it. To count arrows, put it after, as in "^5".'
    if said[:2] == true[:2]:
        return "The arrows are right. Now count the stars, and remember that ∗ + ∗ = 0."
    return None


@trap("form")
def spending_an_up_is_reversible(attempt: Attempt) -> str | None:
    g = attempt.g
    ups = g.closed[1] if isinstance(g, Value) and g.closed else 0
    if ups > 1 and any(option == g - closed(ups=1) for option in attempt.answer.left):
        return "In a row of ups Lazuli can spend one, but the canonical form bypasses that move."
    return None


@trap("choice")
def dicotic_at_first_sight(attempt: Attempt) -> str | None:
    if not all(isinstance(g, Position) for g in attempt.given):
        return None
    # A choice does not say what it asks, so know it by its answer, and by the tiny among the rest.
    if attempt.truth != [g for g in attempt.given if is_dicotic(g)] or attempt.answer is None:
        return None
    if not any(is_infinitesimal(g) and not is_dicotic(g) for g in attempt.given):
        return None
    g = attempt.answer
    while g.left and g.right:
        g = next(option for option in g.left + g.right if not is_dicotic(option))
    return f"From there play can reach {g}, where only {LEFT if g.left else RIGHT} can move."


@trap("position")
def strip_not_negated(attempt: Attempt) -> str | None:
    if not isinstance(g := attempt.answer, ToadsAndFrogs) or attempt.truth is None:
        return None
    if ToadsAndFrogs(g.strip[::-1]) == attempt.truth:
        return "Toads always move right, and frogs left. Try your strip the other way round."
    if ToadsAndFrogs(g.strip.translate(str.maketrans("TF", "FT"))) == attempt.truth:
        return "To negate a strip, each toad must also become a frog, and each frog a toad."
    return None


@trap("relation")
def positive_is_at_least_a_number(attempt: Attempt) -> str | None:
    g, h = attempt.given
    for small, x, towards in (g, h, 1), (h, g, -1):
        reaches = attempt.answer == "=" or SIGNS.get(attempt.answer) == towards
        if reaches and x.value.is_number and x > 0 and small > 0 and is_infinitesimal(small):
            return (
                "Being positive says only that Lazuli wins. It does not make a position as large "
                "as some positive number, however small a number you pick."
            )
    return None


@trap("relation")
def larger_threat_larger_tiny(attempt: Attempt) -> str | None:
    g, h = (x.value for x in attempt.given)
    tinies = all(x > 0 and is_infinitesimal(x) and not is_dicotic(x) for x in (g, h))
    if tinies and {attempt.answer, attempt.truth} == {"<", ">"}:
        return "The number in a tiny is the size of Ruby's threat. Whom does a larger threat help?"
    return None


@trap("outcome", "number")
def petals_outweigh_flowers(attempt: Attempt) -> str | None:
    if not isinstance(attempt.g, Position) or not (petals := _petals(attempt.g)):
        return None
    if attempt.kind == "number":
        counted = attempt.topic == "atomic_weight" and attempt.answer == petals
    else:
        sign = SIGNS.get(attempt.answer, 0)
        counted = sign * petals > 0 and sign * atomic_weight(attempt.g) < 0
    if counted:
        return (
            "You have counted petals, but more petals do not outweigh more flowers. "
            "One cut through a stem drops them all."
        )
    return None


@trap("number")
def flowers_miscounted(attempt: Attempt) -> str | None:
    if attempt.topic != "atomic_weight" or _petals(attempt.g) is None:
        return None
    return "Count +1 for each blue flower, −1 for each red one, and nothing for a bare stalk."


@trap("value", "canonical")
def equals_left_of_colon(attempt: Attempt) -> str | None:
    if isinstance(g := attempt.g, OrdinalSum):
        *bases, top = g.layers
        if attempt.answer == OrdinalSum([*[base.value for base in bases], top]):
            return (
                "You have replaced the base by its value, but equals cannot replace each other on "
                "the left of a colon. A move in the base that nobody wanted now drops the top."
            )
    return None


@trap("function")
def dicotic_only_at_the_root(attempt: Attempt) -> str | None:
    if attempt.topic != "is_dicotic":
        return None
    if identical(attempt.g, ZERO):
        return "When neither player can move, that counts as dicotic."
    if attempt.answer and bool(attempt.g.left) == bool(attempt.g.right):
        return "Both players can move here, but it must stay so. Ask the same of every option."
    return None


@trap("function")
def top_survives_the_base(attempt: Attempt) -> str | None:
    if attempt.topic == "ordinal_sum" and identical(attempt.answer, attempt.g + attempt.given[1]):
        return "That is the ordinary sum. After a move in G, nothing of H is left."
    return None
