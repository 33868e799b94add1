"""A course's lessons as its index lists them, and their map. The build writes the list."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cgtlib.core import CgtError
from cgtlib.files import ROUTE, shipped_folder

FILE = ROUTE
# The map brings its styles with it, since a saved output has no style sheet. Its greys are
# translucent, to suit a light page and a dark one.
GREY, GREEN = "rgba(128,134,144,0.4)", "#237a41"
STYLE = {
    "row": f"margin-left:17px;padding:0 0 6px 25px;border-left:3px solid {GREY}",
    "sign": "float:left;margin:31px 0 0 -43px;width:33px;height:33px;border-radius:17px;"
    "line-height:33px;text-align:center;font-weight:bold;color:#fff;background-color:",
    "pair": "display:flex;flex-wrap:wrap;align-items:center",
    "core": "flex-grow:3;flex-basis:350px",
    "side": "flex-grow:2;flex-basis:270px;margin-left:18px;font-size:14px",
    "card": "display:flex;align-items:center;margin-bottom:6px;padding:8px;border-radius:12px;"
    f"color:inherit;text-decoration:none;border-width:1px;border-color:{GREY};border-style:",
    "paper": "flex-shrink:0;margin-right:14px;padding:4px;border-radius:8px;background-color:#fff",
    "small": "display:block;font-size:13px;opacity:0.8",
    "bar": "display:block;height:5px;border-radius:3px;background-color:",
}


class Stop(NamedTuple):
    """A lesson of a course. It has its `exercises` by name, those of its `core`, and SVG."""

    notebook: str  # Without ".ipynb".
    number: str
    title: str
    question: str
    topic: str | None
    minutes: int
    elective: bool
    exercises: list[str]
    core: list[str]
    picture: str


class Standing(NamedTuple):
    """Where a lesson's link leads, and how many of its exercises are done."""

    link: str
    core: int
    extra: int


def as_json(route: Sequence[Stop], own: bool = False) -> bytes:
    stored = {"format": 1, "lessons": [stop._asdict() for stop in route]}
    stored |= {"own": True} if own else {}
    return f"{json.dumps(stored, indent=1, ensure_ascii=False)}\n".encode()


def route_in(folder: Path) -> list[Stop]:
    """Return the folder's own route, or if it has none, that of the installed course."""
    file = folder / FILE if (folder / FILE).exists() else shipped_folder() / FILE
    try:
        return [Stop(**stop) for stop in json.loads(file.read_bytes())["lessons"]]
    except (OSError, ValueError, LookupError, TypeError):
        raise CgtError(f"The list of lessons, {file}, is damaged. Get it afresh.") from None


def route_map(route: Sequence[Stop], standings: Mapping[str, Standing] | None = None) -> str:
    """Return HTML that needs no script: the cores down a line, and each elective to one side.

    Without `standings`, which go by notebook, it shows nobody's progress.
    """
    standings = standings or {}
    rows: list[list[Stop]] = []
    for stop in route:
        if not (stop.elective and rows):
            rows.append([])
        rows[-1].append(stop)
    html = []
    for stop, *electives in rows:
        standing = standings.get(stop.notebook)
        colour = GREEN if standing and standing.core == len(stop.core) else "#1747a6"
        aside = "".join(_card(each, standings.get(each.notebook)) for each in electives)
        html.append(
            f'<div style="{STYLE["row"]}">'
            f'<div style="{STYLE["sign"]}{colour}">{escape(stop.number)}</div>'
            f'<div style="{STYLE["pair"]}">'
            f'<div style="{STYLE["core"]}">{_card(stop, standing)}</div>'
            f'<div style="{STYLE["side"]}">{aside}</div></div></div>'
        )
    return f'<div class="cgt-route" style="font-size:16px;line-height:1.35">{"".join(html)}</div>'


def _card(stop: Stop, standing: Standing | None) -> str:
    link = standing.link if standing else f"{quote(stop.notebook)}.ipynb"
    picture = f"data:image/svg+xml;base64,{b64encode(stop.picture.encode()).decode()}"
    width, height = (66, 52) if stop.elective else (92, 70)
    about = f"Elective {stop.number} · " * stop.elective
    about += f"{stop.minutes} min" if stop.minutes else f"{len(stop.exercises)} to answer"
    bar = ""
    if standing and (standing.core or standing.extra):
        about += f" · {standing.core} of {len(stop.core)} done"
        about += f", {standing.extra} extra" * bool(standing.extra)
        share = 100 * standing.core // max(len(stop.core), 1)
        done = f'<span style="{STYLE["bar"]}#3aa35a;width:{share}%"></span>'
        bar = f'<span style="margin-top:4px;{STYLE["bar"]}{GREY}">{done}</span>'
    return (
        f'<a class="cgt-lesson" data-lesson="{escape(stop.number)}" href="{escape(link)}" '
        f'style="{STYLE["card"]}{"dashed" if stop.elective else "solid"}">'
        f'<span style="{STYLE["paper"]}"><img alt="" src="{picture}" width="{width}" '
        f'height="{height}" style="display:block;margin:0;height:{height}px"></span> '
        f'<span style="flex-grow:1"><b>{escape(stop.title)}</b><br>{escape(stop.question)} '
        f'<span style="{STYLE["small"]}">{escape(about)}</span>{bar}</span></a>'
    )
