"""`pad`: draw a Hackenbush picture with the mouse, see what it is worth, and play it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

import ipywidgets

from cgtlib.core import WHO_WINS, CgtError, TooLarge, brief, budget
from cgtlib.matches.commentary import worth
from cgtlib.pictures.palette import GREY, INK, PAPER
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.rulesets.hackenbush.layout import Gardener
from cgtlib.rulesets.hackenbush.picture import PAINT, branch, ground
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.widgets import answer_file, cells
from cgtlib.widgets.board import Board, play
from cgtlib.widgets.hackenbush_pad.doodle import HEIGHT, WIDTH, Doodle, Spot
from cgtlib.widgets.screen import DRAWING, Screen, Still, front_end, image, reporting

Store = tuple[answer_file.AnswerFile, str]  # Where a pad's drawings are kept, and under what key.
QUICK = 400_000  # The search budget after each stroke, so that drawing never stalls for long.


class Paper(Screen):
    """The front end of a pad."""

    _esm = front_end(Path(__file__).with_name("pad.js"))


class Pad(Still, ipywidgets.VBox):  # type: ignore[misc]
    """A drawing pad. `pad` makes one, and every stroke arrives as a call of `act`."""

    def __init__(
        self,
        doodle: Doodle,
        colours: Sequence[str],
        values: bool | None,
        on_change: Callable[[str], object],
        store: Store | None = None,
    ) -> None:
        """With `values` None, the pad is part of an exercise, and says nothing of the picture."""
        self.doodle, self.colours, self.values = doodle, list(colours), values
        self.on_change = on_change
        self._file, self._key = store or (answer_file.AnswerFile(None), "")
        self.board: Board | None = None
        self.paper = Paper(self.act)
        super().__init__([self.paper])
        self.add_class("cgt-pad-box")
        self._redraw()

    @property
    def text(self) -> str:
        """The drawing as it is stored. `Hackenbush.from_text` reads it, unless it is empty."""
        return repr(self.doodle.placed) if self.doodle.branches else ""

    @property
    def position(self) -> Hackenbush:
        """The picture as it is now drawn."""
        return self.doodle.position

    @property
    def code(self) -> str:
        """One line of Python that makes the picture again."""
        return repr(self.position)

    def act(self, action: str, **details: Any) -> None:
        """Do what a stroke or a button asks for, and show the result."""
        with reporting(lambda message: self.paper.show(**self.paper.view | {"advice": message})):
            if not self.paper.is_current(details):
                return
            if action in ("refresh", "swap"):
                return self._fetch(swap=action == "swap")
            before = self.doodle.branches
            if action in ("add", "grow", "remove", "clear", "undo"):
                getattr(self.doodle, action)(**details)
            elif action == "recolour":
                # A branch that already has the chosen colour moves on to the next one.
                index, colour = details["index"], details["colour"]
                if self.doodle.branches[index].colour == colour:
                    colour = self.colours[(self.colours.index(colour) + 1) % len(self.colours)]
                self.doodle.recolour(index, colour)
            old = self.board
            values = False if self.values else None
            self.board = play(self.position, values=values) if action == "play" else None
            self.children = [self.paper, *([self.board] if self.board else [])]
            if old:
                old.close()
            try:
                if self.doodle.branches != before:
                    self.on_change(self.text)
            finally:  # A stroke that could not be stored is still drawn.
                self._redraw()

    def _fetch(self, swap: bool) -> None:
        """Show the drawing that a load has brought; or, to `swap`, one that a load displaced."""
        if swap and self._others:
            self.on_change(self._others[0])
        if self._file.drawings(self._key) not in ([], self._stored):
            branches = _restored(self._file.drawing(self._key), None).branches
            self.doodle.states += [branches] if branches != self.doodle.branches else []
        elif not swap:
            return
        self._redraw()

    def _redraw(self) -> None:
        self._stored = self._file.drawings(self._key)
        self._others = [text for text in self._stored[:-1] if text]
        with DRAWING:
            picture = self.position
            self.verdict, labels = self._judge(picture)
            self.figure, pieces = _drawn(self.doodle, labels)
            view = self.figure.view
            self.paper.show(
                image=image(self.figure),
                extent=[view.left, view.right, view.bottom, view.top],
                dots=[WIDTH, HEIGHT],
                joints=list(self.doodle.joints),
                branches=[self.figure.ids[piece] for piece in pieces],
                falls=[picture.dropped_by(i) for i in picture.branches],
                colours=self.colours,
                verdict=self.verdict,
                code=self.code if picture.branches else "",
                undo=len(self.doodle.states) > 1,
                others=bool(self._others),
                bare=self.values is None,
                playing=self.board is not None,
            )

    def _judge(self, picture: Hackenbush) -> tuple[str, dict[float, str]]:
        """Return who wins, and each part's value by the place where it meets the ground."""
        if self.values is None or not picture.branches:
            return "", {}
        try:
            with budget(QUICK):
                outcome = picture.outcome
                if not self.values:
                    return f"{WHO_WINS[outcome]}.", {}
                labels: dict[float, str] = {}
                for part in sorted(picture.split(), key=lambda p: sorted(self._ends(p))):
                    at = round(mean(x for x, y in self._ends(part) if not y))
                    labels[at] = f"{labels[at]}, {worth(part)}" if at in labels else worth(part)
                return f"Worth {worth(picture)}. {WHO_WINS[outcome]}.", labels
        except TooLarge:
            return "This picture is too tangled to work out while you draw.", {}

    def _ends(self, part: Hackenbush) -> list[Spot]:
        return [spot for i in part.branches for spot in self.doodle.branches[i][:2]]

    def still(self) -> Drawing:
        return self.figure

    def __repr__(self) -> str:
        shown = f"showing {brief(self.position, limit=200)}" if self.doodle.branches else "empty"
        return f"A drawing pad, {shown}. {self.verdict}".strip()


def _drawn(doodle: Doodle, labels: dict[float, str]) -> tuple[Drawing, list[Piece]]:
    """Return the figure of the pad, and the piece of it that is each branch."""
    sketch = Sketch(frame=Box(-0.7, -0.55, WIDTH + 0.7, HEIGHT + 0.65))
    for y in range(1, HEIGHT + 1):
        sketch.piece().line([(0, y), (WIDTH + 0.1, y)], "#c3c8d0", 0.07, dashes=(0, 1))
    place: dict[Any, complex] = {node: complex(*spot) for spot, node in doodle.joints.items()}
    feet = {i: complex(x) for i, b in enumerate(doodle.branches) for x, y in b[:2] if not y}
    curves = Gardener(doodle.position.original).follow(place, feet)
    pieces = [
        branch(sketch.piece(), [(z.real, z.imag) for z in curves[i]], colour)
        for i, (_, _, colour) in enumerate(doodle.branches)
    ]
    ground(sketch.piece(), -0.7, WIDTH + 0.7)
    for spot in doodle.joints:
        sketch.piece().disc(spot, 0.11, PAPER, INK, 0.04)
    for x, text in labels.items():
        room = min((abs(x - other) for other in labels if other != x), default=WIDTH)
        room = min(room, 2 * x + 1.8, 2 * (WIDTH - x) + 1.8)
        sketch.piece().text((x, -0.48), text, size=0.34, room=0.9 * room)
    if not pieces:
        invitation = "Click the ground to plant a branch, or drag up from it."
        sketch.piece().text((WIDTH / 2, 1.5), invitation, GREY, 0.36)
    return render(sketch, "A drawing pad", size=(8.2, 3.97)), pieces


def pad(
    start: Hackenbush | None = None,
    *,
    colours: Sequence[str] = ("blue", "red", "green"),
    values: bool = True,
) -> Pad:
    """Return a pad on which to draw a Hackenbush picture, beginning from `start` if given.

    The pad says who wins, and with `values`, what the picture and each part of it are worth. Its
    `.position` is the picture, which a check accepts, and `.code` is the line that remakes it.
    In a notebook the drawing is stored at each stroke, and is back when the cell is run again.

    >>> drawing = pad(Hackenbush.stalk("B"))
    >>> drawing.act("grow", spot=(7, 1), colour="red")
    >>> drawing
    A drawing pad, showing Hackenbush.stalk("BR"). Worth 1/2. Lazuli wins, whoever starts.
    """
    if not (start is None or isinstance(start, Hackenbush)):
        raise CgtError('A pad starts from a Hackenbush picture, as in pad(Hackenbush.stalk("BR")).')
    known = isinstance(colours, list | tuple) and all(c in list(PAINT) for c in colours)
    if not (known and colours):
        raise CgtError('colours is a list of some of "blue", "red" and "green".')
    kept, key = answer_file.current(), cells.next_key(f"pad from {start!r}")
    doodle = _restored(kept.drawing(key), start)
    return Pad(doodle, colours, bool(values), partial(kept.save_drawing, key), (kept, key))


def answer_pad(
    text: str,
    on_change: Callable[[str], object],
    colours: Sequence[str] = tuple(PAINT),
    store: Store | None = None,
) -> Pad:
    """Return a pad for an exercise. It starts from `text`, and reports its text at each change."""
    return Pad(_restored(text, None), colours, None, on_change, store)


def _restored(text: str | None, start: Hackenbush | None) -> Doodle:
    """Return the stored drawing, if it can be read. Undo goes back from there to `start`."""
    doodle = Doodle(start)
    with suppress(CgtError):
        stored = Hackenbush.from_text(text) if text else Hackenbush()
        if text is not None and isinstance(stored, Hackenbush):
            branches = Doodle(stored).branches
            doodle.states += [branches] if branches != doodle.branches else []
    return doodle
