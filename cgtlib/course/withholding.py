"""A saved notebook's cells, less the answers that were given in them. Nothing is run."""

import ast
import re
from typing import Any

Cell = dict[str, Any]
MARKED = re.compile(r"(right|wrong|unreadable):")
# A full stop inside a file's name or a number ends no sentence, and nor does the end of a line.
SENTENCE = re.compile(r"(?:[^.!?|<>\n]|[.!?](?=[^\s|<])|\n(?![\n#|*<-]))+[.!?]? *")
LINK_TO_ANSWERS = re.compile(r"\]\((?:\./)?(?:solutions|demos)/|`solutions/?`")
TALK_OF_ANSWERS = re.compile(r"\bsolutions\b|\bdemos\b|answers filled in", re.IGNORECASE)


def without_answers(cells: list[Cell], index: bool = False) -> list[Cell]:
    """Blank each `answer=` and what it is made from, and drop the outputs of such cells.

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
            blanked = answers.blanked(source)
            if blanked != source or any(map(MARKED.match, said)):
                cell = cell | {"source": blanked, "outputs": []}
        shown.append(cell)
    return shown[::-1]


class _Answers:
    """Takes answers out of code, given a cell at a time from the last to the first."""

    def __init__(self) -> None:
        self.given: set[str] = set()  # Names that are an answer, as in answer=mine.
        self.used: set[str] = set()  # Names that an answer reads.
        self.needed: set[str] = set()  # Names that the rest of the notebook reads.

    def blanked(self, code: str) -> str:
        try:
            tree = ast.parse(re.sub(r"(?m)^[%!].*", "", code))
        except (SyntaxError, ValueError, RecursionError):
            return "" if re.search(r"\banswer\s*=|\bcheck\.", code) else code
        before = ast.dump(tree)
        functions = {f.name for f in tree.body if isinstance(f, ast.FunctionDef)}
        for statement in reversed(tree.body):
            self._blank(statement, functions)
        return code if ast.dump(tree) == before else ast.unparse(tree)

    def _blank(self, statement: ast.stmt, functions: set[str]) -> None:
        is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        sets = {getattr(statement, "name", "")} if is_definition else _names(statement, ast.Store)
        if sets & (self.given | (self.used - self.needed)):
            match statement:
                case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
                    kept = body[: ast.get_docstring(statement) is not None]
                    self.used |= _names(statement, ast.Load) - _names(statement, ast.Store)
                    statement.body = [*kept, ast.Expr(ast.Constant(...))]
                case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
                    self.used |= _names(statement, ast.Load)
                    statement.value = ast.Constant(...)
        if not isinstance(statement, ast.AugAssign):
            for names in self.given, self.used, self.needed:
                names -= sets
        for node in ast.walk(statement):
            if isinstance(node, ast.keyword) and node.arg == "answer":
                self.given |= {node.value.id} if isinstance(node.value, ast.Name) else set()
                self.used |= _names(node.value, ast.Load)
                if ast.unparse(node.value) not in functions:  # Then the blank is its body.
                    node.value = ast.Constant(...)
        self.needed |= _names(statement, ast.Load)


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}
