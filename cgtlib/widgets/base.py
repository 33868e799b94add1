"""What every widget shares: a still picture, one drawing at a time, and errors shown in place."""

import io
import textwrap
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from matplotlib.figure import Figure

from cgtlib.core import CgtError
from cgtlib.core.search import meter
from cgtlib.pictures.render import PIXELS_PER_INCH, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch

# JupyterLab may run callbacks on a thread of their own, and matplotlib is not thread-safe.
# Drawing shares the search's lock: each calls the other, so two locks could deadlock.
DRAWING = meter.lock
SHARPNESS = 1.5  # Dots of a still picture to a pixel of the screen.


def front_end(*names: str) -> str:
    """Return the text of these files from the front_end folder, one after another."""
    folder = Path(__file__).with_name("front_end")
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def image(figure: Figure) -> dict[str, Any]:
    """Return what a front end needs to show a figure: its SVG, and its size in pixels."""
    with DRAWING:
        if isinstance(figure, Drawing):
            return {"svg": figure.svg(), "size": figure.pixels}
        file = io.StringIO()
        figure.savefig(file, format="svg")
    width, height = figure.get_size_inches() * PIXELS_PER_INCH
    return {"svg": file.getvalue(), "size": (round(width), round(height))}


def png(figure: Figure) -> bytes:
    with DRAWING:
        if isinstance(figure, Drawing):
            return figure.png()
        file = io.BytesIO()
        figure.savefig(file, format="png", dpi=SHARPNESS * PIXELS_PER_INCH)
    return file.getvalue()


def notice(message: str) -> Figure:
    """Return a figure that holds only a message."""
    lines = [part for line in message.splitlines() for part in textwrap.wrap(line[:400], 70)][:12]
    sketch = Sketch(frame=Box(0, 0.2 - 0.42 * len(lines), 12.8, 0.3))
    for n, line in enumerate(lines):
        sketch.piece().text((0, -0.42 * n), line, align="left", room=12.8)
    return render(sketch, message)


@contextmanager
def reporting(show: Callable[[str], object]) -> Iterator[None]:
    """Pass any error to `show`. A refusal ends there; a bug goes on to fail whoever called."""
    try:
        with DRAWING:
            yield
    except CgtError as refusal:
        show(str(refusal))
    except KeyboardInterrupt:
        show("The search was interrupted.")
        raise
    except Exception as bug:
        show(f"{type(bug).__name__}: {bug}")
        raise


class Still:
    """A widget that leaves a picture behind, for readers who have no kernel."""

    model_id: Any

    def still(self) -> bytes:
        """Return a PNG of what the widget shows."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        still = self.still()
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        data = {
            "text/plain": repr(self),
            "image/png": b64encode(still).decode(),
            "application/vnd.jupyter.widget-view+json": view,
        }
        dots_across = int.from_bytes(still[16:20])  # Where the PNG header keeps the width.
        return data, {"image/png": {"width": round(dots_across / SHARPNESS)}}


class Screen(anywidget.AnyWidget):
    """A front end that shows `view`, and reports what is done to it as a call of `act`."""

    _css = front_end("widgets.css")
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, owner_acts: Callable[..., None] | None = None) -> None:
        super().__init__()
        self._owner_acts = owner_acts
        self.on_msg(lambda _, message, buffers: self.act(**message))

    def act(self, action: str, **details: Any) -> None:
        """Hand the action on to the widget of which this is a part."""
        assert self._owner_acts
        self._owner_acts(action, **details)

    def show(self, **view: Any) -> None:
        self.view = {**view, "redraws": self.view.get("redraws", 0) + 1}

    def close(self) -> None:
        if self.comm:
            self.layout.close()
        super().close()

    def is_current(self, details: dict[str, Any]) -> bool:
        """Return whether a click was made on the present picture, and not on one since replaced."""
        return bool(details.pop("seen", None) in (None, self.view["redraws"]))
