"""Mistakes about nimbers, and the code exercises on mex and Grundy values."""

from fractions import Fraction
from itertools import combinations

from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.wording import in_a_list, is_written
from cgtlib.core import STAR, Form, Position, game, parts_of
from cgtlib.rulesets.hackenbush.green import collapse
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.nim.rules import Nim, PokerNim
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import grundy, heap_size, is_impartial, mex, nim_sum


def _lists() -> list[tuple[list[int]]]:
    tidy = [list(chosen) for size in range(6) for chosen in combinations(range(5), size)]
    return [(values,) for values in [*tidy, [0, 0], [1, 0], [2, 0, 1, 1], [30, 1, 0, 4, 2]]]


def _impartial_positions() -> list[tuple[Position]]:
    heaps = [Subtraction(takes, n) for n in range(9) for takes in ({2, 3}, {1, 3, 4})]
    return [(g,) for g in [Nim(0), Nim(1), Nim(2), Nim(1, 1), Nim(1, 2), *heaps, Nim(1, 2, 3)]]


task("mex", mex, _lists)
task("grundy", grundy, _impartial_positions)


def _is_nimber(g: Position) -> bool:
    return heap_size(g.value) is not None


def _heap_claimed(attempt: Attempt) -> int | Fraction | None:
    """Return n if the answer says that the position is worth ∗n."""
    claimed: int | Fraction | None
    claimed = attempt.answer if attempt.about is grundy else heap_size(attempt.answer.value)
    return claimed


def _heaps(g: Position) -> list[int]:
    """Return the heaps that the parts of a sum equal, or none if a part is not a nimber."""
    heaps: list[int | None] = []
    for part in parts_of(g):
        heaps += part.heaps if isinstance(part, Nim) else [heap_size(part.value)]
    return [] if None in heaps else [heap for heap in heaps if heap]


@spots("value", "canonical", of=_is_nimber)
@spots("number", about=grundy)
@spots("number", about=nim_sum)
def nimbers_added_as_integers(attempt: Attempt) -> str | None:
    if attempt.about is nim_sum:
        heaps, claimed = list(attempt.given), attempt.answer
    else:
        claimed = _heap_claimed(attempt)
        heaps = [] if claimed is None else _heaps(game(attempt.g))
    if len(heaps) > 1 and claimed == sum(heaps):
        return (
            "You added the sizes as integers, but nimbers do not add that way: ∗ + ∗ is 0, not "
            "∗2. Split each size into powers of two, and let equal powers cancel in pairs."
        )
    return None


def _is_disguised_nim(g: Position) -> bool:
    """Return whether this is an impartial sum, with a part from a game that is met after Nim."""
    parts = parts_of(g)
    met = all(isinstance(part, Nim | Hackenbush) or is_written(part) for part in parts)
    return len(parts) > 1 and not met and all(map(is_impartial, parts))


@spots("winning_move", of=_is_disguised_nim)
def parts_do_not_cancel(attempt: Attempt) -> str | None:
    if attempt.answer is None:
        return "Turn each part into a Nim heap. The nim-sum of those heaps is not 0."
    sizes = [grundy(part) for part in parts_of(attempt.answer.to)]
    heaps = in_a_list([*map(str, sizes)], "and")
    return f"That leaves Grundy values {heaps}, whose nim-sum is {nim_sum(*sizes)} and not 0."


@spots("value", "canonical", of=is_impartial)
@spots("number", "function", about=grundy)
@spots("number", "function", about=mex)
def mex_is_not_the_maximum_plus_one(attempt: Attempt) -> str | None:
    if attempt.about is mex:
        values, claimed = list(attempt.g), attempt.answer
    elif isinstance(attempt.g, Form | Subtraction) or attempt.kind == "function":
        claimed = _heap_claimed(attempt)
        fair = claimed is not None and all(map(is_impartial, attempt.g.left))
        values = [grundy(option) for option in attempt.g.left] if fair else []
    else:
        return None
    if values and claimed == max(values) + 1 != mex(values):
        return (
            f"{claimed} is the largest plus one, but the mex is the first gap. "
            "Count up from 0, and stop at the first number that is missing."
        )
    return None


@spots("number", "function", about=mex)
def mex_starts_at_zero(attempt: Attempt) -> str | None:
    if attempt.truth == 0:
        return "The search for a missing number starts at 0."
    return None


@spots("value", "canonical", of=is_impartial)
def nimber_is_not_a_number(attempt: Attempt) -> str | None:
    said = attempt.answer.value
    if attempt.truth == 0 or not said.is_number or said == 0:
        return None
    words = f"{said} is a number, which favours one player, and this position treats both alike."
    if attempt.truth == STAR and not isinstance(attempt.g, Nim):  # ∗ is met away from heaps too.
        return words
    return f"{words} A heap of n counters is worth ∗n, typed with a star in front."


@spots("value", "canonical", of=PokerNim)
@spots("number", about=grundy, of=PokerNim)
def reserve_counted_as_a_heap(attempt: Attempt) -> str | None:
    g = attempt.g
    if _heap_claimed(attempt) == grundy(Nim(*g.heaps, g.reserve)):
        return "The reserve is not one more heap. What can be done about counters that are added?"
    return None


@spots("value", "canonical", of=Hackenbush)
@spots("number", about=grundy, of=Hackenbush)
def green_branches_counted(attempt: Attempt) -> str | None:
    g = attempt.g
    if is_impartial(g) and _heap_claimed(attempt) == g.height:
        return (
            "That counts the branches, which is right only for a single stalk. "
            "Where stalks meet, their lengths combine by nim-sum."
        )
    return None


def _repeat_fails(g: Subtraction, start: int, length: int) -> str:
    """Say at which heap, from `start` on, the Grundy values first fail to repeat, if they do."""
    for heap in range(start, max(start, g.period.start) + g.period.length):
        early, late = (grundy(Subtraction(g.takes, n)) for n in (heap, heap + length))
        if early != late:
            return (
                f"first fails at heap {heap + length}, which has Grundy value {late} where heap "
                f"{heap} has {early}."
            )
    return ""


@spots("number", of=Subtraction)
def values_do_not_repeat(attempt: Attempt) -> str | None:
    g, said = attempt.g, attempt.answer
    if attempt.about not in ("period", "period.start", "period.length"):
        return None
    field = attempt.about.partition(".")[2]
    start, length = g.period._replace(**{field: said}) if field else said
    if start < 0 or length < 1 or start % 1 or length % 1:
        return "A period is a whole number of heaps, at least 1, and starts at heap 0 or later."
    claimed = f"A period of {length} from heap {start}"
    if words := _repeat_fails(g, int(start), int(length)):
        return f"{claimed} {words}"
    better = "a shorter one" if length != g.period.length else "one that starts earlier"
    return f"{claimed} does hold, but so does {better}."


@spots("number", about=grundy, of=Subtraction)
def wrong_period(attempt: Attempt) -> str | None:
    """Spot the value that a large heap would have if the period were a little different."""
    g = attempt.g
    start, true = g.period
    if g.heap < start + 4 * true:
        return None
    for length in sorted(range(2, 2 * true), key=lambda n: abs(n - true)):
        if grundy(Subtraction(g.takes, start + (g.heap - start) % length)) == attempt.answer:
            return f"A period of {length} would give that, but it {_repeat_fails(g, start, length)}"
    return None


def trunk_in_the_nim_sum(attempt: Attempt) -> str | None:
    """For a green tree with one fork: spot the trunk being taken for one more stalk."""
    (step,) = collapse(attempt.g)
    trunk = step.before.height - len(step.branches)
    if _heap_claimed(attempt) == nim_sum(trunk, step.after.height - trunk):
        return (
            "That is what you get if the trunk goes into the nim-sum too. Only the stalks that "
            "grow up from the joint do. The trunk is under them, so its length adds as usual."
        )
    return None
