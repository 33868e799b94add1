"""A lesson is one folder: its front matter, what the build writes into it, and the recipes."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import nbformat
import pytest

from cgtcourse.index import stop_of
from cgtcourse.lesson import lesson_cells
from cgtlib import CgtError
from cgtlib.check.practising import topics
from cgtlib.check.syllabus import lesson_at, lessons
from tools.build import is_stale
from tools.sources import NOTEBOOKS, notebooks_of, sources

ROOT = NOTEBOOKS.parent
RELEASED_TOPICS = [
    *["Hackenbush", "fractions", "positions", "simplifying", "numbers", "nimbers"],
    *["infinitesimals", "flowers", "hot positions", "temperature", "products"],
]
TOP = "---\ntitle: T\nquestion: Why?\nminutes: 5\npicture: Nim(2)\n---\n"


def asks(name, label="", kind="value"):
    return f'\n{label}\n\n```{{code-cell}}\ncheck.{kind}("0", answer=0, name="{name}")\n```\n'


@pytest.fixture
def write(tmp_path):
    def write(text, number="1"):
        source = tmp_path / f"part_{number}_x" / "lesson.md"
        source.parent.mkdir()
        source.write_text(text, "utf-8")
        return source, lesson_at(source)

    return write


def prose(source, lesson, course=None):
    cells = lesson_cells(source, lesson, course or [lesson])
    return "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")


def test_each_topic_has_its_practice_and_the_released_ones_remain():
    assert list(topics()) == [lesson.topic for lesson in lessons() if lesson.topic]
    assert [topic for topic in topics() if topic in RELEASED_TOPICS] == RELEASED_TOPICS


def test_front_matter_may_be_quoted_and_saved_on_windows(write):
    _, lesson = write("\ufeff" + TOP.replace("T\n", '"Go: the end"\n').replace("\n", "\r\n"), "9b")
    assert (lesson.heading, lesson.minutes, lesson.elective) == ("Part 9b: Go: the end", 5, False)


def test_exercises_are_numbered_referred_to_and_told_from_extras(write):
    text = TOP + asks("1-warm", "See {exercise}`1-c`.") + asks("1-a", "**Exercise.**")
    text += asks("1-b", "**Exercise (optional).**") + asks("1-c", "**Challenge.**")
    text += asks("1-d", "**Exercise.**") + "```{solution}\nAs {exercise}`1-a`.\n```\n"
    text += asks("1-e", "**Exercise.**", "function")
    text += asks("1-f", "## Going further\n\n## A trip\n\n**Exercise.**")
    made = write(text)
    labels = [a[0] + n for a, n in re.findall(r"(Exercise|Challenge) (\d)", prose(*made))]
    assert labels == ["C1", "E1", "E2", "C1", "E3", "E4", "E5"]
    (block,) = [block for cell in lesson_cells(*made, made[1:]) for block in cell["blocks"]]
    assert block.markdown == "As Exercise 1.\n"
    stop = stop_of(*made)
    assert (stop.core, len(stop.exercises)) == (["1-warm", "1-a", "1-d"], 7)


def test_the_core_ends_with_links_that_skip_electives(write):
    elective = TOP.replace("minutes", "elective: true\nminutes")
    tops = {"1": TOP, "1b": elective, "2": TOP, "3": elective}
    made = [write(f"{top}Words.\n\n## Going further\n", number) for number, top in tops.items()]
    cores = [prose(*x, [lesson for _, lesson in made]).partition("## Going")[0] for x in made]
    linked = [re.findall(r"\(part-(\w+)-x.ipynb", core) for core in cores]
    assert linked == [["2", "1b"], ["2", "1"], ["3", "1"], ["2"]]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("# Part 1: T", "title"),
        (TOP.replace("5", "an hour"), "minutes"),
        (TOP.replace("minutes", "electiv: true\nminutes"), "electiv'"),
        (TOP.replace("Nim", "Nym"), "Nym"),
        (TOP + "# Part 1: T", "line 7.*heading"),
        (TOP + "Words.\n\n**Exercise 3.**", "line 9.*numbers"),
        (TOP + "**Exercise** (optional).", "numbers"),
        (TOP + "As in {exercise}`1-gone`.", "1-gone"),
        (TOP + asks("2-a"), "name="),
        (TOP + asks("1-a") + asks("1-a"), "name="),
    ],
)
def test_a_slip_in_a_lesson_is_named(write, text, named):
    with pytest.raises(CgtError, match=named):
        made = write(text)
        prose(*made), stop_of(*made)


@pytest.fixture
def clone(tmp_path):
    clutter = shutil.ignore_patterns("__pycache__")
    for name in "binder", "cgtlib", "cgtcourse", "notebooks", "tests", "tools", "docs":
        shutil.copytree(ROOT / name, tmp_path / name, ignore=clutter)
    for name in "pyproject.toml", "README.md", "run.py":
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def python(folder, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def test_lessons_can_be_deleted_and_their_games_with_them(clone):
    package = clone / "cgtlib"
    for game in "amazons", "clobber", "col", "corridor", "snort", "toppling_dominoes":
        shutil.rmtree(package / "rulesets" / game)
        lines = (package / "__init__.py").read_text("utf-8").splitlines()
        named = f'"{game.title().replace("_", "")}",'
        kept = [x for x in lines if not re.search(rf"rulesets\.{game}\b", x) and named not in x]
        (package / "__init__.py").write_text("\n".join(kept), "utf-8")
    for lesson in "part_7_hot_positions", "part_9_go", "part_10_new_games":
        shutil.rmtree(clone / "notebooks/source" / lesson)
    script = """
from cgtlib import *
from cgtlib.check.practising import Practice, topics
assert all(Practice(topic).question.prompt for topic in topics())
assert calculator("Nim(2) + 1") and play(Domineering("..|..") + Nim(2)).still()
print("Clobber" in dir(), "Go" in topics(), check.number(temperature, "5/8", answer=1).status)
"""
    assert python(clone, "-c", script).split() == ["False", "False", "wrong"]


@pytest.mark.tour
def test_the_manuals_recipes_work_as_written(clone):
    for source in filter(is_stale, sources()):  # So that only what the recipes change is built.
        for path, notebook in notebooks_of(source).items():
            nbformat.write(notebook, clone / "notebooks" / path)
    manual = (ROOT / "docs/contributing.md").read_text("utf-8").partition("## Adding a lesson")[2]
    source = clone / re.search(r"`(notebooks/source/\w+/lesson.md)`", manual)[1]
    commands = re.search(r"```sh\n(.*?)```", manual, re.DOTALL)[1].splitlines()
    lesson, exercise = re.findall(r"````markdown\n(.*?)````", manual, re.DOTALL)[:2]
    source.parent.mkdir()
    for count, text in enumerate([lesson, f"{lesson}\n{exercise}"], start=1):
        source.write_text(text, "utf-8")
        for command in commands:
            python(clone, *shlex.split(command)[1:])
        route = json.loads((clone / "notebooks/index.route.json").read_bytes())["lessons"]
        assert (route[1]["notebook"], len(route[1]["core"])) == ("part-1b-stalks", count)
    # These tests read every lesson at once, so -k does not find them.
    whole = "test_index or test_progress or every_source or up_to_date_with_its_source and part-1-"
    python(clone, "-m", "pytest", "-k", whole)
