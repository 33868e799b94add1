"""The lessons are found from their folders."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import cgtlib
from cgtlib.check.practising import topics
from cgtlib.check.syllabus import lessons
from tools.sources import NOTEBOOKS

RELEASED_TOPICS = [
    *["Hackenbush", "fractions", "positions", "simplifying", "numbers", "nimbers"],
    *["infinitesimals", "flowers", "hot positions", "temperature", "products"],
]


def test_each_lesson_has_its_notebook_title_and_topic():
    sources = {path.stem: path for path in NOTEBOOKS.glob("source/part-*.md")}
    assert {lesson.notebook for lesson in lessons()} == set(sources)
    for lesson in lessons():
        assert sources[lesson.notebook].read_text("utf-8").startswith(f"# {lesson.title}\n")
    assert [topic for topic in topics() if topic in RELEASED_TOPICS] == RELEASED_TOPICS


def test_a_lesson_can_be_deleted_and_another_added(tmp_path):
    shutil.copytree(Path(cgtlib.__file__).parent, tmp_path / "cgtlib")
    folder = tmp_path / "cgtlib" / "lessons"
    shutil.rmtree(folder / "part_7_hot_positions")
    (folder / "part_40_more").mkdir()
    (folder / "part_40_more" / "__init__.py").write_text('"""Part 40: More."""')
    script = """
from cgtlib import check, temperature
from cgtlib.check.practising import Practice, topics
from cgtlib.check.syllabus import lessons
assert all(Practice(topic).question.prompt for topic in topics())
print(lessons()[-1].title, "hot positions" in topics())
print(check.number(temperature, "5/8", answer=1).trap)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.decode().splitlines() == ["Part 40: More False", "numbers_are_cold"], done


def test_games_can_be_deleted_with_the_lessons_that_teach_them(tmp_path):
    package = shutil.copytree(Path(cgtlib.__file__).parent, tmp_path / "cgtlib")
    for game in "amazons", "clobber", "col", "corridor", "snort", "toppling_dominoes":
        shutil.rmtree(package / "rulesets" / game)
        lines = (package / "__init__.py").read_text("utf-8").splitlines()
        named = f'"{game.title().replace("_", "")}",'
        kept = [x for x in lines if not re.search(rf"rulesets\.{game}\b", x) and named not in x]
        assert len(kept) == len(lines) - 2
        (package / "__init__.py").write_text("\n".join(kept), "utf-8")
    for lesson in "part_9_go", "part_10_new_games":
        shutil.rmtree(package / "lessons" / lesson)
    script = """
from cgtlib import *
from cgtlib.check.practising import Practice, topics
assert all(Practice(topic).question.prompt for topic in topics())
assert calculator("Nim(2) + 1") and play(Domineering("..|..") + Nim(2)).still()
print("Clobber" in dir(), check.value("{0|3}", answer="3/2").status)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.decode().splitlines() == ["False wrong"], done
