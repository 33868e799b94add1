"""Find the answers in a code cell, and put something else in their place."""

import ast
import symtable
from collections.abc import Iterable
from typing import NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from cgtcourse.set_up import Definitions, reads, rests_on
from cgtlib.check.notebook_reading import answer_in, check_calls, parsed


class Answer(NamedTuple):
    """The `value` that a check is given, and its `body` if that names a function of the cell."""

    call: ast.Call
    value: ast.expr
    body: list[ast.stmt]

    def made_from(self, known: Definitions) -> set[str]:
        """Return the names that the answer rests on, and that its question does not show."""
        given = [*self.call.args, *(word.value for word in self.call.keywords)]
        shown = rests_on(
            {x for part in given if part is not self.value for x in reads(part)}, known
        )
        used = rests_on(reads(self.value), known)
        return {name for name, item in used if not shown & {(name, item), (name, "")}}


def syntax_tree(code: str) -> ast.Module:
    """Parse a cell, which may hold IPython's magics."""
    return ast.parse(TransformerManager().transform_cell(code))  # type: ignore[no-untyped-call]


def answers(code: str) -> list[Answer]:
    """Return the answer of each check in a cell."""
    if "check." not in code:
        return []
    tree = parsed(code)
    bodies = {
        f.name: f.body[ast.get_docstring(f) is not None :] or f.body
        for f in tree.body
        if isinstance(f, ast.FunctionDef)
    }
    given = ((call, answer_in(call)) for call in check_calls(tree))
    return [Answer(call, x, bodies.get(ast.unparse(x), [])) for call, x in given if x]


def names_passed_on(cell: str, later: Iterable[str]) -> set[str]:
    """Return the names that a cell defines and that the cells after it rely on.

    >>> names_passed_on("g = h = 1", ["h = 2", "g + h"])
    {'g'}
    """
    defined, relied_on = _names(cell)[0], set()
    for code in later:
        sets, used = _names(code)
        relied_on |= defined & (used - sets)
        defined -= sets
    return relied_on


def _names(code: str) -> tuple[set[str], set[str]]:
    """Return the global names that a cell sets, and those that it reads."""
    top = symtable.symtable(ast.unparse(syntax_tree(code)), "cell", "exec")
    sets = {name.get_name() for name in top.get_symbols() if name.is_local()}
    scopes, used = [top], set()
    for scope in scopes:
        scopes += scope.get_children()
        used |= {n.get_name() for n in scope.get_symbols() if n.is_global() and n.is_referenced()}
    return sets, used


def with_answers(code: str, expression: str = "...", body: str = "...") -> str:
    """Return the cell with each answer replaced, by default with a blank.

    >>> with_answers('check.value("{0|0}", answer="∗")  # Easy')
    'check.value("{0|0}", answer=...)  # Easy'
    """
    text = code.encode()  # The syntax tree counts columns in bytes.
    lines = text.splitlines(keepends=True)

    def offset(line: int | None, column: int | None) -> int:
        assert line is not None and column is not None
        return sum(map(len, lines[: line - 1])) + column

    spans = {}
    for answer in answers(code):
        first = answer.body[0] if answer.body else answer.value
        last = answer.body[-1] if answer.body else answer.value
        start = offset(first.lineno, first.col_offset)
        end = offset(last.end_lineno, last.end_col_offset)
        if answer.body:  # A comment on the last line would give the answer away.
            end += len(text[end:].partition(b"\n")[0])
        spans[start, end] = body if answer.body else expression
    for (start, end), replacement in sorted(spans.items(), reverse=True):
        text = text[:start] + replacement.encode() + text[end:]
    return text.decode()
