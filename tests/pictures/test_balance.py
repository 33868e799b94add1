import pytest

from cgtlib import CgtError, ToadsAndFrogs, draw
from cgtlib.pictures.balance import scales
from cgtlib.pictures.sketch import Sketch
from tests.pictures.labels import sketches


@pytest.mark.parametrize(
    ("g", "copies", "against", "said"),
    [
        ("^", 1, "*", "1 copy of ↑ ‖ ∗"),
        ("^*", 2, "^^", "2 copies of ↑∗ = ⇑"),
        ("^", 21, "^20", "21 copies of ↑ > 20·↑"),
        (ToadsAndFrogs("T.TFFF"), 36, "^", "36 copies of tiny 1/4 < ↑"),
        ("^", 0, 0, "0 copies of ↑ = 0"),
    ],
    ids=range(5),
)
def test_a_pile_has_a_brick_for_each_copy(g, copies, against, said):
    texts = sketches(draw.pile(g, copies, against))[0].texts()
    assert texts[-1] == said and len(texts) == copies + 2


def test_too_many_copies_are_refused():
    with pytest.raises(CgtError, match="must be from"):
        draw.pile("^<2>", 10**6, 1)


@pytest.mark.parametrize(("relation", "lower"), [(">", 1), ("<", -1), ("=", 0), ("||", 0)])
def test_the_greater_side_sinks(relation, lower):
    (_, left), (_, right) = scales(Sketch(), relation)
    assert (left < right) - (left > right) == lower
