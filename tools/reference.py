"""Write docs/reference.md from the docstrings of the public names: `python -m tools.reference`."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import cgtlib
from cgtlib import check, draw

PAGE = Path(__file__).parents[1] / "docs/reference.md"
INTRODUCTION = """\
# Reference

These are the public names, and they keep working in later releases. `help(name)` gives the full
definition and an example. Wherever a function takes a position, it also takes what `game` takes:
[text](library.md#notation), an `int`, a `Fraction` or an exact `float`.
"""
SECTIONS = {
    "core": "Positions and values",
    "theory": "Theory",
    "rulesets": "Games",
    "widgets": "Widgets",
    "check": "Exercises",
    "draw": "Figures",
}


def _call(name: str, thing: Any) -> str:
    """Return the name as it is called, without types or defaults."""
    if not inspect.isfunction(thing):
        return name
    stars = {"VAR_POSITIONAL": "*{}", "VAR_KEYWORD": "**{}", "KEYWORD_ONLY": "{}="}
    parameters = [
        stars.get(p.kind.name, "{}" if p.default is p.empty else "{}=").format(p.name)
        for p in inspect.signature(thing).parameters.values()
    ]
    return f"{name}({', '.join(parameters)})"


def _members(thing: type) -> list[str]:
    names = {*vars(thing), *vars(thing).get("__annotations__", ())}
    return sorted(name for name in names if not name.startswith("_"))


def _row(name: str, thing: Any) -> str:
    summary = " ".join((inspect.getdoc(thing) or "").split("\n\n")[0].split())
    if isinstance(thing, type):
        inherited = set() if thing is cgtlib.Position else set(dir(cgtlib.Position))
        if members := [f"`.{member}`" for member in _members(thing) if member not in inherited]:
            summary += f" Has {', '.join(members)}."
    elif isinstance(thing, cgtlib.Player):
        summary = f"{thing}, a `Player`."
    summary = summary.replace("|", r"\|")
    return f"| `{_call(name, thing)}` | {summary} |"


def _lines() -> Iterator[str]:
    public = [
        (prefix + name, getattr(module, name))
        for prefix, module in (("", cgtlib), ("check.", check), ("draw.", draw))
        for name in module.__all__
        if not isinstance(getattr(module, name), ModuleType)
    ]
    yield INTRODUCTION
    for package, title in SECTIONS.items():
        yield f"## {title}\n\n| Name | Meaning |\n| --- | --- |"
        for name, thing in sorted(public, key=lambda pair: (pair[1].__module__, pair[0])):
            home = name.split(".")[0] if "." in name else thing.__module__.split(".")[1]
            if home == package:
                yield _row(name, thing)
        yield ""


def page() -> str:
    """Return the text that docs/reference.md should have."""
    return "\n".join(_lines())


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
