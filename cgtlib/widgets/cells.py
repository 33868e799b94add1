"""Which cell shows which widget, so that running a cell again frees what it showed before.

ipywidgets keeps every widget until it is closed, and IPython keeps every cell's result in `Out`.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cache
from hashlib import sha256
from itertools import islice
from typing import Any

import ipywidgets
from ipywidgets.widgets.widget import _instances as open_widgets

from cgtlib.pictures.render import Drawing

HISTORY = re.compile(r"_+|_\d+|_[iod]h|In|Out")  # IPython's own variables.
SAVED_ID = re.compile(
    r"[\w-]{1,64}"
)  # As a notebook keeps it. VS Code sends a passing URI instead.
DEEPEST, WIDEST = 3, 1000  # How far into a variable's containers to look for a widget.

_shown: dict[str, set[Any]] = defaultdict(set)
_replaced: set[Any] = set()  # To be closed as soon as nothing needs them.
_runs: dict[str, int] = {}  # Each cell's last execution count.
_keys: Counter[str] = Counter()  # What the running cell has asked for.


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _request() -> dict[str, Any]:
    """Return what a notebook said of the cell that is running. A script or a test says nothing."""
    shell = _shell()
    return dict(shell.get_parent().get("metadata", {})) if hasattr(shell, "kernel") else {}


@cache
def _watch() -> None:
    _shell().events.register("pre_run_cell", _begin)
    _shell().events.register("post_run_cell", _end)


def next_key(purpose: str) -> str:
    """Return a name for something that this cell makes, which is the same each time it runs."""
    cell = ""
    if hasattr(_shell(), "kernel"):
        _watch()
        cell = _request().get("colab", {}).get("cell_id") or _request().get("cellId", "")
        if not SAVED_ID.fullmatch(cell):
            cell = _digest(_shell().get_parent().get("content", {}).get("code", ""))
    _keys[purpose] += 1
    return f"cell-{cell}-{_digest(f'{purpose} {_keys[purpose]}')}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]


def note_shown(widget: Any) -> None:
    if cell := _request().get("cellId"):
        _watch()
        _shown[cell].add(widget)


def _begin(_: object) -> None:
    request = _request()
    _keys.clear()
    for cell in [request.get("cellId", ""), *request.get("deletedCells", [])]:
        _replaced.update(_shown.pop(cell, ()))
        if cell in _runs:
            _forget(_runs.pop(cell))


def _end(result: Any) -> None:
    if result and (cell := _request().get("cellId")):
        _runs[cell] = result.execution_count
    _replaced.difference_update(*_shown.values())
    if _replaced:
        variables = [x for name, x in _shell().user_ns.items() if not HISTORY.fullmatch(name)]
        others = set(open_widgets.values()).difference(_with_children(_replaced))
        held = _widgets_in(variables, DEEPEST)
        needed = set(_with_children(others.union(held, *_shown.values())))
        for widget in _replaced - needed:
            _replaced.remove(widget)
            widget.close()
            close_parts(widget, needed)


def _with_children(widgets: Iterable[Any]) -> Iterator[Any]:
    for widget in widgets:
        yield widget
        yield from _with_children(getattr(widget, "children", ()))


def _widgets_in(things: Iterable[object], depth: int) -> Iterator[Any]:
    for thing in things:
        if type(thing).__module__ in ("__main__", "types") and not isinstance(thing, type):
            thing = getattr(thing, "__dict__", None)
        if isinstance(thing, ipywidgets.Widget):
            yield thing
        elif depth and isinstance(thing, dict | list | tuple | set):
            items = thing.values() if isinstance(thing, dict) else thing
            yield from _widgets_in(islice(items, WIDEST), depth - 1)


def _forget(count: int) -> None:
    """Drop from IPython's history the pictures of a run that is no longer on the page."""
    shell = _shell()
    result = shell.user_ns["_oh"].get(count)
    if isinstance(result, Drawing) or any(result is widget for widget in _replaced):
        del shell.user_ns["_oh"][count]
        for names in shell.user_ns, shell.user_ns_hidden:
            names.pop(f"_{count}", None)
    getattr(shell.history_manager, "outputs", {}).pop(count, None)  # IPython 9 keeps each PNG.


def close_parts(widget: Any, needed: Container[Any] = ()) -> None:
    """Close a widget's children, layout and style, which ipywidgets would leave open."""
    for name in "layout", "style":
        if isinstance(part := getattr(widget, name, None), ipywidgets.Widget):
            part.close()
    for child in getattr(widget, "children", ()):
        if child not in needed:
            child.close()
            close_parts(child, needed)
