"""Mistakes about nimbers, and the code exercises of Part 5."""

from itertools import combinations

from cgtlib.check.registry import Attempt, task, trap
from cgtlib.core import Form, Position, parts_of
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.nim.rules import Nim, PokerNim
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import grundy, heap_size, is_impartial, mex


def _lists() -> list[tuple[list[int]]]:
    tidy = [list(chosen) for size in range(6) for chosen in combinations(range(5), size)]
    return [(values,) for values in [*tidy, [0, 0], [1, 0], [2, 0, 1, 1], [30, 1, 0, 4, 2]]]


def _impartial_positions() -> list[tuple[Position]]:
    heaps = [Subtraction(takes, n) for n in range(9) for takes in ({2, 3}, {1, 3, 4})]
    return [(g,) for g in [Nim(0), Nim(1), Nim(2), Nim(1, 1), Nim(1, 2), *heaps, Nim(1, 2, 3)]]


task("mex", mex, _lists)
task("grundy", grundy, _impartial_positions)


def _heap_claimed(attempt: Attempt) -> int | None:
    """Return n if the answer says that an impartial position is worth ∗n."""
    if attempt.topic == "grundy":
        return int(attempt.answer)
    asked = attempt.kind in ("value", "canonical") and heap_size(attempt.g.value) is not None
    return heap_size(attempt.answer.value) if asked else None


def _heaps(g: Position) -> list[int]:
    """Return the heaps that the parts of a sum equal, or none if a part is not a nimber."""
    heaps: list[int | None] = []
    for part in parts_of(g):
        heaps += part.heaps if isinstance(part, Nim) else [heap_size(part.value)]
    return [] if None in heaps else [heap for heap in heaps if heap]


@trap("value", "canonical", "number")
def nimbers_added_as_integers(attempt: Attempt) -> str | None:
    if attempt.topic == "nim_sum":
        heaps, claimed = list(attempt.given), attempt.answer
    else:
        claimed = _heap_claimed(attempt)
        heaps = [] if claimed is None else _heaps(attempt.g)
    if len(heaps) > 1 and claimed == sum(heaps):
        return (
            "You added the sizes as integers, but nimbers do not add that way: ∗ + ∗ is 0, not "
            "∗2. Split each size into powers of two, and let equal powers cancel in pairs."
        )
    return None


@trap("value", "canonical", "number", "function")
def mex_is_not_the_maximum_plus_one(attempt: Attempt) -> str | None:
    if attempt.topic == "mex":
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


@trap("number", "function")
def mex_starts_at_zero(attempt: Attempt) -> str | None:
    if attempt.topic == "mex" and attempt.truth == 0:
        return "The search for a missing number starts at 0."
    return None


@trap("value", "canonical")
def nimber_is_not_a_number(attempt: Attempt) -> str | None:
    said = attempt.answer.value
    if heap_size(attempt.g.value) and said.is_number and said != 0 and is_impartial(attempt.g):
        return (
            f"{said} is a number, which favours one player, and this position treats both alike. "
            "A heap of n counters is worth ∗n, typed with a star in front."
        )
    return None


@trap("value", "canonical", "number")
def reserve_counted_as_a_heap(attempt: Attempt) -> str | None:
    g = attempt.g
    if isinstance(g, PokerNim) and _heap_claimed(attempt) == grundy(Nim(*g.heaps, g.reserve)):
        return "The reserve is not one more heap. What can be done about counters that are added?"
    return None


@trap("value", "canonical", "number")
def green_branches_counted(attempt: Attempt) -> str | None:
    g = attempt.g
    if isinstance(g, Hackenbush) and is_impartial(g) and _heap_claimed(attempt) == g.height:
        return (
            "That counts the branches, which is right only for a single stalk. "
            "Where stalks meet, their lengths combine by nim-sum."
        )
    return None
