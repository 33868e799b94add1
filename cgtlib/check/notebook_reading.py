"""Notebooks as files: the questions that a trusted one asks, and the answers typed into any."""

import ast
import inspect
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from IPython.utils.capture import capture_output

from cgtlib.check import kinds
from cgtlib.check.question import Question
from cgtlib.ipynb import read_notebook
from cgtlib.older import released_names

_NOT_PYTHON = (SyntaxError, ValueError, TypeError, RecursionError, MemoryError)
_MAGIC = re.compile(r"^([ \t]*)(%%?[A-Za-z]|!(?!=)).*", re.MULTILINE)


class Cell(NamedTuple):
    """A code cell. `status` is that of the verdict saved under it, if there is just one."""

    source: str
    status: str = ""
    id: str = ""


class Exercise(NamedTuple):
    """A call of a check, as it is written.

    `name` is its `name=`, or the name that a later edition gave it, or "". `call` is the call
    without its answer and name, in a standard spelling. `answer` is the Python that gives it.
    """

    name: str
    call: str
    answer: str
    cell: Cell


def code_cells(notebook: bytes) -> list[Cell]:
    """Return the code cells in a notebook file's content, or raise a `CgtError`."""
    cells = [cell for cell in read_notebook(notebook)["cells"] if cell["cell_type"] == "code"]
    return [Cell(cell["source"], _saved_status(cell), cell["id"]) for cell in cells]


def _saved_status(cell: dict[str, Any]) -> str:
    texts = [output["data"].get("text/plain", "") for output in cell["outputs"]]
    words = [text.partition(": ")[0] for text in texts]
    said = [word for word in words if word in ("right", "wrong", "unreadable", "unattempted")]
    return said[0] if len(said) == 1 else ""


def exercises(cells: Iterable[Cell]) -> Iterator[Exercise]:
    """Find each check that is given an answer. Nothing is run, so the cells may be anybody's.

    >>> (found,) = exercises([Cell('check.value( "{0|1}", name="half", answer="1/2")')])
    >>> found.name, found.call, literal(found.answer)
    ('half', "check.value('{0|1}')", '1/2')
    """
    for cell in cells:
        with suppress(*_NOT_PYTHON):
            for call in check_calls(parsed(cell.source)) if "check" in cell.source else ():
                if answer := answer_in(call):
                    names = [ast.unparse(x.value) for x in call.keywords if x.arg == "name"]
                    given = [x for x in call.args if x is not answer]
                    rest = [x for x in call.keywords if x.arg not in ("answer", "name")]
                    asks = ast.unparse(ast.Call(call.func, given, rest))
                    name = literal(names[0]) if names else None
                    name = name or released_names().get(asks)
                    name = name if isinstance(name, str) else ""
                    yield Exercise(name, asks, ast.unparse(answer), cell)


def check_calls(tree: ast.AST) -> Iterator[ast.Call]:
    """Yield each call such as `check.value(...)` or `cgtlib.check.value(...)`."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name("check") | ast.Attribute(attr="check"))):
                yield node


def kind_of(call: ast.Call) -> str:
    """Return the name of a check: "value" for `check.value(...)`."""
    return ast.unparse(call.func).rpartition(".")[2]


def answer_in(call: ast.Call) -> ast.expr | None:
    """Return the argument that a check takes as its answer, be it given by name or by position."""
    named = {word.arg: word.value for word in call.keywords}
    placed: dict[str | None, ast.expr] = dict(
        zip(_positional(kind_of(call)), call.args, strict=False)
    )
    return (placed | named).get("answer")


@cache
def _positional(kind: str) -> list[str]:
    if kind not in kinds.__all__:
        return []
    parameters = inspect.signature(getattr(kinds, kind)).parameters.values()
    return [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]


def literal(code: str) -> object:
    """Return what a Python literal stands for, or `...` if this is anything else.

    A fraction counts, as text.

    >>> literal("(2, -1)"), literal("-3 / 4"), literal("g.value")
    ((2, -1), '-3/4', Ellipsis)
    >>> literal("[1/2, 0]"), literal("(1, g.value)")
    (['1/2', 0], Ellipsis)
    """
    with suppress(*_NOT_PYTHON):
        match tree := ast.parse(code, mode="eval").body:
            case ast.BinOp(top, ast.Div(), bottom) | ast.Call(ast.Name("Fraction"), [top, bottom]):
                return f"{ast.literal_eval(top)}/{ast.literal_eval(bottom)}"
            case ast.Call(ast.Name("Fraction"), [whole]):
                return ast.literal_eval(whole)
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
                items = [literal(ast.unparse(part)) for part in parts]
                kind = {ast.Tuple: tuple, ast.List: list, ast.Set: set}[type(tree)]
                return ... if ... in items else kind(items)
        return ast.literal_eval(tree)
    return ...


def questions(
    cells: Iterable[Cell], quick: bool = False, namespace: dict[str, Any] | None = None
) -> dict[str, Question]:
    """Run cells, which must be trusted, and return the questions that they ask, by key.

    If `quick`, an expression that ends a cell with no exercise is taken to be only for show.
    A `namespace` carries the cells' names from one call to the next.

    >>> questions([Cell("from cgtlib import *"), Cell('check.outcome("*", answer=..., name="a")')])
    {'a': <Question a>}
    """
    found = {}
    namespace = {} if namespace is None else namespace
    namespace["__name__"] = "__main__"
    with capture_output():
        for cell in cells:
            statements = parsed(cell.source).body
            for statement in statements:
                if not isinstance(statement, ast.Expr):
                    exec(compile(ast.Module([statement], []), "<cell>", "exec"), namespace)
                elif not (quick and statement is statements[-1]) or any(exercises([cell])):
                    result = eval(ast.unparse(statement), namespace)
                    if question := getattr(result, "question", None):
                        found[question.key] = question
    return found


def parsed(source: str) -> ast.Module:
    r"""Parse a cell, without the lines that are IPython's. All else keeps its line and column.

    >>> print(ast.unparse(parsed("if new:\n    %pip install cgtlib")))
    if new:
        pass
    """
    for python in source, _MAGIC.sub("", source):
        with suppress(SyntaxError):
            return ast.parse(python)
    return ast.parse(_MAGIC.sub(r"\1pass", source))  # Such a line may be all that a block holds.
