"""Markdown, formulas and pictures as HTML that runs no script."""

import io
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from html import escape, unescape
from itertools import pairwise
from secrets import token_hex
from xml.etree.ElementTree import Element, tostring

import mistune
import nh3
from latex2mathml.converter import convert_to_element
from PIL import Image, ImageChops, ImageOps

# Code and escaped characters match first, so that a dollar sign in them starts no formula.
MATHS = re.compile(
    r"(?P<code>`+).+?(?P=code)|\\[\\$]|\$\$(?P<block>.+?)\$\$|\$(?P<inline>(?:\\.|[^$\\])+?)\$"
    r"|(?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})",
    re.DOTALL,
)
SYMBOLS = {"*": "∗"} | {symbol: symbol for symbol in "∗↑↓⇑⇓/"}
SIGNS = {"−", "+", "±", "∓"}
CLOSING = {")", "]", "}", "⟩", "⌋", "⌉", "!", "′", "…", "⋯"}  # What can end a term.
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
SPACED = SIGNS | set("=<>≤≥≠≡×·⋅→∣∥‖⊕")
# The sign that stands, in a line of text, before each piece of a formula that is not set in a line.
UNSEEN = {"mfrac": ("", "/"), "msup": ("", "^"), "msub": ("", "_"), "msubsup": ("", "_", "^")}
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
        formulas.append(_maths(latex, "inline" if found["inline"] else "block", spelt))
        return f"@{token}-{len(formulas) - 1}@"

    def with_anchor(heading: re.Match[str]) -> str:
        anchor = words(heading[2]).replace(" ", "-")
        return f'<h{heading[1]} id="{anchor}">{heading[2]}</h'

    page = str(MARKDOWN(MATHS.sub(set_aside, markdown)))
    page = re.sub(rf"@{token}-(\d+)@", lambda place: formulas[int(place[1])], page)
    return re.sub(r"<h(\d)>(.*?)</h", with_anchor, page)


def picture(kind: str, content: str, alt: str, width: float | None = None) -> str:
    """Return an image. One whose `width` is known loses its empty sides, and a tap enlarges it."""
    size = ""
    if width:
        if kind == "image/png" and width > PHONE:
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


def _maths(latex: str, display: str, spelt: bool) -> str:
    """Return MathML, which browsers set by themselves, or else the formula as it was typed."""
    try:
        formula = convert_to_element(latex, display=display)
    except Exception:  # The converter's errors share no narrower base.
        return f"<code>{escape(latex)}</code>"
    for part in formula.iter():  # Its symbols come as entities, but a typed "<" comes as it is.
        part.text = part.text and unescape(part.text)
        if part.tag == "mo" and part.text in SYMBOLS:  # None is spaced as an operator.
            part.tag, part.text, part.attrib = "mi", SYMBOLS[part.text], {"mathvariant": "normal"}
        elif part.tag == "mi" and part.text in SIGNS:
            part.tag = "mo"
        elif part.tag in ("mi", "mn", "mo", "mtext") and len(part):
            _regroup(part)
    for row in formula.iter():
        _close_up_signs(row)
    for part in [*formula.iter()] if spelt else []:
        _spell(part)
    return tostring(formula, encoding="unicode")


def _regroup(token: Element) -> None:
    r"""Make a row of a token that holds elements, as `\mathrel{…}` gives. A token may hold none."""
    for inner in token.iterfind(".//mo"):
        inner.attrib |= {"lspace": "0", "rspace": "0"}
    token.insert(0, Element("mspace", width=token.get("lspace", "0.278em")))
    token.append(Element("mspace", width=token.get("rspace", "0.278em")))
    token.tag, token.attrib = "mrow", {"class": "relation"}


def _close_up_signs(row: Element) -> None:
    """Set a sign close to its number unless it follows a term, as TeX does and browsers do not."""
    follows_term, braces = False, 0
    for part in row:
        if part.tag == "mo":
            if part.text in SIGNS and not follows_term:
                part.attrib |= {"form": "prefix", "lspace": "0", "rspace": "0"}
            braces += (part.text == "{") - (part.text == "}")
            # In braces a plain bar parts the options. Elsewhere it ends a term, as in |x| − 1.
            follows_term = part.text in CLOSING or (part.text == "|" and not braces)
        elif part.tag != "mspace":
            follows_term = part.get("class") != "relation"


def _spell(part: Element) -> None:
    """Add, unseen, the signs and spaces that a formula needs in one line of text.

    JupyterLab takes the tags from the MathML in a saved output, and would make 12 of a half.
    """
    if part.tag == "msqrt":
        part[:] = [_unseen("√("), *part, _unseen(")")]
    signs = ("", " choose ") if part.get("linethickness") == "0" else UNSEEN.get(part.tag, ())
    for n, (piece, sign) in enumerate(zip([*part], signs, strict=False)):
        several = sum(bool(token.text) for token in piece.iter()) > 1
        bracketed = several and (sign or part.tag == "mfrac")
        if sign or bracketed:
            part[n] = row = Element("mrow")
            row.extend([_unseen(sign + "(" * bool(bracketed)), piece])
            row.extend([_unseen(")")] if bracketed else [])
    for left, right in pairwise(part):
        apart = left.tag in ("mtd", "mtr") or (left.tag == "mn" and [*right.iter("mfrac")])
        if apart or left.text == "," or _is_spaced(left) or _is_spaced(right):
            left.tail = " "


def _unseen(text: str) -> Element:
    token = Element("mtext", style="display:none")
    token.text = text
    return token


def _is_spaced(token: Element) -> bool:
    return token.get("form") != "prefix" and token.text in SPACED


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
