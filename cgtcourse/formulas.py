"""LaTeX as MathML. A live page's worker uses this too, so it needs only plain Python."""

from html import escape, unescape
from itertools import pairwise
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

SYMBOLS = {"*": "∗"} | {symbol: symbol for symbol in "∗↑↓⇑⇓/"}
SIGNS = {"−", "+", "±", "∓"}
CLOSING = {")", "]", "}", "⟩", "⌋", "⌉", "!", "′", "…", "⋯"}  # What can end a term.
SPACED = SIGNS | set("=<>≤≥≠≡×·⋅→∣∥‖⊕")
# The sign that stands, in a line of text, before each piece of a formula that is not set in a line.
UNSEEN = {"mfrac": ("", "/"), "msup": ("", "^"), "msub": ("", "_"), "msubsup": ("", "_", "^")}


def maths(latex: str, display: str = "inline", spelt: bool = False) -> str:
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
