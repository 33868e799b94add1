"""What was written against a release, or stored by one, still works. record.py made the records."""

import json
import pickle
import subprocess
import sys
import zipfile
from operator import attrgetter

import pytest

import cgtlib
from cgtcourse import main
from cgtlib import game, identical
from tests.released.record import HERE, parameters, run

RELEASES = sorted(file.parent for file in HERE.glob("*/names.json"))
BY_POSITION = ("POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL")


def recorded(name):
    return [json.loads((release / f"{name}.json").read_bytes()) for release in RELEASES]


def each(records):
    return [pytest.param(*item, id=item[0]) for record in records for item in record.items()]


@pytest.mark.parametrize(("name", "before"), each(recorded("names")))
def test_a_released_name_takes_the_same_arguments(name, before):
    thing = attrgetter(name)(cgtlib)
    if before is not None:
        now = parameters(thing)
        placed = [parameter for parameter in before if parameter[1] in BY_POSITION]
        assert now[: len(placed)] == placed
        assert [parameter for parameter in before if parameter not in now] == []
        added = [parameter for parameter in now if parameter not in before]
        assert [name for name, kind, *default in added if not default and "VAR" not in kind] == []


@pytest.mark.parametrize(("name", "cells"), each(recorded("notebooks")))
def test_a_released_notebook_runs_as_before(name, cells, request):
    request.addfinalizer(lambda: cgtlib.draw.presentation(False))  # A deck turns it on.
    namespace = {"__name__": "__main__"}
    assert [[cell, run(cell, namespace)] for cell, _ in cells] == cells


@pytest.mark.parametrize(
    "stored", [g for record in recorded("positions") for g in record], ids=lambda g: g["made by"]
)
def test_a_stored_position_opens(stored):
    fresh = eval(stored["made by"], vars(cgtlib))
    opened = pickle.loads(stored["pickle"].encode("latin-1"))
    assert type(opened) is type(fresh) and opened.key == fresh.key
    assert repr(opened) == stored["text"]
    assert opened.value is game(stored["value"]).value and identical(opened, fresh)
    assert repr(cgtlib.draw.position(opened)) == repr(cgtlib.draw.position(fresh))


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_course_folder_is_updated_and_loses_nothing(release, tmp_path):
    zipfile.ZipFile(release / "course.zip").extractall(tmp_path)
    answered = (tmp_path / "part-1-hackenbush.ipynb").read_bytes()
    assert main(["start", str(tmp_path), "--no-lab"]) == 0
    assert (tmp_path / "part-1-hackenbush.ipynb").read_bytes() == answered
    # The record is understood: it shows that the index was never touched, and may be replaced.
    shipped = HERE.parents[1] / "notebooks"
    assert (tmp_path / "index.ipynb").read_bytes() == (shipped / "index.ipynb").read_bytes()
    assert not (tmp_path / "index.new.ipynb").exists()


def test_a_later_record_is_left_alone(tmp_path):
    (tmp_path / ".cgtlib.json").write_text('{"format": 99}')
    assert main(["start", str(tmp_path), "--no-lab"]) == 1
    assert [file.name for file in tmp_path.iterdir()] == [".cgtlib.json"]


@pytest.mark.parametrize(
    ("command", "flags"), [("start", ["--no-lab"]), ("export", ["--from", "--no-solutions"])]
)
def test_the_released_commands_keep_their_flags(command, flags):
    call = [sys.executable, "-m", "cgtcourse", command, "--help"]
    words = subprocess.run(call, capture_output=True, text=True, check=True).stdout.split()
    assert [flag for flag in flags if flag not in words] == []
