"""The one reader of a notebook file's content. Nothing is run, so the notebook may be anybody's."""

import json
from typing import Any

from cgtlib.core import CgtError


def read_notebook(content: bytes) -> dict[str, Any]:
    r"""Return a notebook in which every cell has every field, and each text is in one piece.

    >>> (cell,) = read_notebook(b'{"cells": [{"cell_type": "raw", "source": ["a", "b"]}]}')["cells"]
    >>> cell["source"], cell["outputs"]
    ('ab', [])
    """
    try:
        notebook = dict(json.loads(content))
        return notebook | {"cells": [_cell(cell) for cell in notebook["cells"]]}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise CgtError("That file is not a notebook, or it is damaged.") from None


def _cell(cell: dict[str, Any]) -> dict[str, Any]:
    attached = cell.get("attachments") or {}
    return {
        "id": str(cell.get("id", "")),
        "cell_type": cell["cell_type"],
        "source": "".join(cell["source"]),
        "metadata": dict(cell.get("metadata", {})),
        "attachments": {name: _bundle(kinds) for name, kinds in attached.items()},
        "outputs": [_output(output) for output in cell.get("outputs") or []],
    }


def _output(output: dict[str, Any]) -> dict[str, Any]:
    data, text = output.get("data", {}), output.get("text", "")
    return output | {"data": _bundle(data), "text": "".join(text)}


def _bundle(data: dict[str, Any]) -> dict[str, str]:
    return {kind: "".join(lines) for kind, lines in data.items() if not kind.endswith("json")}
