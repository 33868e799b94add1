"""Turn a MyST source into its notebooks, not yet run: the learner's and the solved, or a deck."""

import ast
import hashlib
import posixpath
import re
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from nbformat import NotebookNode, from_dict

from cgtcourse.blanking import answers, names_passed_on, syntax_tree, with_answers
from cgtcourse.set_up import definitions, reads
from cgtlib.check.notebook_reading import parsed
from cgtlib.core import CgtError

NO_EXTRA = (
    'Reading Markdown needs the extra "build". Install cgtlib as before, with [build] after its '
    'name or path, as in: pip install ".[build]"'
)
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
# jupyterlab-deck brings jupyterlab-fonts, which applies the styles in a notebook's metadata.
# So a deck looks the same under any server, with nothing to configure.
SHOWN = "&.jp-Deck .jp-deck-mod-onscreen"
SLIDE_STYLES = {
    "body:has(&.jp-Deck) .jp-LabShell": {"background": "var(--jp-layout-color0)"},
    SHOWN: {
        "--jp-content-font-size1": "26px",
        "--jp-content-font-size3": "30px",
        "--jp-content-font-size4": "38px",
        "--jp-content-font-size5": "54px",
        "--jp-content-line-height": "1.35",
        "--jp-code-font-size": "22px",
        "position": "static !important",
        "background": "none !important",
        "box-shadow": "none !important",
        "padding": "0 40px !important",
    },
    f"{SHOWN} .jp-Cell-inputWrapper:has(.jp-InputPlaceholder)": {"display": "none"},
    f"{SHOWN} .jp-Collapser": {"display": "none"},
    f"{SHOWN} .jp-collapseHeadingButton": {"display": "none"},
    f"{SHOWN} .jp-RenderedMarkdown > *": {
        "margin-top": "0 !important",
        "margin-bottom": "0.4em !important",
    },
    f"{SHOWN} .jp-RenderedHTMLCommon table": {"font-size": "24px"},
    f"{SHOWN} .jp-RenderedImage img": {"height": "56vh", "width": "100%", "object-fit": "contain"},
}
HEADING = re.compile(r"#{1,2} ")
NOTES = "Notes:"
SHOWS = re.compile(r"play|explore|pad|calculator|(draw|figures|check)\.\w+")
FOLDED = {"jupyter": {"source_hidden": True}}
CODE_OR_FORMULA = re.compile(r"```.*?```|`[^`]*`|\$\$.*?\$\$|\$([^$]+)\$", re.DOTALL)
RELATIVE_LINK = re.compile(
    r"""(?:(?<=\]\()|(?<=src=["'])|(?<=\]: ))"""
    r"""(?![a-z]+:|[#/])[^()\s"'<]+\.[A-Za-z]+(?=[#)"'\s]|$)"""
)
# A fence that was meant to run: its mark is misspelt, or it holds an exercise with its answer.
NOT_A_CELL = re.compile(
    r"^[ >]*(```|~~~)+( *\{? *code.?cel|[^`]*?^ *check\.\w+\([^`]*?answer *=(?! *\.\.\.))",
    re.MULTILINE | re.IGNORECASE,
)
BLOCK = re.compile(r"\{(mistake|solution)\}(.*)")
# What is left of a block that is misspelt, or is inside a box or a list.
NOT_A_BLOCK = re.compile(
    r"^[ >]*(`{3,}|~{3,}|:{3,}) *(\{ *(mis|sol)|mistake|solution)", re.M | re.I
)


class Block(NamedTuple):
    """A `{mistake}` with the wrong answer that it names, or a `{solution}`."""

    kind: str
    answer: str
    markdown: str
    line: int


class BuildError(CgtError):
    """A mistake in a source."""

    def __init__(self, source: Path, line: int, words: str) -> None:
        super().__init__(f"{source.name}, line {line}: {words}")


def cells_of(source: Path) -> list[dict[str, Any]]:
    """Read a source's cells, each with the `line` on which it starts and the `blocks` under it."""
    if source.suffix == ".ipynb":
        raise CgtError(
            f"{source.name} is a notebook. Name the Markdown file that it is built from."
        )
    try:
        from jupytext.myst import MystMetadataParsingError, myst_to_notebook
    except ModuleNotFoundError:
        raise CgtError(NO_EXTRA) from None
    try:
        text, blocks = _without_blocks(source, source.read_text("utf-8-sig"))
        read = myst_to_notebook(text, add_source_map=True)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BuildError(source, line, "this is not UTF-8. Save the file as UTF-8.") from None
    except MystMetadataParsingError as error:
        line = int(found[1]) if (found := re.search(r"at line (\d+)", str(error))) else 1
        raise BuildError(source, line, str(error)) from None
    lines, cells = text.split("\n"), list[dict[str, Any]]()
    for cell, line in zip(read.cells, read.metadata.source_map, strict=True):
        for part in [cell.source] if cell.cell_type == "code" else _sections(cell.source):
            first, after = part.partition("\n")[0].strip(), range(max(line - 1, 0), len(lines))
            start = next((n + 1 for n in after if lines[n].strip() == first), line)
            made = {"cell_type": cell.cell_type, "metadata": dict(cell.metadata), "source": part}
            cells.append(made | {"line": start, "blocks": []})
            _refuse_misspelt(source, cells[-1])
            line = start + part.count("\n")
    for block in blocks:
        above = [cell for cell in cells if cell["line"] < block.line]
        if not exercise_cells(above[-1:]):
            wrong = "this block is under no exercise. Put it straight after the exercise's cell."
            raise BuildError(source, block.line, wrong)
        above[-1]["blocks"].append(block)
    return cells


def exercise_cells(cells: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [cell for cell in cells if cell["cell_type"] == "code" and answers(cell["source"])]


def _without_blocks(source: Path, text: str) -> tuple[str, list[Block]]:
    """Return a source with empty lines where its blocks stood, and the blocks."""
    from jupytext.myst import get_parser

    lines, blocks = text.split("\n"), []
    for fence in get_parser().parse(text):
        if fence.type == "fence" and not fence.level and (found := BLOCK.match(fence.info.strip())):
            start, end = fence.map
            block = Block(found[1], found[2].strip(), fence.content, start + 1)
            if re.search(r"^ *(```|~~~)+\{", block.markdown, re.MULTILINE):
                raise BuildError(source, block.line, "close this block before the next one starts.")
            if not block.markdown.strip() or (block.kind == "solution" and block.answer):
                raise BuildError(source, block.line, "start the block's words on the next line.")
            blocks.append(block)
            lines[start:end] = [""] * (end - start)
    return "\n".join(lines), blocks


def _refuse_misspelt(source: Path, cell: dict[str, Any]) -> None:
    text, line = cell["source"], cell["line"]
    if cell["cell_type"] == "code":
        try:
            parsed(text) if "check." in text else syntax_tree(text)
        except SyntaxError as error:
            wrong = f"{error.msg}: {(error.text or '').strip()}"
            raise BuildError(source, line + (error.lineno or 1) - 1, wrong) from None
    elif found := NOT_A_CELL.search(text):
        wrong = (
            "this would only be shown, with any answer in it. Start a cell with ```{code-cell}, "
            "or else put an example between single backticks."
        )
        raise BuildError(source, line + text.count("\n", 0, found.start()), wrong)
    elif found := NOT_A_BLOCK.search(text):
        wrong = "this would be shown to all. Start a block with ```{mistake} or ```{solution},"
        line += text.count("\n", 0, found.start())
        raise BuildError(source, line, f"{wrong} outside any box or list.")


def notebooks_from(source: Path, cells: list[dict[str, Any]], name: str) -> dict[str, NotebookNode]:
    """Return the notebooks made from a source's cells, by their paths within the course."""
    if name.startswith("demos/"):
        styles = {"@deathbeds/jupyterlab-fonts": {"styles": {":root": SLIDE_STYLES}}}
        return {f"{name}.ipynb": _notebook(_as_slides(cells), "demos", styles)}
    _refuse_what_blanking_would_spoil(source, [x for x in cells if x["cell_type"] == "code"])
    blanked = [
        {**cell, "source": with_answers(cell["source"])} if cell["cell_type"] == "code" else cell
        for cell in cells
    ]
    made = {f"{name}.ipynb": _notebook(_folded(blanked, solved=False), ".")}
    if blanked != cells:
        made[f"solutions/{name}.ipynb"] = _notebook(_folded(cells, solved=True), "solutions")
    return made


def _refuse_what_blanking_would_spoil(source: Path, cells: list[dict[str, Any]]) -> None:
    """Refuse an exercise that later cells need, or whose answer would show in another statement.

    An exercise that the learner has edited is not run on opening, and only its answer is blanked.
    """
    codes = [cell["source"] for cell in cells]
    for n, cell in enumerate(cells):
        for answer in answers(codes[n]):
            if names := ", ".join(sorted(names_passed_on(codes[n], codes[n + 1 :]))):
                wrong = f"later cells use {names}, which this exercise defines."
                raise BuildError(source, cell["line"], f"{wrong} Define it in a cell of its own.")
            if answer.body or not reads(answer.value):
                continue
            if names := ", ".join(sorted(answer.made_from(definitions(codes[: n + 1])))):
                wrong = (
                    f"the answer is made from {names}, which the student's notebook would show. "
                    "Write the answer itself after answer=, or define a function in this cell."
                )
                raise BuildError(source, cell["line"] + answer.value.lineno - 1, wrong)


def _folded(cells: list[dict[str, Any]], *, solved: bool) -> list[dict[str, Any]]:
    def folds(cell: dict[str, Any]) -> bool:
        tags, found = cell["metadata"].get("tags", []), answers(cell["source"])
        if "show-code" in tags or any(solved or answer.body for answer in found):
            return False
        return "hide-code" in tags or only_sets_up(cell["source"])

    return [
        cell | {"metadata": cell["metadata"] | FOLDED}
        if cell["cell_type"] == "code" and folds(cell)
        else cell
        for cell in cells
    ]


def only_sets_up(code: str) -> bool:
    """Say whether a cell ends in an import, an assignment, a name, a widget, a figure or a check.

    >>> only_sets_up("g = Nim(2); play(g)"), only_sets_up("Nim(2).value")
    (True, False)
    """
    match syntax_tree(code).body:
        case [*_, ast.Import() | ast.ImportFrom() | ast.Assign() | ast.Expr(value=ast.Name())]:
            return True
        case [*_, ast.Expr(value=ast.Call(func=called))]:
            return bool(SHOWS.fullmatch(ast.unparse(called)))
    return False


def _sections(markdown: str) -> list[str]:
    """Split prose before each heading and each speaker's note, and after each box."""
    sections, fenced = [""], False
    for line in markdown.splitlines(keepends=True):
        fenced ^= line.startswith("```")
        if not fenced and (HEADING.match(line) or line.startswith(NOTES)):
            sections.append("")
        sections[-1] += line
        if not fenced and line.startswith("</details>"):  # A box has no margin of its own.
            sections.append("")
    return [section.strip() for section in sections if section.strip()]


def _as_slides(cells: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Start a slide at each heading; hide the notes, the code and the set-up cell."""
    set_up = next((cell for cell in cells if cell["cell_type"] == "code"), None)
    for cell in cells:
        metadata, kind = cell["metadata"], None
        if cell["cell_type"] == "code":
            if "show-code" not in metadata.get("tags", []):
                metadata |= FOLDED
            kind = "skip" if cell is set_up else None
        elif cell["source"].startswith(NOTES):
            kind = "notes"
        elif HEADING.match(cell["source"]):
            kind = "slide"
        if kind:
            metadata.setdefault("slideshow", {"slide_type": kind})
    # A plain cell takes a key press of its own, which shows nothing new, and a layer takes none.
    # But jupyterlab-deck shows no layer on the last slide.
    kinds = [cell["metadata"].get("slideshow", {}).get("slide_type") for cell in cells]
    for n, cell in enumerate(cells):
        if kinds[n] is None and "slide" in kinds[:n] and "slide" in kinds[n:]:
            cell["metadata"]["jupyterlab-deck"] = {"layer": "slide"}
    return cells


def _unbreakable(found: re.Match[str]) -> str:
    r"""Group a short formula with braces in it, so that no line ends in the middle of a form.

    >>> print(CODE_OR_FORMULA.sub(_unbreakable, r"$x$ is $\{0|1\}$, not `$\{$`"))
    $x$ is ${\{0|1\}}$, not `$\{$`
    """
    formula = found[1] or ""
    return f"${{{formula}}}$" if r"\{" in formula and len(formula) <= 70 else found[0]


def _notebook(
    cells: list[dict[str, Any]], folder: str, metadata: dict[str, Any] | None = None
) -> NotebookNode:
    made = []
    seen = Counter[str]()
    for cell in cells:
        text = cell["source"]
        # An id that follows the content, not the place, keeps diffs and git merges small.
        seen[text] += 1
        extra: dict[str, Any] = {
            "id": hashlib.sha256(f"{seen[text]}{text}".encode()).hexdigest()[:8]
        }
        if cell["cell_type"] == "code":
            extra |= {"execution_count": None, "outputs": []}
        else:
            text = CODE_OR_FORMULA.sub(_unbreakable, text)
            extra["source"] = RELATIVE_LINK.sub(lambda to: posixpath.relpath(to[0], folder), text)
        made.append({key: cell[key] for key in cell if key not in ("line", "blocks")} | extra)
    whole = {"cells": made, "metadata": METADATA | (metadata or {})}
    notebook: NotebookNode = from_dict(whole | {"nbformat": 4, "nbformat_minor": 5})
    return notebook
