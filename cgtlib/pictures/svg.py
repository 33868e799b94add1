"""The painter of live frames: a sketch as SVG, in plain Python. Its lettering stays text."""

from html import escape
from itertools import islice

from cgtlib.pictures.letters import measured
from cgtlib.pictures.palette import FONT, PAPER, THINNEST
from cgtlib.pictures.paths import POINTS_IN, Box
from cgtlib.pictures.sketch import Piece, Shape

# Verdana, which Windows and macOS have, is nearly as wide as DejaVu Sans.
FAMILY = ", ".join([FONT[0], "Verdana", *FONT[1:], "sans-serif"])


def svg(pieces: dict[Piece, str], view: Box, width: float, pixels: tuple[int, int]) -> str:
    """Return `view` as an `<svg>` that is `width` points wide, with a named group for each piece.

    A hidden piece is transparent. Each group begins with a path, of which a board makes a target.
    """
    scale = width / view.width
    origin = -view.left * scale, view.top * scale
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels[0]}" height="{pixels[1]}" '
        f'viewBox="0 0 {width:.2f} {view.height * scale:.2f}" font-family="{FAMILY}" '
        f'stroke-linejoin="round" text-rendering="geometricPrecision">'
        f'<rect width="100%" height="100%" fill="{PAPER}"/>'
    ]
    for piece, name in pieces.items():
        parts.append(f'<g id="{name}" opacity="0">' if piece.hidden else f'<g id="{name}">')
        for n, shape in enumerate(piece.shapes):
            placed = shape._replace(path=shape.path.moved(origin, scale, -scale))
            if not shape.text:
                parts.append(_path(placed, scale))
                continue
            if n == 0:
                parts.append(_path(placed._replace(fill="transparent"), scale))
            parts.append(_text(placed))
        parts.append("</g>")
    return "".join([*parts, "</svg>"])


def _path(shape: Shape, scale: float) -> str:
    points = (f"{x:.2f} {y:.2f}" for x, y in shape.path.points)
    steps = "".join(step + " ".join(islice(points, POINTS_IN[step])) for step in shape.path.steps)
    pen = ""
    if shape.edge:
        width = max(shape.width * scale, THINNEST)
        pen = f' stroke="{escape(shape.edge)}" stroke-width="{width:.2f}" stroke-linecap="round"'
        if shape.dashes:
            on, off = shape.dashes
            pen += f' stroke-dasharray="{on * scale:.2f} {off * scale:.2f}"'
    return f'<path d="{steps}" fill="{escape(shape.fill or "none")}"{pen}/>'


def _text(shape: Shape) -> str:
    """Return lettering that fills its box, even in a browser that sets it in another font."""
    line, box = measured(shape.text, shape.bold), shape.path.box
    size = box.width / (line.ink.width or 1)
    x, y = box.left + size * (line.advance / 2 - line.ink.left), box.top + size * line.ink.bottom
    more = ' font-weight="bold"' * shape.bold
    if line.is_exact and len(line.text) > 1:
        more += f' textLength="{size * line.advance:.2f}" lengthAdjust="spacingAndGlyphs"'
    return (
        f'<text x="{x:.2f}" y="{y:.2f}" font-size="{size:.2f}" text-anchor="middle"{more} '
        f'fill="{escape(shape.fill or "none")}" xml:space="preserve">{escape(line.text)}</text>'
    )
