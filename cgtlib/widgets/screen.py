"""What every widget shares: its script, its pictures, a still, and errors shown in place."""

import json
import os
import re
import sys
import textwrap
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from cgtlib.core import CgtError, Move, Player
from cgtlib.pictures.render import DRAWING as DRAWING
from cgtlib.pictures.render import Drawing, Mark, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.widgets import cells

BUILDING = "CGTLIB_BUILDING"  # Set in the environment of a kernel whose outputs are to be kept.
FRONT_END = Path(__file__).with_name("front_end")
IMPORT = re.compile(r'\bfrom "(\.[^"]+\.js)";')


def front_end(entry: str | Path) -> str:
    """Return a widget's script: a module of `FRONT_END`, all that it imports, and their loader.

    A module's style sheet, if it has one, is the .css file of the same name.
    """
    modules: dict[Path, dict[str, Any]] = {}

    def add(file: Path) -> int:
        if file not in modules:
            script, sheet = _lean(file), file.with_suffix(".css")
            imports = {path: add((file.parent / path).resolve()) for path in IMPORT.findall(script)}
            style = _lean(sheet) if sheet.exists() else ""
            modules[file] = {"script": script, "style": style, "imports": imports}
        return list(modules).index(file)

    add((FRONT_END / entry).resolve())
    listed = json.dumps(list(modules.values()), ensure_ascii=False)
    return f"{_lean(FRONT_END / 'loader.js')}\nexport default load({listed});"


def _lean(file: Path) -> str:
    """Return a file without indents or lines of comment, since every widget carries a copy."""
    lines = map(str.strip, file.read_text(encoding="utf-8").splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("//"))


def clickable(figure: Drawing, player: Player, moves: Sequence[Move]) -> dict[str, Any]:
    """Return the `moves` and `theirs` with which stage.js lets a player pick one of these moves."""
    marks = figure.marks
    mine = {mark.label: pieces(mark) for mark in marks if mark.player is player}
    theirs = [(*mark.via, mark.target)[0] for mark in marks if mark.player is not player]
    return {
        "moves": [{"phrase": str(move), **mine.get(move.label, {})} for move in moves],
        "theirs": list(dict.fromkeys(theirs)),
    }


def pieces(mark: Mark) -> dict[str, Any]:
    """Return the ids of what a move clicks, removes and adds."""
    via = {"via": mark.via} if mark.via else {}
    return {**via, "target": mark.target, "drops": mark.drops, "shows": mark.shows}


def image(figure: Drawing) -> dict[str, Any]:
    """Return what a front end needs to show a drawing: its SVG, and its size in pixels."""
    return {"svg": figure.svg(), "size": figure.pixels}


def notice(message: str) -> Drawing:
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

    def still(self) -> Drawing:
        """Return a drawing of what the widget shows."""
        raise NotImplementedError

    def still_bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Return the still by its MIME type, and its metadata. Only a build paints a PNG."""
        with DRAWING:
            still = self.still()
            if os.environ.get(BUILDING):
                return still._repr_mimebundle_()
            # A notebook that is not trusted shows no SVG output, but does show such an image.
            address = f"data:image/svg+xml;base64,{b64encode(still.svg().encode()).decode()}"
        alt = escape(repr(self))
        return {"text/html": f'<img src="{address}" alt="{alt}" width="{still.pixels[0]}">'}, {}

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        cells.note_shown(self)
        still, metadata = self.still_bundle()
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        live = {"application/vnd.jupyter.widget-view+json": view}
        return {**still, "text/plain": repr(self), **live}, metadata


class Screen(anywidget.AnyWidget):
    """A front end that shows `view`, and reports what is done to it as a call of `act`."""

    view = traitlets.Dict().tag(sync=True)

    def __init__(self, owner_acts: Callable[..., None] | None = None) -> None:
        super().__init__(_dom_classes=["cgt-screen"])
        self._owner_acts = owner_acts
        self.on_msg(lambda _, message, buffers: self.act(**message))

    def act(self, action: str, **details: Any) -> None:
        """Hand the action on to the widget of which this is a part."""
        assert self._owner_acts
        self._owner_acts(action, **details)

    def show(self, **view: Any) -> None:
        self.view = {**view, "redraws": self.view.get("redraws", 0) + 1}
        # A thread sends it, and would crawl if Python worked on. A kernel's flush waits for it.
        sys.stdout.flush()

    def close(self) -> None:
        if self.comm:
            cells.close_parts(self)
        super().close()

    def is_current(self, details: dict[str, Any]) -> bool:
        """Return whether a click was made on the present picture, and not on one since replaced."""
        return bool(details.pop("seen", None) in (None, self.view["redraws"]))
