"""What older releases stored, put into today's form. No other module knows of their formats."""

import json
from functools import cache
from pathlib import Path
from typing import Any


def entries(stored: Any) -> list[dict[str, Any]]:
    """Return an exercise's tries or a pad's drawings, from `answers.json` of any format.

    Format 1 had a pad's one drawing in place of a list, and a date in 1970 for an unknown time.

    >>> entries({"text": "BR", "at": "1970-01-01T00:00:00+00:00"})
    [{'text': 'BR'}]
    """
    return [
        {key: said for key, said in entry.items() if (key, str(said)[:4]) != ("at", "1970")}
        for entry in ([stored] if isinstance(stored, dict) else stored)
    ]


def ledger_files(stored: dict[str, Any]) -> dict[str, dict[str, str]]:
    """Return each file's digests, from a ledger of any format.

    Before format 2, a course's said "notebooks" for "files", and the others had only "cells".
    """
    files = stored["notebooks" if "notebooks" in stored else "files"]
    return {name: {"cells": x} if isinstance(x, str) else dict(x) for name, x in files.items()}


def lesson_of(notebook: str) -> str:
    """Return the lesson of which this is a copy. A newer version once went beside an edited one.

    >>> lesson_of("part-9-go.new2.ipynb"), lesson_of("index.ipynb")
    ('part-9-go.ipynb', 'index.ipynb')
    """
    return f"{notebook.partition('.')[0]}.ipynb"


@cache
def released_names() -> dict[str, str]:
    """Return today's name for each call of a check that was first released with no `name=`."""
    file = Path(__file__).parent / "check/released_names.json"
    return dict(json.loads(file.read_bytes()))
