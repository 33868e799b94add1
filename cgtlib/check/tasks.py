"""The code exercises that `check.function` knows by name."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from fractions import Fraction
from functools import wraps
from itertools import combinations, product
from typing import Any, NamedTuple, NoReturn

from cgtlib.check.claims import claim
from cgtlib.check.samples import small_forms
from cgtlib.core import LEFT, RIGHT, Form, Player, Position, game, identical, wins_moving_first
from cgtlib.theory import products
from cgtlib.theory.impartial import mex
from cgtlib.theory.incentives import norton
from cgtlib.theory.infinitesimals import is_dicotic
from cgtlib.theory.numbers import number_tree, simplest_between
from cgtlib.theory.ordinal import ordinal_sum
from cgtlib.theory.temperature import heat, stops

HOT_AND_COLD = (
    *("0", "1", "-1", "1/2", "*", "{1|0}", "{1|-1}", "{2|-1/2}", "1*", "^", "*2", "{0|3}"),
    *("{2|{1|-2}}", "{{3|1}|0}", "{1*|3}", "{2,{4|1}|0}", "{0|-2,{-1|-4}}", "{{0|3}|{2|-1}}"),
    *("{{5|3},2|{0|-4}}", "{3|{{2|1}|-1}}", "{{4|{3|0}}|{-1|-2},-1}"),
)
DEEP = ["^", "^*", "*2", "{^|v}", "{*|{0|1}}", "{0|{0|-1}}", "{{*|{*|1}}|0}", "{^,*|{0|^,{*|-1}}}"]
FACTORS = ("{|}", "{0|}", "{|0}", "{0|0}", "{1|}", "{0|1}", "{0,1|}")
CHILLED = ["0", "2", "1", "-1", "*", "1/2", "^", "5/4", "1*", "-17/8", "{0|{0|-2}}"]


class Task(NamedTuple):
    """A function to write, which must agree with `reference` on `inputs()`, given smallest first.

    If it returns True or False, `claim(*input)` is what True claims. `handed` turns each argument
    into what the learner's function gets.
    """

    reference: Callable[..., Any]
    inputs: Callable[[], Iterable[Any]]
    same: Callable[[Any, Any], Any] | None = None
    claim: Callable[..., Any] | None = None
    handed: Callable[[Any], Any] = deepcopy


class Bare:
    """A position that is only its options, so that `at_least` cannot ask the library."""

    def __init__(self, g: Position) -> None:
        self._written = str(g)
        self.left, self.right = tuple(map(Bare, g.left)), tuple(map(Bare, g.right))

    def options(self, player: Player) -> tuple["Bare", ...]:
        return self.left if player is LEFT else self.right

    def __repr__(self) -> str:
        return self._written

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError(
            "Here a position has only .left and .right. To compare two, call your own function."
        )

    __ge__ = __gt__ = __le__ = __lt__ = __add__ = __sub__ = __neg__ = _refuse
    value = outcome = property(_refuse)


def _pairs(firsts: Iterable[Position], seconds: Iterable[Position]) -> list[tuple[Position, ...]]:
    return sorted(product(firsts, seconds), key=lambda pair: sum(g.height for g in pair))


def _intervals() -> list[tuple[Fraction, Fraction]]:
    ends = [x for born in number_tree(4) for x in born]
    ends += map(Fraction, ["-10", "100", "1/3", "2/5", "-2/3", "1/64", "33/64"])
    pairs = sorted(combinations(range(len(ends)), 2), key=max)
    return [(min(ends[i], ends[j]), max(ends[i], ends[j])) for i, j in pairs]


@wraps(simplest_between)
def _simplest_fraction(a: Fraction, b: Fraction) -> Fraction:
    return simplest_between(a, b).as_fraction()


def _lists() -> list[tuple[list[int]]]:
    tidy = [list(chosen) for size in range(6) for chosen in combinations(range(5), size)]
    return [(values,) for values in [*tidy, [0, 0], [1, 0], [2, 0, 1, 1], [30, 1, 0, 4, 2]]]


def _as_form(g: Position) -> Form:
    return Form(map(_as_form, g.left), map(_as_form, g.right))


TASKS = {
    "wins_moving_first": Task(
        wins_moving_first,
        lambda: product(small_forms(), (LEFT, RIGHT)),
        claim=lambda g, player: claim(g, "|>" if player is LEFT else "<|", 0),
    ),
    "at_least": Task(
        lambda g, h: g >= h,
        lambda: _pairs(small_forms()[:30], small_forms()[:30]),
        claim=lambda g, h: claim(g, ">=", h),
        handed=Bare,
    ),
    "simplest_between": Task(_simplest_fraction, _intervals),
    "mex": Task(mex, _lists),
    "is_dicotic": Task(is_dicotic, lambda: [*small_forms(), *map(game, DEEP)]),
    "ordinal_sum": Task(
        lambda g, h: _as_form(ordinal_sum(g, h)),
        lambda: _pairs(few := small_forms()[:60:4] + small_forms()[1:4], few),
        same=identical,
    ),
    "stops": Task(stops, lambda: map(game, HOT_AND_COLD)),
    "heat": Task(
        heat, lambda: product([game(text).value for text in HOT_AND_COLD], (1, 2, Fraction(1, 2)))
    ),
    "product": Task(products.product, lambda: _pairs(map(game, FACTORS), map(game, FACTORS[:6]))),
    "warm": Task(lambda g: norton(g, "1*"), lambda: [game(text).value for text in CHILLED]),
}
