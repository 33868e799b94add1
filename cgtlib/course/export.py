"""The course as linked web pages, which need no kernel, no scripts and no network."""

import json
import posixpath
import re
from collections.abc import Iterator
from html import escape, unescape
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import tostring

import mistune
from latex2mathml.converter import convert_to_element
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

from cgtlib.core import CgtError
from cgtlib.course.folder import notebooks_in, shipped_folder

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
STILL = "The pictures here are still. To play them and check your answers, run the notebook."
# Code and escaped characters match first, so that a dollar sign in them starts no formula.
MATHS = re.compile(
    r"(?P<code>`+).+?(?P=code)|\\[\\$]|\$\$(?P<block>.+?)\$\$|\$(?P<inline>(?:\\.|[^$\\])+?)\$",
    re.DOTALL,
)
LINK = re.compile(r'<a href="(?![a-z]+:|#)([^"#]*)(#[^"]*)?"[^>]*>(.*?)</a>', re.DOTALL)
SYMBOLS = {"*": "∗"} | {symbol: symbol for symbol in "∗↑↓⇑⇓"}
MARKDOWN = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])


def export_course(site: Path, course: Path | None = None, *, solutions: bool = True) -> list[Path]:
    """Write a page for each notebook of `course`, as it was saved. Return the index first."""
    course = course or shipped_folder()
    names = [name for name in notebooks_in(course) if solutions or len(name.parts) == 1]
    if not names:
        raise CgtError(f"There are no notebooks in {course}.")
    if not solutions and (left := [*site.glob("solutions/*.html"), *site.glob("demos/*.html")]):
        raise CgtError(f"{left[0].parent} still holds answers. Remove it, or choose a new folder.")
    names.sort(key=lambda name: name != Path("index.ipynb"))
    exported = {name.as_posix() for name in names}
    pages = {site / n.with_suffix(".html"): _page(course, n.as_posix(), exported) for n in names}
    for file, page in pages.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(page, "utf-8")
    colours = HtmlFormatter().get_style_defs(".highlight")
    (site / "course.css").write_text(f"{colours}\n{STYLE.read_text('utf-8')}", "utf-8")
    return list(pages)


def _page(course: Path, name: str, exported: set[str]) -> str:
    try:
        cells = json.loads((course / name).read_bytes())["cells"]
        body = "\n".join(piece for cell in cells for piece in _cell(cell))
    except (ValueError, LookupError, TypeError) as error:
        raise CgtError(f"{course / name} cannot be read as a notebook: {error}") from None
    folder = posixpath.dirname(name)

    def relink(link: re.Match[str]) -> str:
        """Point a link at the exported page, or leave only its words if there is none."""
        if posixpath.normpath(posixpath.join(folder, link[1])) not in exported:
            return link[3]
        return f'<a href="{link[1].removesuffix(".ipynb")}.html{link[2] or ""}">{link[3]}</a>'

    root, file = (".." if folder else "."), posixpath.basename(name)
    others = {"Contents": "index.ipynb", "Lesson": file}
    others |= {"Solutions": f"solutions/{file}", "Slides": f"demos/{file}"}
    links = "".join(
        f'<a href="{root}/{escape(to)}">{label}</a>'
        for label, to in others.items()
        if to in exported and to != name
    )
    heading = re.search(r"<h1[^>]*>(.*?)</h1>", body)
    return PAGE.format(
        title=_words(heading[1]) if heading else escape(name),
        root=root,
        navigation=LINK.sub(relink, links) + f"<span>{STILL}</span>",
        body=LINK.sub(relink, body),
    )


def _cell(cell: dict[str, Any]) -> Iterator[str]:
    source, metadata = "".join(cell["source"]), cell["metadata"]
    if cell["cell_type"] == "markdown":
        for name, picture in cell.get("attachments", {}).items():
            for kind, content in picture.items():
                source = source.replace(f"attachment:{name}", f"data:{kind};base64,{content}")
        is_note = metadata.get("slideshow", {}).get("slide_type") == "notes"
        yield f"<aside>{_prose(source)}</aside>" if is_note else _prose(source)
    elif cell["cell_type"] == "code":
        if source and not metadata.get("jupyter", {}).get("source_hidden"):
            yield highlight(source, PythonLexer(), HtmlFormatter())
        for output in cell["outputs"]:
            yield f'<div class="output">{_output(output)}</div>'


def _output(output: dict[str, Any]) -> str:
    if output["output_type"] == "error":
        return f'<pre class="error">{escape(output["ename"])}: {escape(output["evalue"])}</pre>'
    data = {k: "".join(v) for k, v in output.get("data", {}).items() if not k.endswith("json")}
    text = escape(data.get("text/plain") or "".join(output.get("text", "")))
    if "text/html" in data:
        return data["text/html"]
    if "image/png" in data:
        width = output["metadata"].get("image/png", {}).get("width")
        size = f' width="{int(width)}"' if width else ""
        return f'<img src="data:image/png;base64,{data["image/png"].strip()}" alt="{text}"{size}>'
    if written := data.get("text/markdown") or data.get("text/latex"):
        return _prose(written)
    return f"<pre>{text}</pre>"


def _prose(markdown: str) -> str:
    """Render Markdown as JupyterLab does, setting the maths aside first: it is full of bars."""
    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if not (latex := found["block"] or found["inline"]):
            return found[0]
        formulas.append(_maths(latex, "block" if found["block"] else "inline"))
        return f"@@{len(formulas) - 1}@@"

    def with_anchor(heading: re.Match[str]) -> str:
        anchor = _words(heading[2]).replace(" ", "-")
        return f'<h{heading[1]} id="{anchor}">{heading[2]}</h'

    page = str(MARKDOWN(MATHS.sub(set_aside, markdown)))
    page = re.sub(r"@@(\d+)@@", lambda place: formulas[int(place[1])], page)
    return re.sub(r"<h(\d)>(.*?)</h", with_anchor, page)


def _maths(latex: str, display: str) -> str:
    """Return MathML, which browsers set by themselves, or else the formula as it was typed."""
    try:
        formula = convert_to_element(latex, display=display)
    except Exception:  # The converter's errors share no narrower base.
        return f"<code>{escape(latex)}</code>"
    for part in formula.iter():  # Its symbols come as entities, but a typed "<" comes as it is.
        part.text = part.text and unescape(part.text)
        if part.tag == "mo" and part.text in SYMBOLS:  # Here they are values, not operators.
            part.tag, part.text, part.attrib = "mi", SYMBOLS[part.text], {"mathvariant": "normal"}
    return tostring(formula, encoding="unicode")


def _words(html: str) -> str:
    return re.sub(r"<[^>]*>", "", html)
