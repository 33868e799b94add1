"""Markdown, formulas and pictures as HTML that runs no script."""

import io
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from html import escape, unescape
from secrets import token_hex

import mistune
import nh3
from PIL import Image, ImageChops, ImageOps

from cgtcourse.formulas import maths

# Code and escaped characters match first, so that a dollar sign in them starts no formula.
MATHS = re.compile(
    r"(?P<code>`+).+?(?P=code)|\\[\\$]|\$\$(?P<block>.+?)\$\$|\$(?P<inline>(?:\\.|[^$\\])+?)\$"
    r"|(?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})",
    re.DOTALL,
)
# Like JupyterLab, it lets all HTML and every address through, to be `cleaned` afterwards.
MARKDOWN = mistune.create_markdown(
    renderer=mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True),
    plugins=["table", "strikethrough"],
)
MATHML = {
    "math", "menclose", "mfrac", "mi", "mn", "mo", "mover", "mpadded", "mphantom", "mroot", "mrow",
    "mspace", "msqrt", "mstyle", "msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr",
    "munder", "munderover",
}  # fmt: skip
LAYOUT = {
    "accent", "columnalign", "columnspacing", "depth", "display", "displaystyle", "fence", "form",
    "height", "linethickness", "lspace", "mathcolor", "mathsize", "mathvariant", "maxsize",
    "minsize", "movablelimits", "notation", "rowspacing", "rspace", "scriptlevel", "stretchy",
    "width",
}  # fmt: skip
PHONE = 340  # Pixels. A narrower figure fits any screen.


def prose(markdown: str, *, spelt: bool = False) -> str:
    """Render Markdown as JupyterLab does, setting the maths aside first: it is full of bars.

    If they are `spelt`, the formulas still read rightly when their tags are taken away.
    """
    formulas, token = list[str](), token_hex(8)

    def set_aside(found: re.Match[str]) -> str:
        if not (latex := found["block"] or found["environment"] or found["inline"]):
            return found[0]
        latex = re.sub(r"\\(?:begin|end)\{equation\*?\}", "", latex)
        latex = re.sub(r"(\\(?:begin|end))\{(?:align|aligned|gather)\*?\}", r"\1{align*}", latex)
        formulas.append(maths(latex, "inline" if found["inline"] else "block", spelt))
        return f"@{token}-{len(formulas) - 1}@"

    def with_anchor(heading: re.Match[str]) -> str:
        anchor = words(heading[2]).replace(" ", "-")
        return f'<h{heading[1]} id="{anchor}">{heading[2]}</h'

    page = str(MARKDOWN(MATHS.sub(set_aside, markdown)))
    page = re.sub(rf"@{token}-(\d+)@", lambda place: formulas[int(place[1])], page)
    return re.sub(r"<h(\d)>(.*?)</h", with_anchor, page)


def picture(kind: str, content: str, alt: str, width: float | None, trim: bool) -> str:
    """Return an image. If its `width` is known, a tap enlarges it, and `trim` cuts empty sides."""
    size = ""
    if width:
        if trim and kind == "image/png" and width > PHONE:
            content, width = _trimmed(content, width)
        size = f' width="{width:.0f}" tabindex="-1"'
    return f'<img src="{data_address(kind, content)}" alt="{escape(alt)}"{size}>'


def data_address(kind: str, content: str) -> str:
    """Return the address of a picture as a notebook stores it: in base 64, or SVG as text."""
    content = b64encode(content.encode()).decode() if "<" in content else "".join(content.split())
    return escape(f"data:{kind};base64,{content}")


def _trimmed(png: str, width: float) -> tuple[str, float]:
    with suppress(OSError, ValueError):  # A damaged picture is left for the browser to show.
        whole = Image.open(io.BytesIO(b64decode(png)))
        colours = whole.convert("RGBA")
        ink = ImageChops.multiply(ImageOps.invert(colours.convert("L")), colours.getchannel("A"))
        if (box := ink.getbbox()) and box[2] - box[0] < 0.85 * whole.width:
            part = whole.crop((max(box[0] - 8, 0), 0, min(box[2] + 8, whole.width), whole.height))
            part.save(file := io.BytesIO(), "PNG")
            return b64encode(file.getvalue()).decode(), width * part.width / whole.width
    return png, width


def cleaned(html: str, relink: Callable[[str], str | None]) -> str:
    """Remove whatever could run. `relink` turns each local address into another, or into None."""

    def kept(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "style":
            return None if re.search(r"url|image|\\", value, re.IGNORECASE) else value
        if attribute not in ("href", "src") or re.match("#|https?:|mailto:", value):
            return value
        return value if tag == "img" and value.startswith("data:image/") else relink(value)

    attributes = nh3.ALLOWED_ATTRIBUTES | dict.fromkeys(MATHML, LAYOUT)
    attributes["img"] = attributes["img"] | {"tabindex"}
    return nh3.clean(
        html,
        tags=nh3.ALLOWED_TAGS | MATHML,
        attributes=attributes | {"*": {"class", "id", "style", "title"}, "details": {"open"}},
        attribute_filter=kept,
        url_schemes={"data", "http", "https", "mailto"},
        link_rel=None,
    )


def words(html: str) -> str:
    return re.sub(r"<[^>]*>", "", html)


def as_text(html: str) -> str:
    r"""Return rendered prose as plain text, with a line for each paragraph, item or row.

    >>> print(as_text(prose("So\n$-x^2 < \\frac{a+1}{2}$.\n\n- *Yes*", spelt=True)))
    So −x^2 < (a + 1)/2.
    Yes
    """
    lines = []
    for piece in re.split(r"<(?:p|li|tr|br|h\d)\b[^>]*>|(?=<pre>)", html):
        text = unescape(words(re.sub(r"</t[dh]>\s*(?=<t)", " | ", piece)))
        lines.append(text.rstrip() if piece.startswith("<pre>") else " ".join(text.split()))
    return "\n".join(filter(None, lines))
