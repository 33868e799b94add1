"""A learner may take either side, so an ending that is always shown must not say whose she is."""

import ast
import re

import jupytext

from tools.sources import NOTEBOOKS


def plain_endings(source):
    code = [cell.source for cell in jupytext.read(source).cells if cell.cell_type == "code"]
    for cell in filter(lambda cell: "ending=" in cell, code):
        for call in ast.walk(ast.parse(cell)):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "play":
                given = {keyword.arg: keyword.value for keyword in call.keywords}
                if "locked" not in given and isinstance(given.get("ending"), ast.Constant):
                    yield given["ending"].value


def test_an_ending_for_either_side_names_the_players_that_it_speaks_of():
    sources = (NOTEBOOKS / "source").rglob("*.md")
    endings = [ending for source in sources for ending in plain_endings(source)]
    assert endings
    for ending in endings:
        assert not re.search(r"\b(your|you (?!see))", ending, re.IGNORECASE), ending
