"""The course as linked web pages, which need no kernel and no network, and can come alive."""

import json
import os
import posixpath
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from html import escape, unescape
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer
from tqdm import tqdm

from cgtcourse.folder import PICTURES, notebooks_in, shipped_folder
from cgtcourse.ledger import Ledger
from cgtcourse.live.cells import described
from cgtcourse.live.runtime import runtime
from cgtcourse.markup import cleaned, data_address, picture, prose, words
from cgtcourse.withholding import without_answers
from cgtlib.core import CgtError
from cgtlib.ipynb import read_notebook

RECORD = ".cgtlib-site.json"
STYLE = Path(__file__).resolve().with_suffix(".css")
ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" stroke-width="3.5"
stroke-linecap="round"><path d="M8 8l5-6" stroke="#d63a2f"/><path d="M8 14V8L3 2" fill="none"
stroke="#2f62c9"/></svg>"""
PAGE = """<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{icon}">
<link rel="stylesheet" href="{root}/course.css{version}">
{head}</head>
<body>
<nav>{navigation}</nav>
<main>
{body}
</main>
{foot}</body>
</html>
"""
HEAD = """<link rel="stylesheet" href="{root}/live/page.css{version}">
<script src="{root}/live/page.js{version}" data-folder="{folder}"></script>
"""
FOOT = """<footer><a href="{root}/live/licences.txt">Licences of the software here</a></footer>
<script type="application/json" id="live">{cells}</script>
"""
NO_SCRIPTS = "The pictures here are still. With scripts on, they come alive."
STILL = "The pictures here are still. Boards, sliders and checks work in the notebook."
ON_PAPER = "Answer on paper."
IMAGES = "image/png", "image/svg+xml", "image/jpeg", "image/gif"
# What is true only in Jupyter, and what is true wherever the widgets work.
JUPYTER, LIVE = (re.compile(rf'(?s)<span class="{x}">.*?</span>') for x in ("jupyter", "live"))
KEYS = re.compile(r"(?:<kbd>)?Shift(?:</kbd>)? ?[+-] ?(?:<kbd>)?Enter(?:</kbd>)?")
RUN = "Jupyter's Run button"  # In place of those keys, which a page or a tablet may lack.
RUN_HERE = f'<span class="live">the Run button</span><span class="still">{RUN}</span>'
# A formula and its punctuation, between which a browser would break the line.
PUNCTUATED = re.compile(r"\(?<math [^>]*\"inline\">(?:(?!</math>).)*</math>[.,;:?!)']+")


def export_course(
    site: Path, course: Path | None = None, *, solutions: bool = True, live: bool = False
) -> list[Path]:
    """Write a page for each notebook of `course`, as it was saved. Return the index first."""
    course = course or shipped_folder()
    names = [name for name in notebooks_in(course) if solutions or len(name.parts) == 1]
    if not names:
        raise CgtError(f"There are no notebooks in {course}.")
    if not solutions and course.resolve().is_relative_to(site.resolve()):
        raise CgtError(f"{site} holds the notebooks, and so their answers. Choose a new folder.")
    names.sort(key=lambda name: name != Path("index.ipynb"))
    pages = {name.as_posix(): name.with_suffix(".html").as_posix() for name in names}
    files, version = {"course.css": STYLE.read_bytes()}, ""
    if live:
        files |= {f"live/{name}": content for name, content in runtime(course, solutions).items()}
        # In each address, so that a browser never mixes the files of two exports.
        version = "?" + sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:8]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        made = pool.map(lambda name: _page(course, name, pages, solutions, version), pages)
        for page in tqdm(made, "Pages", len(pages), leave=False, disable=None):
            files |= page
    ledger = Ledger(site / RECORD)
    left = [site / name.parent for name in notebooks_in(site, ".html") if len(name.parts) > 1]
    left += [site / name for name in ledger.files if name not in files and (site / name).exists()]
    if left and not solutions:
        advice = "Remove it, or choose a new folder."
        raise CgtError(f"{left[0]} is from an earlier export, and perhaps holds answers. {advice}")
    ledger.publish(files)
    return [site / page for page in pages.values()]


def _page(
    course: Path, name: str, pages: dict[str, str], solutions: bool, version: str
) -> dict[str, bytes]:
    """Return a notebook's page, and the pictures and PDFs that it uses, by their paths.

    The page is live if it is given the `version` of the files that wake it.
    """
    try:
        cells = read_notebook((course / name).read_bytes())["cells"]
        cells = cells if solutions else without_answers(cells, index=name == "index.ipynb")
        body = "\n".join(_body(cells, live=bool(version)))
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
    head = foot = ""
    if version:
        told = described(course / name, [cell for cell in cells if cell["cell_type"] == "code"])
        head = HEAD.format(root=root, version=version, folder=folder)
        foot = FOOT.format(root=root, cells=json.dumps(told).replace("<", r"\u003c"))
    page = PAGE.format(
        title=escape(unescape(words(heading[1])) if heading else name),
        icon=data_address("image/svg+xml", ICON),
        root=root,
        version=version,
        head=head,
        navigation=f'{links}<span class="still">{NO_SCRIPTS if version else STILL}</span>',
        body=cleaned(body, relink),
        foot=foot,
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


def _body(cells: list[dict[str, Any]], live: bool) -> Iterator[str]:
    numbers = count()
    for cell in cells:
        if cell["cell_type"] == "markdown":
            yield _text(cell, live)
        elif cell["cell_type"] == "code":
            folded = cell["metadata"].get("jupyter", {}).get("source_hidden")
            source = "" if folded else cell["source"]
            code = source and highlight(source, PythonLexer(), HtmlFormatter())
            shown = filter(None, (_output(output, live) for output in cell["outputs"]))
            outputs = "".join(f'<div class="output">{each}</div>' for each in shown)
            inside = f'{code}<div class="outputs">{outputs}</div>'
            yield f'<div class="cell" id="cell-{next(numbers)}">{inside}</div>'


def _text(cell: dict[str, Any], live: bool) -> str:
    source = JUPYTER.sub("", cell["source"])
    attached = {
        name: data_address(kind, content)
        for name, kinds in cell["attachments"].items()
        for kind, content in kinds.items()
    }
    text = re.sub(
        r'(?<=")attachment:([^"]+)',
        lambda found: attached.get(unquote(unescape(found[1])), ""),
        prose(source if live else LIVE.sub("", source)),
    )
    text = KEYS.sub(RUN_HERE if live else RUN, text)
    text = PUNCTUATED.sub(r'<span class="whole">\g<0></span>', text)
    is_note = cell["metadata"].get("slideshow", {}).get("slide_type") == "notes"
    return f"<aside>{text}</aside>" if is_note else text


def _output(output: dict[str, Any], live: bool) -> str:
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
        alt = "The exercise's picture" if blank else text
        image = picture(kind, data[kind], alt, width, trim=not live)  # Or waking would resize it.
        return f'<div class="task">{image}<p>{ON_PAPER}</p></div>' if blank else image
    if written := data.get("text/markdown") or data.get("text/latex"):
        return prose(written)
    return text and f"<pre>{escape(text)}</pre>"
