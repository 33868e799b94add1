"""A saved notebook's cells, less the answers that were given in them. Nothing is run."""

import ast
import re
from typing import Any

from cgtcourse.blanking import answers, with_answers
from cgtcourse.set_up import definitions, names_set, reads, rests_on
from cgtlib.check.notebook_reading import parsed

Cell = dict[str, Any]
MARKED = re.compile(r"(right|wrong|unreadable):")
# A full stop inside a file's name or a number ends no sentence, and nor does the end of a line.
SENTENCE = re.compile(r"(?:[^.!?|<>\n]|[.!?](?=[^\s|<])|\n(?![\n#|*<-]))+[.!?]? *")
LINK_TO_ANSWERS = re.compile(r"\]\((?:\./)?(?:solutions|demos)/|`solutions/?`")
TALK_OF_ANSWERS = re.compile(r"\bsolutions\b|\bdemos\b|answers filled in", re.IGNORECASE)


def without_answers(cells: list[Cell], index: bool = False) -> list[Cell]:
    """Blank each answer and what it is made from, and drop the outputs that could show either.

    Sentences that point to the solutions go too, and in the `index` any that mention them.
    """
    codes = [cell["source"] if cell["cell_type"] == "code" else "" for cell in cells]
    secrets, withheld, shown = set[str](), set[str](), []
    for n, cell in reversed([*enumerate(cells)]):  # An answer is made from what comes before it.
        if cell["cell_type"] == "markdown":
            talk = TALK_OF_ANSWERS if index else LINK_TO_ANSWERS
            cell = cell | {"source": _without(talk, cell["source"])}
        elif cell["cell_type"] == "code":
            said = (out["data"].get("text/plain", "") for out in cell["outputs"])
            marked = any(map(MARKED.match, said))
            blanked = _blanked(codes[: n + 1], marked, secrets, withheld)
            if blanked != codes[n] or marked:
                cell = cell | {"source": blanked, "outputs": []}
        shown.append(cell)
    return [
        cell if withheld.isdisjoint(re.findall(r"\w+", code)) else cell | {"outputs": []}
        for code, cell in zip(codes, reversed(shown), strict=True)
    ]


def _without(talk: re.Pattern[str], prose: str) -> str:
    prose = prose.replace(", the solutions,", "")
    return SENTENCE.sub(lambda sentence: "" if talk.search(sentence[0]) else sentence[0], prose)


def _blanked(codes: list[str], marked: bool, secrets: set[str], withheld: set[str]) -> str:
    """Return the last of these cells less its answers, and less what sets any of the `secrets`.

    Add to those what its answers are made from, and to `withheld` each that it did set.
    """
    code = codes[-1]
    try:
        whole, tree = parsed(code), parsed(with_answers(code))
    except (SyntaxError, ValueError, RecursionError):
        return "" if marked or re.search(r"\banswer\s*=|\bcheck\.", code) else code
    given = answers(code)
    named = [x for x in ast.walk(whole) if isinstance(x, ast.keyword) and x.arg == "answer"]
    checked = sum(answer.value not in answer.call.args for answer in given)
    if len(named) > checked or (marked and not given):  # It asks through a function of its own.
        parts = [*named, *(answer.value for answer in given)]
        used = set[tuple[str, str]]().union(*map(reads, parts)) if parts else reads(whole)
        secrets |= {name for name, _ in rests_on(used, definitions(codes))}
        return ""
    for answer in given:
        secrets |= answer.made_from(definitions(codes)) if reads(answer.value) else set()
    for n, (statement, before) in enumerate(zip(tree.body, whole.body, strict=True)):
        if names := names_set(statement) & secrets:
            tree.body[n] = _emptied(statement)
            withheld |= names if ast.dump(tree.body[n]) != ast.dump(before) else set()
    return code if ast.dump(tree) == ast.dump(whole) else ast.unparse(tree)


def _emptied(statement: ast.stmt) -> ast.stmt:
    match statement:
        case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
            docstring = body[: ast.get_docstring(statement) is not None]
            statement.body = [*docstring, ast.Expr(ast.Constant(...))]
        case ast.Assign() | ast.AnnAssign():
            statement.value = ast.Constant(...)
        case _:
            return ast.Expr(ast.Constant(...))
    return statement
