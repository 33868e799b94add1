"""What a live page is told of its code cells: how they depend on one another, and how they look."""

import ast
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cgtcourse.set_up import names_set
from cgtlib.check import route
from cgtlib.check.notebook_reading import Cell, exercises, parsed
from cgtlib.core import CgtError

PATIENCE = 600  # Seconds for one notebook.


def described(notebook: Path, cells: list[dict[str, Any]]) -> dict[str, Any]:
    """Return the data from which page.js wakes these code cells of a notebook."""
    told: list[dict[str, Any]] = []
    for n, (cell, needed) in enumerate(zip(cells, needs(cells), strict=True)):
        asked = [each for each in exercises([Cell(cell["source"])]) if each.name]
        in_python = [each.name for each in asked if each.call.startswith("check.function")]
        told.append(
            {
                "id": cell["id"] or f"cell{n}",
                "source": cell["source"],
                "needs": needed,
                "exercises": [each.name for each in asked],
                "task": next(iter(in_python), None),
                "raises": any(output["output_type"] == "error" for output in cell["outputs"]),
            }
        )
    return {"cells": told, "rehearsed": _rehearse(notebook, told)}


def needs(cells: list[dict[str, Any]]) -> list[list[int]]:
    """Return, for each cell, the earlier ones that must run before it. The rest can wait.

    Cells keep their order if they share a variable, even through a function, since it may be a
    source of random numbers. One that does more than define and show keeps its place among all.

    >>> codes = ["a = Nim(1); a", "b = Nim(2); b", "-a", "players('L', 'R'); b", "Nim(3)"]
    >>> needs([{"source": code, "outputs": ["shown"]} for code in codes])
    [[], [], [0], [0, 1, 2], [3]]
    """
    variables, touched, for_all, found = set[str](), list[set[str]](), set[int](), []
    for n, cell in enumerate(cells):
        try:
            tree = parsed(cell["source"])
        except (SyntaxError, ValueError):
            tree = ast.Module([], [])
        imports = [x for x in ast.walk(tree) if isinstance(x, ast.Import | ast.ImportFrom)]
        foreign = [name for x in imports if "cgtlib" not in ast.unparse(x) for name in x.names]
        variables |= names_set(tree) | {(x.asname or x.name).split(".")[0] for x in foreign}
        names = names_set(tree) | {x.id for x in ast.walk(tree) if isinstance(x, ast.Name)}
        names &= variables
        unseen = tree.body[:-1] if cell["outputs"] else tree.body
        acts = any(isinstance(statement, ast.Expr) for statement in unseen)
        acts |= "check.student(" in cell["source"]  # It opens or shuts every later card.
        needed = []
        for m in reversed(range(n)):
            if shares := names & touched[m]:
                names |= touched[m]
            needed += [m] if shares or acts or m in for_all else []
        for_all |= {n} if acts or imports or not cell["outputs"] else set()
        touched.append(names)
        found.append(sorted(needed))
    return found


def _rehearse(notebook: Path, cells: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Run the cells as the page will, and return the messages that draw their widgets.

    The page shows those while Python starts, so each has its true shape from the first.
    """
    requests = [{"do": "run", "id": cell["id"], "source": cell["source"]} for cell in cells]
    with TemporaryDirectory() as scratch:
        for file in notebook.parent.glob(route.FILE):
            Path(scratch, file.name).write_bytes(file.read_bytes())
        try:
            subprocess.run(
                [sys.executable, "-P", Path(__file__).with_name("kernel.py")],
                input="\n".join(map(json.dumps, requests)).encode(),
                cwd=scratch,
                env=os.environ | {"CGTLIB_ANSWERS": "0", "CGTLIB_BUILDING": ""},
                timeout=PATIENCE,
                check=True,
            )
        except subprocess.SubprocessError:
            raise CgtError(f"A cell of {notebook} crashed, or never finished.") from None
        posts = json.loads(Path(scratch, "posts").read_bytes())
    results = [post["data"] for post in posts if post["kind"] == "done"]
    for cell, outputs in zip(cells, results, strict=True):
        if outputs and "error" in outputs[-1] and not cell["raises"]:
            why = outputs[-1]["error"].splitlines()[-1]
            print(f"{notebook.name}: a cell will stay as it was saved. {why}", file=sys.stderr)
        elif any("widget" in output for output in outputs):
            cell["outputs"] = outputs
    kept = {post["id"]: post for post in posts if post["kind"] in ("script", "comm_open")}
    for post in posts:
        if post["kind"] == "update":
            kept[post["id"]]["data"] |= post["data"]
    return [post for post in kept.values() if post["kind"] == "script" or _is_seen(post["data"])]


def _is_seen(state: dict[str, Any]) -> bool:
    return "_dom_classes" in state  # A layout or a style has none.
