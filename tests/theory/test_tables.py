from itertools import count

import pytest

from cgtlib import CgtError, Domineering, Nim, TooLarge, budget, game, tabulate


def test_a_position_is_shown_as_its_value():
    table = tabulate(Nim, range(3), [1, 2])
    assert table[1, 2] is game("*3")
    assert repr(table).split() == "1 2 0 ∗ ∗2 1 0 ∗3 2 ∗3 0".split()  # noqa: SIM905
    assert repr(tabulate(lambda n: -n, [1, 20])) == " 1   −1\n20  −20"


def test_text_stays_text():
    html = tabulate(lambda text: text, ["<b>$x$"])._repr_html_()
    assert "<b>" not in html and html.count("&lt;b&gt;<span>$</span>x") == 2


def test_a_hopeless_entry_costs_only_itself():
    with budget(5000):
        table = tabulate(Domineering.empty, [9, 1], [9])
    assert (table[9, 9], table[1, 9]) == ("too large", -4)


def test_bad_requests_are_refused():
    with pytest.raises(TooLarge):
        tabulate(abs, count())
    for arguments in (range(3), abs), (abs, 3):
        with pytest.raises(CgtError):
            tabulate(*arguments)
