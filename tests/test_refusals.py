"""An argument of the wrong kind gets a refusal that names the cause, and never a guess."""

import pytest

from cgtlib import (
    LEFT,
    CgtError,
    Domineering,
    Sum,
    Thermograph,
    born_by,
    check,
    draw,
    explore,
    thermograph,
)

REFUSALS = [
    (lambda: Domineering("..").dominoes("Lazuli"), "LEFT"),
    (lambda: thermograph("{2|0}").corners("Lazuli"), "LEFT"),
    (lambda: Thermograph(None), "Expected a position"),
    (lambda: Sum(3), "list of parts"),
    (lambda: Sum("12"), "list of parts"),
    (lambda: born_by(True), "whole number"),
    (lambda: draw.flash_cards("{0|1}"), "list of forms"),
    (lambda: draw.flash_cards(["{0|1}"], None), "whole number"),
    (lambda: draw.heating("*", span=2), "span="),
    (lambda: draw.thermograph("*", span=2), "span="),
    (lambda: draw.position("*", hint=LEFT), "hint="),
    (lambda: draw.tree("*", outcomes="yes"), "outcomes="),
    (lambda: draw.tree("*", mark=(LEFT, 0)), "mark="),
    (lambda: check.number("birthdy", 1, answer=1), "must name an attribute"),
    (lambda: check.whether(True, answer="yes"), "Give the function"),
    (lambda: check.choice(None, "a"), "options are a list"),
    (lambda: check.choice([1], "a", such_that=True), "needs such_that"),
    (lambda: check.position(1, such_that=callable), "dict of tests"),
    (lambda: explore(lambda n: (n, n, n), n=(0, 1)), "should return a figure"),
]


@pytest.mark.parametrize(("call", "cause"), REFUSALS)
def test_refusals(call, cause):
    with pytest.raises(CgtError, match=cause):
        call()
