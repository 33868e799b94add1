import csv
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


def test_a_table_prints_for_a_paper_and_a_spreadsheet():
    table = tabulate(Domineering.empty, [1, 2], [2, 3])
    assert f"{table:latex}".splitlines()[1:4] == [r" & 2 & 3 \\", r"\hline", r"1 & $-1$ & $-1$ \\"]
    assert f"{table:csv}" == ",2,3\n1,-1,-1\n2,±1,{2|−1/2}\n"
    assert f"{table}" == repr(table)


def test_csv_holds_whole_values_and_no_formula():
    long = Domineering.empty(3, 5).value + game("{9|{4|-17}} + {8|{1|-23}}")
    entries = ["=1+1", " @x", 'a,"b"', "x\r=1", "-1/2", game("-1/2"), long]
    cells = [
        row[1]
        for row in csv.reader(f"{tabulate(entries.__getitem__, range(7)):csv}".split("\n")[:-1])
    ]
    assert cells[:6] == ["'=1+1", "' @x", 'a,"b"', "x =1", "'-1/2", "−1/2"]
    assert len(cells[6]) > 60 and game(cells[6]) == long
