"""Run a source's notebooks, and keep of their outputs what shows with no kernel."""

import base64
import io
import json
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbclient.util import run_sync
from nbformat import NotebookNode
from PIL import Image

from cgtcourse.blanking import answers
from cgtcourse.folder import WIDGET_VIEW
from cgtcourse.sheet import asked_in
from cgtcourse.source import BuildError, notebooks_from
from cgtlib.check.written import ENDING, as_json
from cgtlib.core import CgtError
from cgtlib.files import shipped_folder

STATUS = re.compile(r"(unattempted|right|wrong|unreadable):")
ADDRESS = re.compile(r" at 0x[0-9a-f]+|ipykernel_\d+")
NO_KERNEL = (
    "The Python kernel died or stalled as it started, so nothing was built. Any reason that it "
    "gave is above. Try again, and if it fails again, install cgtlib afresh."
)


@contextmanager
def folder_with(files: Mapping[str, bytes]) -> Iterator[str]:
    """Lend a folder that holds only these files."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        yield folder


def execute(notebook: NotebookNode, files: Mapping[str, bytes] | None = None) -> None:
    """Run every cell in a new kernel, in a folder with only these files, with progress bars off."""
    with folder_with(files or {}) as folder:
        run_sync(_execute)(notebook, folder)


async def _execute(notebook: NotebookNode, folder: str) -> None:
    """Start and stop the kernel here. nbclient cannot clear up after one that never starts."""
    client = NotebookClient(
        notebook, timeout=600, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    kernel: Any = client.create_kernel_manager()
    # With nowhere else to look, "python3" is this very Python, which has cgtlib.
    kernel.kernel_spec_manager.kernel_dirs = []
    await kernel.start_kernel(
        cwd=folder,
        env=os.environ | {"CGTLIB_PROGRESS": "0", "CGTLIB_ANSWERS": "0", "CGTLIB_BUILDING": "1"},
        extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
    )
    client.kc = channels = kernel.client()
    channels.allow_stdin = False
    try:
        # The kernel's process shows whether it lives, so no heartbeat's thread need be waited for.
        channels.start_channels(stdin=False, hb=False)
        try:
            await channels.wait_for_ready(timeout=180)
        except RuntimeError:
            raise CgtError(NO_KERNEL) from None
        await client.async_execute(cleanup_kc=False)
    finally:
        channels.stop_channels()
        await kernel.shutdown_kernel(now=True)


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
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        data.pop(WIDGET_VIEW, None)
        if "image/png" in data:
            data["image/png"] = _smaller(data["image/png"])
        if output.output_type == "error":
            output.traceback = [f"{output.ename}: {output.evalue}"]


def _unrepeatable(cell: NotebookNode) -> str:
    """Say why a cell's outputs could not be held against a run on another machine, or return ""."""
    for output in cell.get("outputs", []):
        if output.get("data", {}).keys() - {"text/plain"} == {WIDGET_VIEW}:
            return "this widget has no still picture."
        if output.get("name") == "stderr":
            return f"this cell warns:\n{output.text}"
        text = json.dumps(without_pictures(output | {"traceback": []}))
        paths = sys.prefix + os.sep, str(shipped_folder().parent)
        if ADDRESS.search(text) or any(path in text for path in paths):
            return "this cell shows a memory address or a path."
    return ""


def _failure(notebook: NotebookNode, error: Exception) -> tuple[int, int, str]:
    """Return the cell at which a run stopped, how many lines down in it, and why."""
    n = max((n for n, cell in enumerate(notebook.cells) if cell.get("execution_count")), default=0)
    if isinstance(error, DeadKernelError):
        return n, 0, "the kernel died here, or just after. Did it run out of memory?"
    if not isinstance(error, CellExecutionError):
        return n, 0, "this cell never finished."
    place = re.search(r"Cell In\[\d+\], line (\d+)", re.sub(r"\x1b\[[\d;]*m", "", str(error)))
    return n, int(place[1]) - 1 if place else 0, f"{error.ename}: {error.evalue}"


def feedback(
    source: Path, cells: list[dict[str, Any]], name: str, folder: Path, files: Mapping[str, bytes]
) -> dict[str, bytes]:
    """Return the file of a source's blocks, by its path. With no block, only empty an old one."""
    if not any(cell["blocks"] for cell in cells) and not (folder / f"{name}{ENDING}").exists():
        return {}
    with folder_with(files) as scratch, chdir(scratch):
        asked = [each.question for each in asked_in(source, cells)]
        return {name + ENDING: as_json((q.key, q.digest, q.written) for q in asked)}


def built(
    source: Path,
    cells: list[dict[str, Any]],
    name: str,
    files: Mapping[str, bytes] | None = None,
    *,
    repeatable: bool = False,
) -> dict[str, NotebookNode]:
    """Return a source's notebooks as run, by their paths, or raise a `BuildError`."""
    made = notebooks_from(source, cells, name)
    for path, notebook in reversed(made.items()):  # The solved one has the source's own lines.
        metadata = json.dumps(notebook.metadata)
        try:
            execute(notebook, files)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            n, down, wrong = _failure(notebook, error)
            raise BuildError(source, cells[n]["line"] + down, wrong) from None
        notebook.metadata = nbformat.from_dict(json.loads(metadata))  # Without Python's version.
        expected = "right" if path.startswith("solutions/") else "unattempted"
        for cell, written in zip(notebook.cells, cells, strict=True):
            if repeatable and (wrong := _unrepeatable(cell)):
                raise BuildError(source, written["line"], wrong)
            _keep_stills(cell)
            if not path.startswith("demos/") and set(statuses(cell)) - {expected}:
                texts = (output.get("data", {}).get("text/plain", "") for output in cell.outputs)
                said = next(filter(STATUS.match, texts))
                down = max(
                    (each.value.lineno - 1 for each in answers(written["source"])), default=0
                )
                line = written["line"] + down
                raise BuildError(source, line, f"this verdict should be {expected}, but is {said}")
        nbformat.validate(notebook)
    return made
