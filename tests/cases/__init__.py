"""Values that two independent programs agree on, spellings that must be read, and refusals."""

import json
from pathlib import Path


def load(name):
    text = Path(__file__).with_name(f"{name}.jsonl").read_text("utf-8")
    return [json.loads(line) for line in text.splitlines()]


def rows(kind):
    found = [row for row in load("values") if row["kind"] == kind]
    assert found, kind
    return found


def of_kind(kind):
    """The rows of games.jsonl about one game or function."""
    found = [row for row in load("games") if row["kind"] == kind]
    assert found, kind
    return found
