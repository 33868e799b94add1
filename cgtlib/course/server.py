"""The course's part of Jupyter's server: it serves `extension/`, and says what may run unasked."""

import json
import os
import pkgutil
import re
from pathlib import Path, PurePosixPath

from jupyter_server.base.handlers import APIHandler, FileFindHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web

from cgtlib.course.folder import RECORD, notebooks_in, save_stills, shipped_folder

EXTENSION = Path(__file__).with_name("extension")


def shipped_cells(root: Path, path: str, course: str | None = None) -> list[dict[str, str]] | None:
    """Return the code cells shipped for the notebook at `path`, or None if it is not the course's.

    `course` is the course's folder within the server's `root`. If none is named, it is `root`
    itself, provided that `cgtlib start` made it.
    """
    if course is None and not (root / RECORD).is_file():
        return None
    folder = PurePosixPath(course or "")
    names = {(folder / name).as_posix(): name for name in notebooks_in(shipped_folder())}
    path = re.sub(r"\.new\d*(?=\.ipynb$)", "", path)  # A newer version, beside a lesson kept.
    # A kernel imports from its notebook's folder first, so a module there could pose as ours.
    if path not in names or any(pkgutil.iter_modules([str((root / path).parent)])):
        return None
    cells = json.loads((shipped_folder() / names[path]).read_bytes())["cells"]
    return [{"id": c["id"], "source": "".join(c["source"])} for c in cells if "outputs" in c]


class ShippedCells(APIHandler):
    """Answers with `shipped_cells` for a notebook's path."""

    @web.authenticated
    def get(self) -> None:
        root = Path(self.settings["server_root_dir"]).expanduser()
        cells = shipped_cells(root, self.get_argument("path"), os.environ.get("CGTLIB_COURSE"))
        self.finish(json.dumps(cells))


def _load_jupyter_server_extension(app: ServerApp) -> None:
    app.contents_manager.register_pre_save_hook(save_stills)  # type: ignore[no-untyped-call]
    url = url_path_join(app.base_url, "cgtlib")
    # JupyterLab has a browser keep an extension's files for a year. These it checks at each load.
    files = {"path": str(EXTENSION), "no_cache_paths": ["/"]}
    routes = [(f"{url}/extension/(.*)", FileFindHandler, files), (f"{url}/cells", ShippedCells)]
    app.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
