"""The board, the drawing pad, the calculator, and `explore`, which puts sliders on any figure."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cgtlib.widgets.board import play
from cgtlib.widgets.calculation import calculator
from cgtlib.widgets.explorer import explore

if TYPE_CHECKING:
    from cgtlib.widgets.hackenbush_pad.widget import pad
else:

    def __getattr__(name: str) -> object:
        """Load the pad on first use, so that the other widgets depend on no game."""
        if name != "pad":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from cgtlib.widgets.hackenbush_pad.widget import pad

        return pad


def pad_for(kind: type | None) -> Callable[..., Any] | None:
    """Return what makes a pad on which to draw an answer of this kind, if there is one."""
    from cgtlib.rulesets.hackenbush.rules import Hackenbush
    from cgtlib.widgets.hackenbush_pad.widget import answer_pad

    return answer_pad if kind is Hackenbush else None


__all__ = ["calculator", "explore", "pad", "play"]
