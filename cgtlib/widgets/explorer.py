"""`explore`: sliders and other controls on any figure."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import prod
from typing import Any, cast

import ipywidgets

from cgtlib.core import CgtError, Position
from cgtlib.pictures.positions import position
from cgtlib.pictures.render import HAS_MATPLOTLIB, Drawing, Plain, matplotlib_painter
from cgtlib.widgets.board import Board
from cgtlib.widgets.controls import Control, label, offer
from cgtlib.widgets.screen import DRAWING, Screen, Still, front_end, image, notice, reporting

ENOUGH = 4  # Settings that a reader sees, counting the first, before an `ending` appears.


class Frame(Screen):
    """A figure with a caption, which changes without flicker and never shrinks."""

    _esm = front_end("explorer.js")


class Explorer(Still, ipywidgets.VBox):  # type: ignore[misc]
    """Controls above the figure that they redraw. `explore` makes one."""

    def __init__(
        self,
        function: Callable[..., object],
        asked: Mapping[str, object],
        start: Mapping[str, object],
        labels: Mapping[str, str],
        ending: str = "",
    ) -> None:
        self.ending = ending
        self._explored_at: int | None = None
        self._tried: set[str] = set()
        self.function, self._asked = function, asked
        self.controls: dict[str, Control] = {}
        self._drawn: Drawing | None = None
        self.board: Board | None = None
        self.caption = self.error = ""
        self._adjusting = False
        self._starts = {**_defaults(function), **start}
        self._refuse_unknown([*start, *labels])
        # A control that depends on others comes after them, with one setting until they are read.
        for name in sorted(asked, key=lambda name: callable(asked[name])):
            first = offer(name, (0, 0) if callable(asked[name]) else asked[name])
            self.controls[name] = Control(name, labels.get(name, name.replace("_", " ")), first)
        self.picture, self._panel = Frame(), ipywidgets.Box()
        super().__init__([self._panel, self.picture])
        self._panel.add_class("cgt-controls")
        self.add_class("cgt-explore")
        for name, control in self.controls.items():
            for other in _needs(asked[name]):
                if other not in asked:
                    raise CgtError(
                        f"The control {name} depends on {other}, which is not a control."
                    )
            if not callable(asked[name]):
                if name in start:
                    self._choose(name, start[name])
                elif control.offered.kind not in ("tick", "text"):
                    self._go_to_start(name)
        self._lay_out()
        # Only what a reader can retype is allowed to be wrong at the start.
        if any(control.offered.kind == "text" for control in self.controls.values()):
            self._redraw()
        else:
            self._draw()

    def _lay_out(self) -> None:
        """Show the controls in the order asked for, and listen to any that are new."""
        widgets = [self.controls[name].widget for name in self._asked]
        for widget in widgets:
            if widget not in self._panel.children:
                widget.observe(self._redraw, "value")
        self._panel.children = widgets

    def _go_to_start(self, name: str) -> None:
        if self._starts.get(name) is not None:
            self.controls[name].choose(self._starts[name])

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """Move controls without a redraw for each."""
        was, self._adjusting = self._adjusting, True
        try:
            yield
        finally:
            self._adjusting = was

    @property
    def values(self) -> dict[str, Any]:
        """The setting of each control."""
        return {name: control.setting for name, control in self.controls.items()}

    @property
    def figure(self) -> Any:
        """The figure on show, which is matplotlib's wherever that is installed."""
        return getattr(self._drawn, "figure", self._drawn) if HAS_MATPLOTLIB else self._drawn

    def choices(self, name: str) -> Sequence[Any]:
        """Return every setting that a control now offers."""
        offered = self.controls[name].offered
        return [False, True] if offered.kind == "tick" else offered.settings

    def set(self, **settings: object) -> None:
        """Move the controls as a learner would, and redraw once."""
        self._refuse_unknown(list(settings))
        with DRAWING:
            with self._quietly():
                for name in self.controls:
                    if name in settings:
                        if callable(self._asked[name]):
                            self._follow()
                        self._choose(name, settings[name])
            self._redraw()

    def _refuse_unknown(self, names: list[str]) -> None:
        if unknown := [name for name in names if name not in self._asked]:
            raise CgtError(f"There is no control called {unknown[0]}.")

    def _choose(self, name: str, setting: object) -> None:
        if not self.controls[name].choose(setting):
            raise CgtError(f"{label(setting)} is not a setting of the control {name}.")

    def _follow(self) -> None:
        """Bring up to date each control that depends on others."""
        with self._quietly():
            for name, control in self.controls.items():
                if callable(asked := self._asked[name]):
                    offered = asked(**{other: self.values[other] for other in _needs(asked)})
                    if control.reoffer(offer(name, offered)):
                        self._go_to_start(name)
                        self._lay_out()

    def _redraw(self, _: object = None) -> None:
        # Drawing here, before the kernel goes idle, is what prevents a backlog: ipywidgets
        # sends one change at a time, and merges those that are made meanwhile.
        with reporting(self._show_error):
            if not self._adjusting:
                self.picture.send({"replacing": self.picture.view.get("redraws", 0)})
                self._draw()

    def _draw(self) -> None:
        with DRAWING:
            self._follow()
            result = self.function(**self.values)
            shown, caption = result, getattr(result, "caption", "")
            if isinstance(result, tuple) and len(result) == 2:
                shown, caption = result
            if isinstance(shown, Position):
                shown = position(shown)
            self._drawn = None if isinstance(shown, Board) else _drawing(shown)
            self.caption, self.error = str(caption), ""
            self._seat(shown if isinstance(shown, Board) else None)
            self._show(image(self._drawn) if self._drawn else None)

    def _seat(self, board: Board | None) -> None:
        """Show this board's game, on the board that is already on screen if there is one."""
        if board and self.board:
            self.board.take_over(board)
        elif board or self.board:
            old, self.board = self.board, board
            self.children = [self._panel, *([board] if board else []), self.picture]
            if old:
                old.close()

    def _show_error(self, message: str) -> None:
        self.error = message
        self._show(self.picture.view.get("image"))

    def _show(self, shown: dict[str, Any] | None) -> None:
        settings = {name: label(setting) for name, setting in self.values.items()}
        if self.ending and not self.error and len(self._tried) < ENOUGH:
            self._tried.add(repr([control.widget.value for control in self.controls.values()]))
        self.picture.show(
            image=shown,
            alt=repr(self),
            caption=self.caption,
            error=self.error,
            settings=settings,
            ending=self.ending if self._explored else "",
        )

    @property
    def _explored(self) -> bool:
        """Whether the reader has tried enough settings to be told what they show."""
        if self._explored_at is None:
            typed = any(control.offered.kind == "text" for control in self.controls.values())
            offered = prod(len(self.choices(name)) for name in self.controls)
            self._explored_at = ENOUGH if typed else min(ENOUGH, offered)
        return len(self._tried) >= self._explored_at

    def still(self) -> Drawing:
        if self.board and not self.error:
            return self.board.still()
        return self._drawn if self._drawn and not self.error else notice(self.error)

    def __repr__(self) -> str:
        settings = ", ".join(f"{name} = {label(x)}" for name, x in self.values.items())
        shown = self.error or f"{self.board or self._drawn!r} {self.caption}".strip()
        return f"Controls at {settings}: {shown}"


def _drawing(shown: object) -> Drawing:
    """Return what to show for a figure. One that matplotlib has had a hand in is painted by it."""
    if isinstance(shown, Plain):
        if "figure" not in vars(shown):
            return shown
        shown = shown.figure
    if HAS_MATPLOTLIB and isinstance(shown, matplotlib_painter().Figure):
        return cast(Drawing, matplotlib_painter().Foreign(shown))
    raise CgtError(
        "The function given to explore should return a figure, a position or a "
        f"board, not {label(shown)}."
    )


def _needs(asked: object) -> list[str]:
    """Return the names of the controls on which this one depends."""
    return list(inspect.signature(asked).parameters) if callable(asked) else []


def _defaults(function: Callable[..., object]) -> dict[str, object]:
    parameters = inspect.signature(function).parameters.values()
    return {p.name: p.default for p in parameters if p.default is not p.empty}


def explore(figure: Callable[..., object], /, **controls: Any) -> Explorer:
    """Put controls on a figure: `figure` is called with their settings whenever one changes.

    | Control | Gives |
    | --- | --- |
    | `n=(0, 5)`, `n=(0, 10, 2)` | a slider of whole numbers |
    | `t=(0, 3, "1/4")` | a slider of exact fractions |
    | `g=[...]`, `g={"label": ...}` | a choice |
    | `show=True` | a tick box |
    | `text="{0 | 1}"` | a text box |
    | `k=lambda n: (0, n)` | a control that depends on others |

    `figure` returns a matplotlib figure, a position or a board, alone or paired with a caption.
    A slider starts at the function's default, or else at its low end. `start={"n": 3}` starts
    it elsewhere, and `labels={"n": "copies"}` renames it on screen. `ending="..."` is written
    below the figure only once the reader has tried three more settings, or all that there are.

    >>> from cgtlib import Nim
    >>> heaps = explore(lambda n: (Nim(n, 2), f"Worth {Nim(n, 2).value}."), n=(0, 5))
    >>> heaps.set(n=3)
    >>> heaps.caption
    'Worth ∗.'
    """
    if not callable(figure):
        raise CgtError(
            "explore takes the function that draws, not its result: explore(f, n=(0, 5))."
        )
    start = controls.pop("start") if isinstance(controls.get("start"), Mapping) else {}
    labels = controls.pop("labels") if isinstance(controls.get("labels"), Mapping) else {}
    is_control = "ending" in inspect.signature(figure).parameters
    ending = "" if is_control else str(controls.pop("ending", ""))
    try:
        inspect.signature(figure).bind(**controls)
    except TypeError as misfit:
        raise CgtError(f"The controls do not fit the function: {misfit}.") from None
    return Explorer(figure, controls, start, labels, ending)
