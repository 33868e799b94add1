"""The course as linked web pages, which need no kernel, no scripts and no network."""

import posixpath
import re
from collections.abc import Iterator
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

from cgtcourse.folder import PICTURES, notebooks_in, shipped_folder
from cgtcourse.ledger import Ledger
from cgtcourse.markup import cleaned, data_address, picture, prose, words
from cgtcourse.withholding import without_answers
from cgtlib.core import CgtError
from cgtlib.ipynb import read_notebook

RECORD = ".cgtlib-site.json"
STYLE = Path(__file__).resolve().with_suffix(".css")
PAGE = """<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="{root}/course.css">
</head>
<body>
<nav>{navigation}</nav>
<main>
{body}
</main>
</body>
</html>
"""
STILL = "The pictures here are still. Boards, sliders and checks work in the notebook."
ON_PAPER = "Answer on paper, or in the notebook."
IMAGES = "image/png", "image/svg+xml", "image/jpeg", "image/gif"
LIVE = re.compile(r'<span class="live">.*?</span>', re.DOTALL)  # What is true only in Jupyter.
KEYS = re.compile(r"(?:<kbd>)?Shift(?:</kbd>)? ?[+-] ?(?:<kbd>)?Enter(?:</kbd>)?")


def export_course(site: Path, course: Path | None = None, *, solutions: bool = True) -> list[Path]:
    """Write a page for each notebook of `course`, as it was saved. Return the index first."""
    course = course or shipped_folder()
    names = [name for name in notebooks_in(course) if solutions or len(name.parts) == 1]
    if not names:
        raise CgtError(f"There are no notebooks in {course}.")
    if not solutions and course.resolve().is_relative_to(site.resolve()):
        raise CgtError(f"{site} holds the notebooks, and so their answers. Choose a new folder.")
    names.sort(key=lambda name: name != Path("index.ipynb"))
    pages = {name.as_posix(): name.with_suffix(".html").as_posix() for name in names}
    colours = HtmlFormatter().get_style_defs(".highlight")
    files = {"course.css": f"{colours}\n{STYLE.read_text('utf-8')}".encode()}
    for name in pages:
        files |= _page(course, name, pages, solutions)
    ledger = Ledger(site / RECORD)
    left = [site / name.parent for name in notebooks_in(site, ".html") if len(name.parts) > 1]
    left += [site / name for name in ledger.files if name not in files and (site / name).exists()]
    if left and not solutions:
        advice = "Remove it, or choose a new folder."
        raise CgtError(f"{left[0]} is from an earlier export, and perhaps holds answers. {advice}")
    ledger.publish(files)
    return [site / page for page in pages.values()]


def _page(course: Path, name: str, pages: dict[str, str], solutions: bool) -> dict[str, bytes]:
    """Return a notebook's page, and the pictures and PDFs that it uses, by their paths."""
    try:
        cells = read_notebook((course / name).read_bytes())["cells"]
        cells = cells if solutions else without_answers(cells, index=name == "index.ipynb")
        body = "\n".join(piece for cell in cells for piece in _cell(cell))
    except (CgtError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise CgtError(f"{course / name} cannot be read as a notebook: {error}") from None
    folder, used = posixpath.dirname(name), set[str]()

    def relink(address: str) -> str | None:
        """Point a link at what is exported, or leave only its words if there is none."""
        path, mark, anchor = address.partition("#")
        target = posixpath.normpath(posixpath.join(folder, unquote(path)))
        if target not in pages:
            if not _may_publish(course, target, solutions):
                return None
            used.add(target)
        return quote(posixpath.relpath(pages.get(target, target), folder or ".")) + mark + anchor

    root, file = (".." if folder else "."), posixpath.basename(name)
    others = {"Contents": "index.ipynb", "Lesson": file}
    others |= {"Solutions": f"solutions/{file}", "Slides": f"demos/{file}"}
    links = "".join(
        f'<a href="{root}/{quote(pages[to])}">{label}</a>'
        for label, to in others.items()
        if to in pages and to != name
    )
    heading = re.search(r"<h1[^>]*>(.*?)</h1>", body)
    page = PAGE.format(
        title=escape(unescape(words(heading[1])) if heading else name),
        root=root,
        navigation=f"{links}<span>{STILL}</span>",
        body=cleaned(body, relink),
    )
    return {pages[name]: page.encode()} | {each: (course / each).read_bytes() for each in used}


def _may_publish(course: Path, name: str, solutions: bool) -> bool:
    """Say whether a linked file is a picture or a PDF of the course's own."""
    file = course / name
    if name.startswith(("../", "/")) or file.suffix.lower() not in PICTURES or not file.is_file():
        return False
    file, course = file.resolve(), course.resolve()
    withheld = [] if solutions else [course / "solutions", course / "demos"]
    return file.is_relative_to(course) and not any(map(file.is_relative_to, withheld))


def _cell(cell: dict[str, Any]) -> Iterator[str]:
    source, metadata = cell["source"], cell["metadata"]
    if cell["cell_type"] == "markdown":
        source = KEYS.sub("Jupyter's Run button", LIVE.sub("", source))  # A page has no keys.
        attached = {
            name: data_address(kind, content)
            for name, kinds in cell["attachments"].items()
            for kind, content in kinds.items()
        }
        text = re.sub(
            r'(?<=")attachment:([^"]+)',
            lambda found: attached.get(unquote(unescape(found[1])), ""),
            prose(source),
        )
        is_note = metadata.get("slideshow", {}).get("slide_type") == "notes"
        yield f"<aside>{text}</aside>" if is_note else text
    elif cell["cell_type"] == "code":
        if source and not metadata.get("jupyter", {}).get("source_hidden"):
            yield highlight(source, PythonLexer(), HtmlFormatter())
        for shown in filter(None, map(_output, cell["outputs"])):
            yield f'<div class="output">{shown}</div>'


def _output(output: dict[str, Any]) -> str:
    if output["output_type"] == "error":
        return f'<pre class="error">{escape(output["ename"])}: {escape(output["evalue"])}</pre>'
    data: dict[str, str] = output["data"]
    text, html = data.get("text/plain") or output["text"], data.get("text/html")
    blank = text.startswith("unattempted:")
    if html and blank:  # A card's words are kept, since they may hold the options to choose from.
        asked = re.sub(r"<b>.*?</b>|, and then check it", "", html, count=2)
        return f'<div class="task">{asked}<p>{ON_PAPER}</p></div>'
    if html:
        return html
    if kind := next((kind for kind in IMAGES if kind in data), None):
        width = output.get("metadata", {}).get(kind, {}).get("width")
        image = picture(kind, data[kind], "The exercise's picture" if blank else text, width)
        return f'<div class="task">{image}<p>{ON_PAPER}</p></div>' if blank else image
    if written := data.get("text/markdown") or data.get("text/latex"):
        return prose(written)
    return text and f"<pre>{escape(text)}</pre>"
