"""The controls of `explore`: what each kind of argument means, and the widget that shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Any, Literal

import ipywidgets

from cgtlib.core import CgtError, Position, brief, exact, identity
from cgtlib.widgets.cells import close_parts

MOST_NOTCHES = 5000
Kind = Literal["whole", "slider", "choice", "tick", "text"]


@dataclass(frozen=True, eq=False)
class Offer:
    """The settings that a control offers, with a label for each.

    Widgets hold an index into `settings`, because they would confuse equal positions.
    """

    kind: Kind
    settings: Sequence[Any]
    labels: Sequence[str] = ()

    def index(self, setting: object) -> int | None:
        """Return where `setting` is offered: as itself, by its label, or as an equal number."""
        if isinstance(self.settings, range):
            whole = isinstance(setting, int) and setting in self.settings
            return self.settings.index(setting) if whole else None  # type: ignore[arg-type]
        if self.kind == "slider" and isinstance(setting, str | float):
            setting = exact(setting)
        for same in (
            lambda i: self.settings[i] is setting,
            lambda i: _structure(self.settings[i]) == _structure(setting),
            lambda i: self.labels[i] == label(setting),
        ):
            if found := list(filter(same, range(len(self.settings)))):
                return found[0]
        return None


def _structure(setting: object) -> object:
    return identity(setting) if isinstance(setting, Position) else repr(setting)


def label(setting: object) -> str:
    """Return the short text that stands for a setting."""
    if isinstance(setting, Position):
        return brief(setting, limit=60)
    if isinstance(setting, int | Fraction):
        return str(setting).replace("-", "−")
    return str(getattr(setting, "__name__", setting))


def offer(name: str, asked: object) -> Offer:
    """Read one argument of `explore`.

    >>> offer("t", (0, 1, "1/4")).labels
    ['0', '1/4', '1/2', '3/4', '1']
    """
    if isinstance(asked, bool):
        return Offer("tick", [asked])
    if isinstance(asked, str):
        return Offer("text", [asked])
    if isinstance(asked, tuple):
        asked = _notches(name, asked)
    if not isinstance(asked, range | list | Mapping):
        raise CgtError(
            f"The control {name} should be (low, high), (low, high, step), a list of choices, "
            f"True or False, or text, not {label(asked)}."
        )
    if not asked:
        raise CgtError(f"The control {name} has no settings to choose from.")
    if isinstance(asked, range) and asked.step > 0 and max(-asked.start, asked.stop) < 2**53:
        return Offer("whole", asked)  # A browser's numbers are exact that far.
    if len(list(islice(asked, MOST_NOTCHES + 1))) > MOST_NOTCHES:
        raise CgtError(f"The control {name} has more than {MOST_NOTCHES:,} settings.")
    if isinstance(asked, Mapping):
        return Offer("choice", list(asked.values()), [label(key) for key in asked])
    numbers = all(type(setting) in (int, Fraction) for setting in asked)
    return Offer("slider" if numbers else "choice", list(asked), [label(x) for x in asked])


def _notches(name: str, ends: tuple[Any, ...]) -> range | list[Fraction]:
    if len(ends) not in (2, 3):
        raise CgtError(
            f"The slider {name} should be (low, high) or (low, high, step). "
            "For a choice, use a list."
        )
    low, high, step = (exact(x) for x in (*ends, 1)[:3])
    if step <= 0 or high < low:
        raise CgtError(f"The slider {name} should run from low to high, in positive steps.")
    if all(isinstance(x, int) for x in ends):
        return range(int(low), int(high) + 1, int(step))
    return [low + n * step for n in range(min((high - low) // step, MOST_NOTCHES) + 1)]


class Control:
    """One labelled ipywidgets control, whose `setting` is exact."""

    def __init__(self, name: str, caption: str, offered: Offer) -> None:
        self.name, self.offered = name, offered
        self._build(str(caption).replace("$", r"\$"))  # Or ipywidgets would typeset it.

    def _build(self, caption: str) -> None:
        self.widget: Any = _widget_for(self.offered)
        self.widget.description = caption
        self.widget.style.description_width = "initial"
        for css_class in ("cgt-control", f"cgt-{self.offered.kind}", f"cgt-control-{self.name}"):
            self.widget.add_class(css_class)
        self._fill()

    def _fill(self) -> None:
        kind, settings = self.offered.kind, self.offered.settings
        if kind == "whole":
            assert isinstance(settings, range)
            with self.widget.hold_sync():
                # The ends pass through a range that holds both, so that min ≤ max throughout.
                self.widget.min = min(self.widget.min, settings[0])
                self.widget.max, self.widget.min = settings[-1], settings[0]
                self.widget.step, self.widget.value = settings.step, settings[0]
        elif kind in ("slider", "choice"):
            self.widget.options = [(text, i) for i, text in enumerate(self.offered.labels)]
            self.widget.value = 0
        else:
            self.widget.value = settings[0]
        self.widget.disabled = kind in ("whole", "slider") and len(settings) == 1

    def reoffer(self, offered: Offer) -> bool:
        """Take on new settings, and return whether that sent the control back to its first."""
        old = self.offered
        self.offered = offered
        if offered.kind != old.kind:
            replaced = self.widget
            self._build(replaced.description)
            replaced.close()
            close_parts(replaced)
            return True
        same = offered.labels == old.labels if old.labels else offered.settings == old.settings
        if not same:
            self._fill()
        return not same

    @property
    def setting(self) -> Any:
        held = self.widget.value
        return self.offered.settings[held] if self.offered.labels else held

    def choose(self, setting: object) -> bool:
        """Move to `setting`, and return whether it is on offer."""
        if self.offered.kind in ("tick", "text"):
            if fits := type(setting) is type(self.widget.value):
                self.widget.value = setting
            return fits
        if (index := self.offered.index(setting)) is not None:
            self.widget.value = index if self.offered.labels else setting
        return index is not None


def _widget_for(offered: Offer) -> Any:
    match offered.kind:
        case "whole":
            return ipywidgets.IntSlider()
        case "slider":
            return ipywidgets.SelectionSlider(options=[("", 0)])
        case "choice" if len(offered.labels) <= 6 and sum(map(len, offered.labels)) <= 40:
            return ipywidgets.ToggleButtons()
        case "choice":
            return ipywidgets.Dropdown()
        case "tick":
            return ipywidgets.Checkbox(indent=False)
    return ipywidgets.Text()
