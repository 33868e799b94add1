"""The course's part of Jupyter's server: it serves `extension/`, and says what may run unasked."""

import json
import os
import re
from pathlib import Path, PurePosixPath
from typing import Any

from jupyter_server.base.handlers import APIHandler, FileFindHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web

from cgtcourse.folder import RECORD, WIDGET_VIEW, notebooks_in, shipped_folder
from cgtcourse.trust import code_of, trusted
from cgtlib.files import is_own_course

EXTENSION = Path(__file__).with_name("extension")
IMPORTS = re.compile(r"\b(from|import) cgtlib\b")  # extension/waker.js asks the same.


def shipped_cells(root: Path, path: str, course: str | None = None) -> list[dict[str, Any]] | None:
    """Return the code cells shipped for the notebook at `path`, or None if it is not the course's.

    `course` is the course's folder within the server's `root`. If none is named, it is `root`
    itself, provided that `cgtlib start` made it. A teacher's own course has the cells that
    `cgtlib start` found in it.
    """
    folder = PurePosixPath(course or "")
    if is_own_course(root / folder):
        return {(folder / x).as_posix(): cells for x, cells in trusted(root / folder).items()}.get(
            path
        )
    if course is None and not (root / RECORD).is_file():
        return None
    names = {(folder / name).as_posix(): name for name in notebooks_in(shipped_folder())}
    return code_of((shipped_folder() / names[path]).read_bytes()) if path in names else None


def save_our_stills(model: dict[str, Any], **_: object) -> None:
    """In a notebook that imports the library, save each widget that has a still as that alone.

    A saved widget outlives its kernel, and would reopen as "model not found". The empty output
    in which a progress bar stood is dropped.
    """
    cells = (model.get("content") or {}).get("cells", []) if model.get("type") == "notebook" else []
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    if any(IMPORTS.search("".join(cell["source"])) for cell in code):
        for cell in code:
            cell["outputs"] = [x for x in cell.get("outputs", []) if x.get("data") != {}]
            for data in (output.get("data", {}) for output in cell["outputs"]):
                if data.keys() & {"image/png", "text/html"}:
                    data.pop(WIDGET_VIEW, None)


class ShippedCells(APIHandler):
    """Answers with `shipped_cells` for a notebook's path."""

    @web.authenticated
    def get(self) -> None:
        root = Path(self.settings["server_root_dir"]).expanduser()
        cells = shipped_cells(root, self.get_argument("path"), os.environ.get("CGTLIB_COURSE"))
        self.finish(json.dumps(cells))


def _load_jupyter_server_extension(app: ServerApp) -> None:
    url = url_path_join(app.base_url, "cgtlib")
    # JupyterLab has a browser keep an extension's files for a year. These it checks at each load.
    files = {"path": str(EXTENSION), "no_cache_paths": ["/"]}
    routes = [(f"{url}/extension/(.*)", FileFindHandler, files), (f"{url}/cells", ShippedCells)]
    app.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]


async def _start_jupyter_server_extension(app: ServerApp) -> None:
    # Only now has every extension loaded. Jupytext replaces the contents manager as it loads.
    app.contents_manager.register_pre_save_hook(save_our_stills)  # type: ignore[no-untyped-call]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
