"""Build the notebooks from notebooks/source: `python -m tools.build [NAME ...]`."""

import argparse
import base64
import io
import json
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from PIL import Image

from cgtlib.course.folder import WIDGET_VIEW
from tools.sources import NOTEBOOKS, BuildError, matches, name_of, notebooks_of, sources

STATUS = re.compile(r"(unattempted|right|wrong|unreadable):")
ADDRESS = re.compile(r" at 0x[0-9a-f]+|ipykernel_\d+")


def execute(notebook: NotebookNode) -> None:
    """Run every cell in a new kernel, in an empty folder, with progress bars off."""
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(
            notebook,
            timeout=600,
            startup_timeout=180,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            shutdown_kernel="immediate",
            extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        )
        client.execute(cwd=folder, env=os.environ | {"CGTLIB_PROGRESS": "0"})


def statuses(cell: NotebookNode) -> list[str]:
    """Return the status of each verdict that a cell shows."""
    texts = (output.get("data", {}).get("text/plain", "") for output in cell.get("outputs", []))
    return [found[1] for text in texts if (found := STATUS.match(text))]


def without_pictures(notebook: NotebookNode) -> Any:
    """Return a notebook as plain data, less the image bytes, which vary between machines."""
    return json.loads(
        json.dumps(notebook), object_hook=lambda d: d | {"image/png": ""} if "image/png" in d else d
    )


def _smaller(png: str) -> str:
    """Store a picture with a palette, which for line drawings takes a third of the bytes."""
    picture = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    # Of Pillow's methods, only this one keeps both pure white and the colour of thin lines.
    palette = flat.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    palette.save(stored := io.BytesIO(), "PNG", optimize=True)
    return base64.b64encode(stored.getvalue()).decode()


def _keep_stills(cell: NotebookNode) -> None:
    """Leave only what shows with no kernel, and is the same on every machine."""
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if data.pop(WIDGET_VIEW, None) and data.keys() <= {"text/plain"}:
            raise BuildError(f"this widget has no still picture:\n{cell.source}")
        if "image/png" in data:
            data["image/png"] = _smaller(data["image/png"])
        if output.output_type == "error":
            output.traceback = [f"{output.ename}: {output.evalue}"]
        if output.get("name") == "stderr":
            raise BuildError(f"this cell warns:\n{cell.source}\n{output.text}")
        text = json.dumps(without_pictures(output))
        if ADDRESS.search(text) or sys.prefix + os.sep in text or str(NOTEBOOKS.parent) in text:
            raise BuildError(f"this cell shows a memory address or a path:\n{cell.source}")


def _run(path: str, notebook: NotebookNode) -> None:
    metadata = json.dumps(notebook.metadata)
    try:
        execute(notebook)
    except CellExecutionError as error:
        raise BuildError(re.sub(r"\x1b\[[\d;]*m", "", str(error))) from None
    notebook.metadata = nbformat.from_dict(json.loads(metadata))  # Without Python's version.
    expected = "right" if path.startswith("solutions/") else "unattempted"
    for cell in notebook.cells:
        _keep_stills(cell)
        if not path.startswith("demos/") and set(statuses(cell)) - {expected}:
            said = cell.outputs[-1].get("data", {}).get("text/plain", "")
            raise BuildError(f"this verdict should be {expected}:\n{cell.source}\n{said}")


def build(source: Path, root: Path = NOTEBOOKS, *, force: bool = False) -> dict[str, bool]:
    """Build one source, all or nothing, and say for each of its notebooks if it was written."""
    made = notebooks_of(source)
    for path, notebook in made.items():
        try:
            _run(path, notebook)
        except BuildError as error:
            raise BuildError(f"{path}: {error}") from None
    return {path: _write(notebook, root / path, force) for path, notebook in made.items()}


def _write(notebook: NotebookNode, file: Path, force: bool) -> bool:
    nbformat.validate(notebook)
    text = nbformat.writes(notebook) + "\n"
    if file.exists():
        old = file.read_text("utf-8")
        if old == text or (not force and _alike(old, notebook)):
            return False
    file.parent.mkdir(exist_ok=True)
    file.write_text(text, "utf-8", newline="\n")
    return True


def _alike(old: str, new: NotebookNode) -> bool:
    try:
        return bool(without_pictures(nbformat.reads(old, 4)) == without_pictures(new))
    except ValueError:  # Not JSON: a merge conflict, perhaps.
        return False


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="part-3, demos/part-3, demos, ...")
    parser.add_argument("--force", action="store_true", help="write even if only pictures changed")
    options = parser.parse_args()
    named = {name_of(source): source for source in sources()}
    for wanted in options.names:
        if not any(matches(name, wanted) for name in named):
            parser.error(f"no source is called {wanted}; there are {', '.join(named)}")
    failed = False
    for name, source in named.items():
        if options.names and not any(matches(name, wanted) for wanted in options.names):
            continue
        try:
            for path, written in build(source, force=options.force).items():
                print("wrote    " if written else "unchanged", path, flush=True)
        except BuildError as error:
            failed = True
            print(f"FAILED    {error}", file=sys.stderr)
        except SyntaxError as error:
            failed = True
            print(f"FAILED    {name}: {error.msg}:\n{error.text}", file=sys.stderr)
    return failed


if __name__ == "__main__":
    sys.exit(main())
