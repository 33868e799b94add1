"""Find the answers in a code cell, and put something else in their place."""

import ast
import symtable
from collections.abc import Iterable
from typing import NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from cgtlib.check.notebook_reading import answer_in, check_calls, kind_of, parsed


class Answer(NamedTuple):
    """Where an answer stands in a cell: an expression, or the body of a function."""

    first: ast.expr | ast.stmt
    last: ast.expr | ast.stmt
    kind: str  # The name of the check: "value" for `check.value`.

    @property
    def is_body(self) -> bool:
        return isinstance(self.first, ast.stmt)


def has_check(code: str) -> bool:
    return "check." in code and any(check_calls(parsed(code)))


def syntax_tree(code: str) -> ast.Module:
    """Parse a cell, which may hold IPython's magics."""
    return ast.parse(TransformerManager().transform_cell(code))  # type: ignore[no-untyped-call]


def answers(code: str) -> list[Answer]:
    """Return the answer of each check, or its body if it names a function of this cell."""
    if not has_check(code):
        return []
    tree, found = parsed(code), []
    functions = {f.name: f for f in tree.body if isinstance(f, ast.FunctionDef)}
    for call in check_calls(tree):
        value = answer_in(call)
        if isinstance(value, ast.Name) and (function := functions.get(value.id)):
            body = function.body[ast.get_docstring(function) is not None :] or function.body
            found.append(Answer(body[0], body[-1], kind_of(call)))
        elif value:
            found.append(Answer(value, value, kind_of(call)))
    return found


def names_passed_on(cell: str, later: Iterable[str]) -> set[str]:
    """Return the names that a cell defines and that the cells after it rely on.

    >>> names_passed_on("g = h = 1", ["h = 2", "g + h"])
    {'g'}
    """
    defined, relied_on = _names(cell)[0], set()
    for code in later:
        sets, reads = _names(code)
        relied_on |= defined & (reads - sets)
        defined -= sets
    return relied_on


def _names(code: str) -> tuple[set[str], set[str]]:
    """Return the global names that a cell sets, and those that it reads."""
    top = symtable.symtable(ast.unparse(syntax_tree(code)), "cell", "exec")
    sets = {name.get_name() for name in top.get_symbols() if name.is_local()}
    scopes, reads = [top], set()
    for scope in scopes:
        scopes += scope.get_children()
        reads |= {n.get_name() for n in scope.get_symbols() if n.is_global() and n.is_referenced()}
    return sets, reads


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
        start = offset(answer.first.lineno, answer.first.col_offset)
        end = offset(answer.last.end_lineno, answer.last.end_col_offset)
        if answer.is_body:  # A comment on the last line would give the answer away.
            end += len(text[end:].partition(b"\n")[0])
        spans[start, end] = body if answer.is_body else expression
    for (start, end), replacement in sorted(spans.items(), reverse=True):
        text = text[:start] + replacement.encode() + text[end:]
    return text.decode()
