"""What was written against a release, or stored by one, still works. record.py made the records."""

import inspect
import json
import pickle
import re
import shlex
import subprocess
import sys
import zipfile
from enum import EnumType
from operator import attrgetter
from pathlib import Path

import networkx
import pytest

import cgtlib
from cgtcourse import command, main
from cgtcourse.ledger import Ledger
from cgtcourse.sheet import sheet_called
from cgtlib import game, identical
from cgtlib.check.notebook_reading import literal
from cgtlib.check.syllabus import lessons
from tools.record import exercises

HERE = Path(__file__).parent
MANUAL = json.loads((HERE / "50c1c61/manual.json").read_bytes())
POSITIONS = [
    g for file in sorted(HERE.glob("*/positions.json")) for g in json.loads(file.read_bytes())
]
# What CHANGELOG.md says has gone from the reference or the manual's examples.
APPROVED_BREAKS = ["cgtlib/course/jupyter"]


def test_every_name_in_the_reference_takes_the_same_arguments():
    for name, before in MANUAL["names"].items():
        above, _, last = name.rpartition(".")
        owner = attrgetter(above)(cgtlib) if above else cgtlib
        owner = next(iter(owner)) if isinstance(owner, EnumType) else owner
        assert hasattr(owner, last) or last in inspect.get_annotations(owner), name
        if before:
            now = inspect.signature(getattr(owner, last)).parameters
            assert [parameter for parameter in now if parameter in before] == before, name


RUN = """
import doctest, json, sys
manual = json.load(sys.stdin)
runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.IGNORE_EXCEPTION_DETAIL)
for page, blocks in [*manual["pycon"].items(), *manual["python"].items()]:
    code, names = "\\n".join(blocks), {"__name__": "notebook"}
    if ">>>" in code:
        runner.run(doctest.DocTestParser().get_doctest(code, names, page, None, 0))
    else:
        exec(compile(code, page, "exec"), names)
sys.exit(runner.failures or not runner.tries)
"""


def test_every_example_in_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(HERE.parents[1]))
    # In a process of its own, since the examples sign up a trap and rename the players.
    call, given = [sys.executable, "-c", RUN], json.dumps(MANUAL)
    ran = subprocess.run(call, input=given, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr

    script = "".join(code for blocks in MANUAL["sh"].values() for code in blocks)
    for line in re.findall(r"^cgtlib ([^[>#\n]+)", script, re.MULTILINE):
        assert command._parser().parse_args(shlex.split(line)).command
    for path in re.findall(r"^cp \S+ (\S+)", script, re.MULTILINE):
        assert (HERE.parents[1] / path).exists() or path.startswith(tuple(APPROVED_BREAKS))
    (tmp_path / "week-1.md").write_text(MANUAL["sheet"], "utf-8")
    assert len(sheet_called(str(tmp_path / "week-1.md")).asked) == 4


@pytest.mark.parametrize("stored", POSITIONS, ids=lambda g: g["made by"])
def test_a_stored_position_opens(stored):
    fresh = eval(stored["made by"], vars(cgtlib) | {"nx": networkx})
    opened = pickle.loads(stored["pickle"].encode("latin-1"))
    assert type(opened) is type(fresh) and opened.key == fresh.key
    assert repr(opened) == stored["text"]
    assert opened.value is game(stored["value"]).value and identical(opened, fresh)
    assert repr(cgtlib.draw.position(opened)) == repr(cgtlib.draw.position(fresh))


def test_a_name_that_stays_takes_the_answer_that_was_right():
    """Stored tries of format 1 count by name alone, so another question needs another name."""
    solved = json.loads((HERE / "50c1c61/solved.json").read_bytes())
    asked = {x.question.name: x.question for lesson in lessons() for x in exercises(lesson)}
    stay = sorted(solved.keys() & asked.keys())
    assert stay and [name for name in stay if not asked[name].mark(literal(solved[name]))] == []


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_what_the_release_built_and_exported_is_known_and_replaced(tmp_path, line_end):
    zipfile.ZipFile(HERE / "50c1c61/handouts.zip").extractall(tmp_path)
    for file in tmp_path.glob("*/**/*.*"):
        file.write_bytes(file.read_bytes().replace(b"\n", line_end))
    sheets, site = tmp_path / "sheets", tmp_path / "site"
    new = (sheets / "hw.ipynb").read_bytes().replace(b"Week 1", b"Week 2")
    Ledger(sheets / ".cgtlib-built.json").publish({"hw.ipynb": new})
    assert main(["export", str(site), "--from", str(sheets)]) == 0
    assert "Week 2" in (site / "hw.html").read_text("utf-8")
