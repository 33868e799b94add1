"""`answer=Ruby` and `answer={0, * | 0}` fail before any check is called, so IPython mends them."""

import ast
import builtins
import re
import sys
from collections.abc import Container
from typing import NamedTuple

from cgtlib.check.wording import shown

# An answer runs to the next keyword or to the end of its line, less the bracket that ends the call.
ANSWER = re.compile(r"\banswer *= *(?!=)(.*?) *(?=, *\w+ *=(?!=)|\) *(?:#.*)?$|, *$)", re.MULTILINE)


class Unquoted(NamedTuple):
    """What was typed after `answer=`, where Python could make nothing of it."""

    typed: str

    @property
    def advice(self) -> str:
        if not self.typed:
            return "There is nothing after answer=. You can answer here instead."
        return (
            f"Python cannot read {shown(self.typed)[1:-1]} by itself. Put it in plain quotation "
            f"marks, as in answer={shown(self.typed)}, or answer here, with none."
        )


def mended(code: str, known: Container[str] = ()) -> str:
    """Return a cell with `Unquoted` round each answer that lacks its quotation marks.

    >>> print(mended('check.value("^*", answer={0, * | 0}, name="up")')[-35:])
    .Unquoted('{0, * | 0}'), name="up")
    """
    if not re.search(r"\bcheck\.(?!function\b)\w+\(", code):
        return code
    tree = _parsed(code)

    def mend(found: re.Match[str]) -> str:
        if tree and not any(_fails(node, tree, known) for node in _answers(tree, code, found[1])):
            return found[0]
        if not tree and _parsed(f"f(answer={found[1]})"):
            return found[0]
        typed = found[1].strip("\"'“”‘’")
        return f"answer=__import__('sys').modules['{__name__}'].Unquoted({typed!r})"

    new = ANSWER.sub(mend, code)
    return new if _parsed(new) else code


def _parsed(code: str) -> ast.Module | None:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _answers(tree: ast.Module, code: str, text: str) -> list[ast.expr]:
    """Return the expressions that are written as this text, and are the answer of a check."""
    return [
        keyword.value
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith("check.")
        for keyword in call.keywords
        if keyword.arg == "answer" and ast.get_source_segment(code, keyword.value) == text
    ]


def _fails(answer: ast.expr, cell: ast.Module, known: Container[str]) -> bool:
    """Return whether an answer is a word that names nothing, or is braces with a bar in them."""
    nodes = list(ast.walk(answer))
    if any(isinstance(node, ast.Call | ast.Attribute | ast.Subscript) for node in nodes):
        return False
    if not (names := {node.id for node in nodes if isinstance(node, ast.Name)}):
        return {ast.Set, ast.BitOr} <= set(map(type, nodes))
    made = set()  # Whatever the cell itself may give a meaning before it gets to the check.
    for node in ast.walk(cell):
        if not isinstance(getattr(node, "ctx", None), ast.Load):
            made |= {getattr(node, field, None) for field in ("id", "name", "asname", "arg")}
    unknown = [x for x in names - made if x not in known and not hasattr(builtins, x)]
    return bool(unknown) and "*" not in made


if _shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
    _shell.input_transformers_post.append(
        lambda lines: mended("".join(lines), _shell.user_ns).splitlines(keepends=True)
    )
