"""`cgtlib build part-1 mine.md`: a teacher's own course."""

import json
import re
import shutil
from urllib.parse import unquote

import pytest

from cgtcourse import building, main
from cgtcourse.folder import BUILT
from cgtcourse.server import shipped_cells
from cgtcourse.sheet import sheet_called
from cgtlib import LEFT, check
from cgtlib.widgets import answer_file
from cgtlib.widgets.answer_file import AnswerFile

MINE = """---
question: Who wins?
minutes: 5
---

# Ruby's turn

See [Part 3](part-3-positions.ipynb#Comparing) and [Part 1](part-1-hackenbush.ipynb).

```{code-cell}
from cgtlib import check
check.winner("1", first="Ruby", answer="Lazuli", name="mine-one")
```
"""


def build(folder, *names, mine=MINE):
    (source := folder.with_name("my lesson.md")).write_text(mine)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "execute", lambda *_: None)
        return main(["build", *names, str(source), "--to", str(folder), "--players", "Ann", "Bo"])


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher") / "course"
    assert build(folder, "part-1") == 0
    return folder


@pytest.fixture
def course(built, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    return shutil.copytree(built, tmp_path / "course")


def test_no_link_is_dead_and_no_player_keeps_her_old_name(built):
    links = []
    for file in [*built.rglob("*.ipynb"), built / "index.route.json"]:
        text = file.read_text("utf-8")
        assert not re.search(r"\b(Ruby|Lazuli)\b", text), file
        assert file.suffix == ".json" or r"players(\"Ann\", \"Bo\")" in text
        links += [file.parent / unquote(x) for x in re.findall(r"\]\(([^)#]+\.ipynb)", text)]
    assert built / "my lesson.ipynb" in links and all(link.is_file() for link in links)
    assert "See Part 3 and [Part 1](" in (built / "my lesson.ipynb").read_text("utf-8")
    assert str(LEFT) == "Lazuli"


def test_the_index_counts_only_its_own_route(course, monkeypatch):
    monkeypatch.setattr(answer_file, "current", lambda: AnswerFile(course))
    first, mine = json.loads((course / "index.route.json").read_bytes())["lessons"]
    assert (mine["title"], mine["question"], mine["core"]) == (
        "Bo's turn",
        "Who wins?",
        ["mine-one"],
    )
    for name in first["core"][0], "mine-one":
        AnswerFile(course).save_answer(name, "Ann", question="reworded", right=True)
    view = check.progress().summary.view
    assert (view["done"], view["total"]) == (2, len(first["core"]) + 1)


def test_it_wakes_only_once_started_and_only_as_it_was_built(course, tmp_path):
    mine, files = course / "my lesson.ipynb", sorted(course.rglob("*"))
    (course / "stranger.ipynb").write_bytes(mine.read_bytes())
    assert shipped_cells(course, "index.ipynb", ".") is None
    assert main(["start", str(course), "--no-lab"]) == 0
    assert sorted(course.rglob("*")) == sorted([*files, course / "stranger.ipynb"])
    assert "mine-one" in (cells := shipped_cells(course, mine.name))[0]["source"]
    assert shipped_cells(tmp_path, f"course/{mine.name}", "course") == cells
    assert shipped_cells(course, "stranger.ipynb") is None

    mine.write_text(mine.read_text("utf-8").replace("mine-one", "edited"), "utf-8")
    (course / BUILT).unlink()
    assert main(["start", str(course), "--no-lab"]) == 0
    assert shipped_cells(course, mine.name) == cells
    copy = shutil.copytree(course, tmp_path / "sent")
    assert shipped_cells(copy, mine.name, ".") is None
    assert main(["start", str(copy), "--no-lab"]) == 0 and shipped_cells(copy, mine.name)


def test_a_course_that_would_muddle_its_lessons_is_refused(tmp_path, capsys):
    taken = sheet_called("part-1").asked[0].title
    for names, mine, words in [
        (["part-1", "part-1"], MINE, "two notebooks called"),
        (["part-99"], MINE, "no such lesson"),
        (["part-1"], MINE.replace("minutes: 5", "minutes: five"), "whole number"),
        (["part-1"], MINE.replace("mine-one", taken), f"both have an exercise {taken}"),
    ]:
        assert build(tmp_path / "course", *names, mine=mine) == 1
        assert words in capsys.readouterr().err and not (tmp_path / "course").exists()
