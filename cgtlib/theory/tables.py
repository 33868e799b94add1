"""Tables of values, in which to look for a pattern."""

import csv
import io
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from fractions import Fraction
from html import escape
from itertools import islice, product
from numbers import Real
from typing import Any

from cgtlib.core import CgtError, Position, TooLarge, Value, brief, latex_text, number_name, within

MOST_CELLS = 2500
AFTER_A_FAILURE = 200_000  # Steps for each later entry, so that hopeless ones do not add up.
UNKNOWN = "too large"


class Table:
    """What `tabulate` returns. `table[row, column]`, or `table[row]`, is one entry.

    `f"{table:latex}"` is a `tabular`, and `f"{table:csv}"` is for a spreadsheet.
    """

    def __init__(self, rows: list[Any], columns: list[Any] | None, entries: list[Any]) -> None:
        self._cases, self._entries = rows if columns is None else [*product(rows, columns)], entries
        width = 1 if columns is None else len(columns)
        lines = [[row, *entries[i * width : (i + 1) * width]] for i, row in enumerate(rows)]
        self._headed = columns is not None
        self._lines = [["", *(columns or [])]] * self._headed + lines
        self._text = [[*map(_text, line)] for line in self._lines]

    def __getitem__(self, case: Any) -> Any:
        if case not in self._cases:
            raise CgtError(f"The table has no entry for {case!r}.")
        return self._entries[self._cases.index(case)]

    __iter__ = None  # Or Python would try the entries 0, 1, 2 and so on.

    def __repr__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self._text, strict=True)]
        return "\n".join("  ".join(map(str.rjust, line, widths)) for line in self._text)

    def __format__(self, spec: str) -> str:
        if spec == "csv":
            file = io.StringIO()
            csv.writer(file, lineterminator="\n").writerows(map(_csv, row) for row in self._lines)
            return file.getvalue()
        if spec != "latex":
            return format(str(self), spec)
        rows = [" & ".join(map(_latex, line)) + r" \\" for line in self._lines]
        rows[1:1] = [r"\hline"] * self._headed
        columns = "r|" + "c" * (max(map(len, self._lines), default=1) - 1)
        return "\n".join([rf"\begin{{tabular}}{{{columns}}}", *rows, r"\end{tabular}"])

    def _repr_html_(self) -> str:
        def cell(text: str, heads: bool) -> str:
            tag = "th" if heads else "td"
            return f"<{tag}>{escape(text).replace('$', '<span>$</span>')}</{tag}>"

        rows = [
            "".join(cell(text, not j or (self._headed and not i)) for j, text in enumerate(line))
            for i, line in enumerate(self._text)
        ]
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f'<table class="tex2jax_ignore mathjax_ignore" style="font-size:110%">{body}</table>'


def _text(entry: Any) -> str:
    if isinstance(entry, Position):
        return brief(entry, limit=60)
    return number_name(Fraction(entry)) if type(entry) in (int, Fraction) else str(entry)[:200]


def _latex(entry: Any) -> str:
    return f"${entry:latex}$" if isinstance(entry, Position) else latex_text(_text(entry))


def _csv(entry: Any) -> str:
    """An integer is one to a spreadsheet too. Text that it would run as a formula is quoted."""
    if isinstance(entry, Value) and entry.is_number:
        entry = entry.as_fraction()
    if isinstance(entry, Real):
        return number_name(entry) if type(entry) is Fraction and entry % 1 else str(entry)
    text = " ".join(str(entry).splitlines())
    return "'" * text.lstrip().startswith(("=", "+", "-", "@")) + text


def tabulate(
    f: Callable[..., Any], rows: Iterable[Any], columns: Iterable[Any] | None = None
) -> Table:
    """Return a table of `f(row)`, or of `f(row, column)`. A position is shown as its value.

    An entry that is past the budget reads "too large", and later ones get a smaller budget.

    >>> from cgtlib import Domineering
    >>> tabulate(Domineering.empty, [1, 2], [2, 3])
        2         3
    1  −1        −1
    2  ±1  {2|−1/2}
    """
    if not callable(f):
        raise CgtError("Give the function first, as in tabulate(nimber, range(5)).")
    down, across = _headings(rows), None if columns is None else _headings(columns)
    if len(down) * len(across or [0]) > MOST_CELLS:
        raise TooLarge(f"A table has at most {MOST_CELLS:,} entries.")
    entries, failed = list[Any](), False
    for case in product(down) if across is None else product(down, across):
        try:
            with within(AFTER_A_FAILURE) if failed else nullcontext():
                entry = f(*case)
                entries.append(entry.value if isinstance(entry, Position) else entry)
        except TooLarge:
            entries.append(UNKNOWN)
            failed = True
    return Table(down, across, entries)


def _headings(things: Iterable[Any]) -> list[Any]:
    if not isinstance(things, Iterable):
        raise CgtError(f"Rows and columns are lists or ranges, such as range(5), not {things!r}.")
    return list(islice(things, MOST_CELLS + 1))
