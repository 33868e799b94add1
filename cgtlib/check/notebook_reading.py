"""Notebooks as files: the questions that a trusted one asks, and the answers typed into any."""

import ast
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from IPython.utils.capture import capture_output

from cgtlib.core import CgtError

if TYPE_CHECKING:
    from cgtlib.check.question import Question

_NOT_PYTHON = (SyntaxError, ValueError, TypeError, RecursionError, MemoryError)


class Cell(NamedTuple):
    """A code cell. `status` is that of the verdict saved under it, if there is just one."""

    source: str
    status: str = ""


class Exercise(NamedTuple):
    """A call of a check, as it is written.

    `name` is its `name=`, or the name that a later edition gave it, or "". `call` is the call
    without its answer and name, in a standard spelling. `answer` is the Python after `answer=`.
    """

    name: str
    call: str
    answer: str
    cell: Cell


def code_cells(notebook: bytes) -> list[Cell]:
    """Return the code cells in a notebook file's content, or raise a `CgtError`."""
    try:
        cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
        return [Cell("".join(cell["source"]), _saved_status(cell)) for cell in cells]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise CgtError("That file is not a notebook, or it is damaged.") from None


def _saved_status(cell: dict[str, Any]) -> str:
    outputs = cell.get("outputs") or []
    texts = ["".join(out.get("data", {}).get("text/plain", "")) for out in outputs]
    words = [text.partition(": ")[0] for text in texts]
    said = [word for word in words if word in ("right", "wrong", "unreadable", "unattempted")]
    return said[0] if len(said) == 1 else ""


def exercises(cells: Iterable[Cell]) -> Iterator[Exercise]:
    """Find each check that has an `answer=`. Nothing is run, so the cells may be anybody's.

    >>> (found,) = exercises([Cell('check.value( "{0|1}", name="half", answer="1/2")')])
    >>> found.name, found.call, literal(found.answer)
    ('half', "check.value('{0|1}')", '1/2')
    """
    for cell in cells:
        with suppress(*_NOT_PYTHON):
            for node in ast.walk(_parsed(cell.source)) if "answer" in cell.source else ():
                if isinstance(node, ast.Call) and _is_exercise(node):
                    named = {word.arg: ast.unparse(word.value) for word in node.keywords}
                    rest = [word for word in node.keywords if word.arg not in ("answer", "name")]
                    call = ast.unparse(ast.Call(node.func, node.args, rest))
                    name = literal(named.get("name", "None")) or released().get(call, [""])[0]
                    name = name if isinstance(name, str) else ""
                    yield Exercise(name, call, named["answer"], cell)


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


@cache
def released() -> dict[str, list[str]]:
    """Return today's name and the cell's id for each exercise that was released with no name."""
    return dict(json.loads(Path(__file__).with_name("released_names.json").read_bytes()))


def questions(
    cells: Iterable[Cell], quick: bool = False, namespace: dict[str, Any] | None = None
) -> dict[str, "Question"]:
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
            statements = _parsed(cell.source).body
            for statement in statements:
                if not isinstance(statement, ast.Expr):
                    exec(compile(ast.Module([statement], []), "<cell>", "exec"), namespace)
                elif not (quick and statement is statements[-1]) or any(exercises([cell])):
                    result = eval(ast.unparse(statement), namespace)
                    if question := getattr(result, "question", None):
                        found[question.key] = question
    return found


def _parsed(source: str) -> ast.Module:
    """Parse a cell, without the lines that are IPython's."""
    lines = [line for line in source.split("\n") if not line.startswith(("%", "!"))]
    return ast.parse("\n".join(lines))


def _is_exercise(call: ast.Call) -> bool:
    match call.func:
        case ast.Attribute(value=ast.Name(id="check")):
            return any(word.arg == "answer" for word in call.keywords)
    return False
