"""`cgtlib build`, as an instructor meets it."""

import json
import os
import subprocess
import sys

import nbformat
import pytest
from PIL import Image

from cgtcourse import building, main

START = "# Sheet\n\n```{code-cell}\nfrom cgtlib import *\n```\n\n"  # Six lines.


def cell(code):
    return f"```{{code-cell}}\n{code}\n```\n\n"


EXERCISE = cell('check.value("{0|1}", answer="1/2", name="half")')
HOT = 'check.position(such_that={{"is hot": lambda g: temperature(g) {}}}, answer="{{9|0}}")'
DRAWN = 'check.value(Nim(n), answer=f"*{n}", name="drawn")'


@pytest.fixture
def build(tmp_path, monkeypatch, capsys):
    """Build a sheet, and return the complaint. Only with `run` is a kernel started."""
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")

    def build(text, *options, run=False, to="../out"):
        if text is not None:
            content = text if isinstance(text, bytes) else text.encode()
            (tmp_path / "desk/hw.md").write_bytes(content)
        with monkeypatch.context() as patch:
            if not run:
                patch.setattr(building, "execute", lambda *_: None)
            status = main(["build", "hw.md", "--to", to, *options])
        complaint = capsys.readouterr().err
        assert status == bool(complaint)
        return complaint

    return build


def test_a_sheet_is_run_with_its_images_under_this_python(build, tmp_path, monkeypatch):
    stranger = tmp_path / "jupyter/kernels/python3/kernel.json"
    stranger.parent.mkdir(parents=True)
    stranger.write_text(json.dumps({"argv": ["false"], "display_name": "", "language": "python"}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    Image.new("RGB", (9, 9)).save("board.png")
    shown = cell("from IPython.display import Image\nImage('board.png')") + cell("object()")
    assert not build(START + shown + EXERCISE, run=True)
    for place, answer, status in ("", "...", "unattempted"), ("solutions", '"1/2"', "right"):
        *_, picture, _, exercise = nbformat.read(tmp_path / "out" / place / "hw.ipynb", 4).cells
        assert f"answer={answer}," in exercise.source and building.statuses(exercise) == [status]
        assert "image/png" in picture.outputs[0].data
        assert (tmp_path / "out" / place / "board.png").is_file()


@pytest.mark.parametrize(
    ("written", "file", "in_sheet"),
    [
        ("![A](a.png)", "a.png", "![A](a.png)"),
        ('![A [b]](./figs/a.PNG "Title")', "figs/a.PNG", '![A [b]](figs/a.PNG "Title")'),
        ("![](<my figs/é.svg>)", "my figs/é.svg", "![](my%20figs/%C3%A9.svg)"),
        ("![](a%20b.jpg) and ![](a b.jpg)", "a b.jpg", "![](a%20b.jpg) and ![](a%20b.jpg)"),
        ("![](tree (1).png)", "tree (1).png", "![](tree%20%281%29.png)"),
        ("![](figs\\a.png)", "figs/a.png", "![](figs/a.png)"),
        ('<img width=9 src="a.png">', "a.png", '<img width=9 src="a.png">'),
        ("![A][a]\n\n[a]: a.png", "a.png", "![A][a]\n\n[a]: a.png"),
        ("[1](x.ipynb) or a.png, [2](a.pdf)", "a.pdf", "[1](x.ipynb) or a.png, [2](a.pdf)"),
        ("![](../a.png)", "../a.png", "![](images/6105d6cc-a.png)"),
    ],
)
def test_images_are_carried_and_found_from_both_notebooks(build, tmp_path, written, file, in_sheet):
    (tmp_path / "desk" / file).parent.mkdir(exist_ok=True)
    (tmp_path / "desk" / file).write_bytes(b"image")
    assert not build(f"{written}\n\n{EXERCISE}")
    sheet, solved = (nbformat.read(f"../out/{at}hw.ipynb", 4) for at in ("", "solutions/"))
    assert sheet.cells[0].source == in_sheet
    assert "../" in solved.cells[0].source
    assert solved.cells[0].source.replace("../", "") == in_sheet
    copy = "images/6105d6cc-a.png" if file.startswith("..") else file
    assert (tmp_path / "out" / copy).read_bytes() == b"image"


def test_an_image_on_the_web_or_only_spelt_is_not_looked_for(build):
    assert not build("![](https://example.org/a.png) `![](b.png)`\n\n" + EXERCISE)


@pytest.mark.parametrize(
    ("mistake", "line", "words"),
    [
        (cell("g = 1\nh = (2 +* 3)"), 9, "invalid syntax"),
        (cell(":tags: [show-code]\n\ng = 1\nh = = 2"), 11, "invalid syntax"),
        ("```{code-cell}\ng = 1\n\nNow try it.\n\n" + EXERCISE, 10, "invalid syntax"),
        (cell(":tags: [oops\n1"), 7, "Invalid YAML"),
        ("Words.\n\n```{code-cel}\n1\n```", 9, "{code-cell}"),
        ("```python\ng = 1\ncheck.value(g, answer=1)\n```", 7, "any answer"),
        ("Words.\n\n## More\n\n![](lost.png)", 11, "lost.png cannot be read"),
        (EXERCISE + EXERCISE, 12, "taken by the exercise at line 8"),
        (cell('check.value(1, answer=1, name="total")'), 8, "taken by a column"),
        (cell("check.value(1, answer=...)"), 8, "write the right answer"),
        (cell("check.value(1, answer=1)\ncheck.value(2, answer=2)"), 8, "each exercise a cell"),
        (cell("for n in 1, 2:\n    check.value(n, answer=n)"), 8, "each exercise a cell"),
        (cell("g = 1\ncheck.value(g, answer=1)") + cell("g"), 8, "later cells use g"),
        (cell('key = "1"') + cell("check.value(1, answer=key)"), 12, "made from key"),
        (cell('g, key = 1, "1"\ncheck.value(g, key)'), 9, "made from key"),
        (cell("q = [1, 1]\ncheck.value(q[0], answer=q[1])"), 9, "made from q"),
        (cell("k = {}\nk[1] = 1\ncheck.value(1, answer=str(k[1]))"), 10, "made from k"),
        (cell("def f(x):\n    return x") + cell("check.function(abs, f)"), 13, "made from f"),
        (cell(HOT.format("> 0")) + cell(HOT.format("> 1")), 12, "its own name="),
        (cell("import random\nn = random.randint(1, 2)") + cell(DRAWN), 13, "from run to run"),
        (cell("from random import *\nn = Random().randint(1, 2)") + cell(DRAWN), 13, "run to run"),
        ("Café".encode("cp1252"), 7, "UTF-8"),
    ],
)
def test_a_mistake_is_named_by_its_line(build, tmp_path, mistake, line, words):
    complaint = build(
        START.encode() + (mistake if isinstance(mistake, bytes) else mistake.encode())
    )
    assert f"hw.md, line {line}: " in complaint and words in complaint
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("code", "words"),
    [("g = 1\nnim(2)\ng", "NameError"), ('check.value(\n    "{0|1}", answer=1)', "be right")],
)
def test_a_mistake_that_takes_running_is_named_by_its_line(build, code, words):
    complaint = build(START + cell(code), run=True)
    assert "hw.md, line 9: " in complaint and words in complaint


def test_an_answer_may_be_worked_out_from_the_question_or_given_by_position(build, tmp_path):
    codes = ["n = 2\ng = Nim(n)", "check.value(g, g.value)", 'check.canonical(g, answer=f"*{n}")']
    assert not build(START + "".join(map(cell, [*codes, 'check.position("3/4", outcome="L")'])))
    sources = [each.source for each in nbformat.read(tmp_path / "out/hw.ipynb", 4).cells[-3:]]
    assert sources == [
        "check.value(g, ...)",
        "check.canonical(g, answer=...)",
        'check.position(..., outcome="L")',
    ]


def test_a_kernel_that_dies_in_a_cell_is_reported(build):
    assert "the kernel died" in build(START + cell("import os\nos._exit(1)") + EXERCISE, run=True)


def test_a_kernel_that_dies_as_it_starts_is_reported_with_no_traceback(tmp_path):
    (tmp_path / "ipykernel_launcher.py").write_text("raise SystemExit(1)")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    command = [sys.executable, "-m", "cgtcourse", "build", "hw.md", "--to", "out", "--example"]
    env = os.environ | {"PYTHONPATH": path}
    ran = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=90)
    assert (ran.returncode, ran.stderr) == (1, f"cgtlib: {building.NO_KERNEL}\n")
    assert not (tmp_path / "out").exists()


def test_a_source_saved_on_windows_gives_the_same_notebook(build, tmp_path):
    assert not build(START + EXERCISE, to="plain")
    assert not build((START + EXERCISE).replace("\n", "\r\n").encode("utf-8-sig"))
    assert (tmp_path / "out/hw.ipynb").read_text() == (tmp_path / "desk/plain/hw.ipynb").read_text()


def test_only_its_own_unedited_files_are_replaced(build, tmp_path):
    sheet, solved = tmp_path / "out/hw.ipynb", tmp_path / "out/solutions/hw.ipynb"
    solved.parent.mkdir(parents=True)
    solved.write_text("Mine")
    assert "was not written by cgtlib" in build(START + EXERCISE)
    assert solved.read_text() == "Mine" and not sheet.exists()

    solved.unlink()
    assert not build(START + EXERCISE)
    sheet.write_text(sheet.read_text().replace('"execution_count": null', '"execution_count": 9'))
    assert not build(START + "New words.\n\n" + EXERCISE)
    assert "New words" in sheet.read_text()

    sheet.write_text(sheet.read_text().replace("New words", "My notes"))
    assert "has been changed" in build(START + EXERCISE)
    assert "My notes" in sheet.read_text() and "New words" in solved.read_text()


def test_building_beside_the_source_leaves_its_images_its_own(build, tmp_path):
    (tmp_path / "desk/a.png").write_bytes(b"image")
    assert not build("![](a.png)\n\n" + EXERCISE, to=".")
    assert "a.png" not in (tmp_path / "desk/.cgtlib-built.json").read_text()


def test_the_example_replaces_no_source(build, tmp_path):
    assert "add --example" in build(None)
    assert not build(None, "--example")
    assert "week1-stalk" in (tmp_path / "out/hw.ipynb").read_text("utf-8")
    assert "exists" in build("Mine", "--example")
    assert (tmp_path / "desk/hw.md").read_text() == "Mine"


def test_a_missing_extra_is_named(build, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupytext.myst", None)
    assert '".[build]"' in build(START)
