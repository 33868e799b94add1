"""A written solution as LaTeX, for a mark scheme. Its formulas stay as their author typed them."""

import re
from secrets import token_hex
from typing import Any

import mistune

from cgtcourse.markup import MATHS
from cgtlib.core import latex_text

_PARSE = mistune.create_markdown(renderer=None, plugins=["table", "strikethrough"])
# What goes round each kind of Markdown. Of any other kind, only the words are kept.
_AROUND = {
    "paragraph": "%s\n\n",
    "heading": "\\textbf{%s}\n\n",
    "emphasis": r"\emph{%s}",
    "strong": r"\textbf{%s}",
    "codespan": r"\texttt{%s}",
    "softbreak": "%s\n",
    "linebreak": "%s\\newline\n",
    "list_item": "\\item %s\n",
    "block_quote": "\\begin{quote}\n%s\\end{quote}\n\n",
}


def as_latex(markdown: str) -> str:
    r"""Return paragraphs that need only amsmath and whatever the formulas use.

    >>> print(as_latex(r"So *50%* of $\{1 | 0\}$."))
    So \emph{50\%} of $\{1 | 0\}$.
    """
    formulas, token = list[str](), token_hex(8)

    def set_aside(found: re.Match[str]) -> str:
        if not (found["block"] or found["environment"] or found["inline"]):
            return found[0]
        formulas.append(found[0])
        return f"@{token}@{len(formulas) - 1}@"

    tree: Any = _PARSE(MATHS.sub(set_aside, markdown))
    text = "".join(map(_written, tree))
    return re.sub(rf"@{token}@(\d+)@", lambda place: formulas[int(place[1])], text).strip()


def _written(node: dict[str, Any]) -> str:
    kind: str = node["type"]
    inner = [*map(_written, node.get("children", []))]
    match kind:
        case "table_head" | "table_row":
            return " & ".join(inner) + " \\\\\n" + "\\hline\n" * (kind == "table_head")
        case "table":
            columns = "l" * len(node["children"][0]["children"])
            return f"\\begin{{tabular}}{{{columns}}}\n{''.join(inner)}\\end{{tabular}}\n\n"
        case "list":
            name = "enumerate" if node["attrs"]["ordered"] else "itemize"
            return f"\\begin{{{name}}}\n{''.join(inner)}\\end{{{name}}}\n\n"
        case "block_code":
            lines = [latex_text(line).replace(" ", "~") for line in node["raw"].splitlines()]
            return "".join(f"\\texttt{{{line}}}\n\n" for line in lines)
    raw = re.sub("<[^>]*>", "", node["raw"]) if kind.endswith("html") else node.get("raw", "")
    return _AROUND.get(kind, "%s") % (latex_text(raw) + "".join(inner))
