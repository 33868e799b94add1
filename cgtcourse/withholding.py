"""A saved notebook's cells, less the answers that were given in them. Nothing is run."""

import ast
import re
from typing import Any

from cgtcourse.set_up import names_set, reads
from cgtlib.check.notebook_reading import answer_in, check_calls, parsed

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
    answers, shown = _Answers(), []
    talk = TALK_OF_ANSWERS if index else LINK_TO_ANSWERS
    for cell in reversed(cells):  # An answer is made from what comes before it.
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            source = source.replace(", the solutions,", "")
            cell = cell | {
                "source": SENTENCE.sub(lambda s: "" if talk.search(s[0]) else s[0], source)
            }
        elif cell["cell_type"] == "code":
            said = ("".join(out.get("data", {}).get("text/plain", "")) for out in cell["outputs"])
            marked = any(map(MARKED.match, said))
            blanked = answers.blanked(source, marked)
            if blanked != source or marked:
                cell = cell | {"source": blanked, "outputs": []}
        shown.append(cell)
    return [
        cell | {"outputs": []} if answers.may_show_in(cell) else cell for cell in reversed(shown)
    ]


class _Answers:
    """Takes answers out of code, given a cell at a time from the last to the first."""

    def __init__(self) -> None:
        self.given: set[str] = set()  # Names that are an answer, as in answer=mine.
        self.used: set[str] = set()  # Names that an answer reads.
        self.needed: set[str] = set()  # Names that the rest of the notebook reads.
        self.withheld: set[str] = set()  # Names whose definitions have been blanked.

    def may_show_in(self, cell: Cell) -> bool:
        words = re.findall(r"\w+", "".join(cell["source"]))
        return cell["cell_type"] == "code" and not self.withheld.isdisjoint(words)

    def blanked(self, code: str, marked: bool) -> str:
        """Return a cell less its answers. If it was `marked` and none can be found, it all goes."""
        try:
            tree = parsed(code)
        except (SyntaxError, ValueError, RecursionError):
            return "" if marked or re.search(r"\banswer\s*=|\bcheck\.", code) else code
        if marked and not _answers_in(tree):
            self.used |= _names(tree)
            return ""
        before = ast.dump(tree)
        functions = {f.name for f in tree.body if isinstance(f, ast.FunctionDef)}
        tree.body = [self._blank(statement, functions) for statement in reversed(tree.body)][::-1]
        return code if ast.dump(tree) == before else ast.unparse(tree)

    def _blank(self, statement: ast.stmt, functions: set[str]) -> ast.stmt:
        sets = names_set(statement)
        afresh = sets - _names(statement)
        if not isinstance(statement, ast.Assign | ast.AnnAssign | ast.FunctionDef | ast.ClassDef):
            afresh = set()  # It may only add to what an earlier statement set.
        made_from = set[str]()
        if secrets := sets & (self.given | (self.used - self.needed)):
            before, made_from = ast.dump(statement), _names(statement)
            match statement:
                case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
                    made_from -= set[str]().union(*map(names_set, body))
                    kept = body[: ast.get_docstring(statement) is not None]
                    statement.body = [*kept, ast.Expr(ast.Constant(...))]
                case ast.Assign() | ast.AnnAssign():
                    statement.value = ast.Constant(...)
                case _:
                    statement = ast.Expr(ast.Constant(...))
            if ast.dump(statement) != before:
                self.withheld |= secrets
        for names in self.given, self.used, self.needed:
            names -= afresh
        self.used |= made_from
        blanks = []
        for answer in _answers_in(statement):
            self.given |= {answer.id} if isinstance(answer, ast.Name) else set()
            self.used |= _names(answer)
            if ast.unparse(answer) not in functions:  # Then the blank is its body.
                blanks.append(answer)
        _Blanker(blanks).visit(statement)
        self.needed |= _names(statement) - secrets
        return statement


class _Blanker(ast.NodeTransformer):
    def __init__(self, blanks: list[ast.expr]) -> None:
        self.blanks = blanks

    def visit(self, node: ast.AST) -> ast.AST:
        return ast.Constant(...) if node in self.blanks else self.generic_visit(node)


def _answers_in(tree: ast.AST) -> list[ast.expr]:
    """Return the answer of each check, and each `answer=` of a function that may stand for one."""
    named = (x.value for x in ast.walk(tree) if isinstance(x, ast.keyword) and x.arg == "answer")
    return [*named, *filter(None, map(answer_in, check_calls(tree)))]


def _names(tree: ast.AST) -> set[str]:
    return {name for name, _ in reads(tree)}
