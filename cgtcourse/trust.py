"""The cells of a teacher's own course that may run unasked, because the user has started it.

The record lies with Jupyter's data, since a folder that came from elsewhere could hold anything.
"""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_data_dir

from cgtcourse.folder import BUILT, notebooks_in
from cgtcourse.ledger import Ledger
from cgtlib.core import CgtError
from cgtlib.files import write_all
from cgtlib.ipynb import read_notebook

Code = list[dict[str, Any]]


def code_of(notebook: bytes) -> Code:
    """Return a notebook's code cells, as extension/waker.js takes them."""
    return [
        {
            "id": cell["id"],
            "source": cell["source"],
            "folded": cell["metadata"].get("jupyter", {}).get("source_hidden", False),
        }
        for cell in read_notebook(notebook)["cells"]
        if cell["cell_type"] == "code"
    ]


def _record(folder: Path) -> Path:
    return Path(jupyter_data_dir(), "cgtlib", f"{sha256(bytes(folder.resolve())).hexdigest()}.json")


def trusted(folder: Path) -> dict[str, Code]:
    """Return the cells recorded for each notebook, by its path in the folder."""
    try:
        return dict(json.loads(_record(folder).read_bytes()))
    except (OSError, ValueError):
        return {}


def trust(folder: Path) -> None:
    """Record the notebooks that are as they were built, or with no ledger, all at a first start."""
    known, ledger = trusted(folder), Ledger(folder / BUILT)
    takes_all = not (known or ledger.files)
    for name in map(Path.as_posix, notebooks_in(folder)):
        with suppress(CgtError, OSError):  # It will only stay asleep.
            content = (folder / name).read_bytes()
            if takes_all or ledger.wrote(name, content):
                known[name] = code_of(content)
    write_all({_record(folder): json.dumps(known).encode()})
