"""Install the course in a clean environment outside the checkout, in each way the docs give.

Those tests are slow, and run only with `-m install`. The wheel and the homework are always tried.
"""

import csv
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import nbformat
import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect

from cgtcourse.building import statuses
from cgtcourse.folder import WIDGET_VIEW, notebooks_in
from cgtcourse.sheet import sheet_called
from cgtcourse.source import METADATA
from tests.course.piles import zipped
from tools.lab import LOCAL, Lab, serving
from tools.learner import answer_card, give_id, hand_in, make_a_move
from tools.sources import NOTEBOOKS

CHECKOUT = NOTEBOOKS.parent
PACKAGED = ["README.md", "pyproject.toml", "requirements.txt", ".gitignore"]
HOMEWORK = (CHECKOUT / "docs/homework.md").read_text("utf-8")
SHARED = [
    "share/jupyter/labextensions/cgtlib/package.json",
    "etc/jupyter/jupyter_server_config.d/cgtlib.json",
]


class Machine:
    """A copy of the repository, an empty environment, and a home with no Jupyter settings."""

    def __init__(self, folder, *, empty=True):
        self.repository, self.home, self.bin = folder / "repo", folder / "home", folder / "env/bin"
        self.home.mkdir()
        for name in ["binder", "cgtlib", "cgtcourse", "notebooks"]:
            litter = shutil.ignore_patterns("__pycache__", ".*")
            shutil.copytree(CHECKOUT / name, self.repository / name, ignore=litter)
        for name in PACKAGED:
            shutil.copy(CHECKOUT / name, self.repository)
        if empty:
            subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
        else:  # The environment that runs the tests, in which nothing may be installed.
            self.bin = Path(sys.executable).parent

    def environment(self, program):
        inherited = {k: v for k, v in os.environ.items() if not re.match("PYTHON|JUPYTER|XDG", k)}
        own = {"PATH": f"{self.bin}{os.pathsep}{os.environ['PATH']}"}
        if program != "pip":  # pip keeps the user's own settings and cache.
            own["HOME"] = str(self.home)
        return inherited | own

    def run(self, *command, cwd=None):
        env = self.environment(command[0])
        ran = subprocess.run(command, cwd=cwd or self.home, env=env, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout

    def takes_the_course(self, folder, lesson):
        assert notebooks_in(folder) == notebooks_in(NOTEBOOKS)
        where = self.run("python", "-c", "import cgtlib; print(cgtlib.__file__)", cwd=folder)
        assert Path(where).is_relative_to(self.bin.parent)
        (solved,) = folder.glob(f"solutions/{lesson}.ipynb")
        self.run("jupyter", "execute", "--output=ran", str(solved))
        cells = nbformat.read(solved.with_name("ran.ipynb"), 4).cells
        assert {status for cell in cells for status in statuses(cell)} == {"right"}


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    """A machine after Binder's build. The later tests swap only cgtlib itself."""
    machine = Machine(tmp_path_factory.mktemp("machine"))
    step = ["pip", "install", "--no-compile", "-r", "binder/requirements.txt"]
    machine.run(*step, cwd=machine.repository)
    machine.run("./binder/postBuild", cwd=machine.repository)
    return machine


@pytest.mark.install
def test_binders_steps_give_a_course_that_runs_and_opens_on_the_index(machine):
    machine.run("pip", "check")
    assert "course/index.ipynb" in machine.run("jupyter", "lab", "workspaces", "export")
    assert (machine.home / ".jupyter/labconfig/default_setting_overrides.json").is_file()
    machine.takes_the_course(machine.repository / "course", "part-1-*")


@pytest.mark.install
def test_under_binders_plain_jupyter_lab_a_lesson_wakes_and_saves_stills(machine, browser):
    root, lesson = machine.repository, "course/part-1-hackenbush.ipynb"
    command = [str(root / "binder/start"), "jupyter", "lab", str(root), "--port=0", *LOCAL]
    with (
        serving(command, machine.environment("jupyter"), machine.home) as address,
        browser.new_context() as context,
    ):
        lab = Lab(context.new_page(), address, root)
        lab.shown().panel.locator(".cgt-onward").click()
        lab.page.wait_for_function(f"jupyterapp.shell.currentWidget.context.path === '{lesson}'")
        assert make_a_move(lab.shown().panel.locator(".cgt-board").first)
        lab.command("docmanager:save")
    saved = (root / lesson).read_text("utf-8")
    assert saved != (NOTEBOOKS / Path(lesson).name).read_text("utf-8")
    assert "data:image/svg+xml" in saved and WIDGET_VIEW not in saved


def test_the_wheel_holds_the_package_and_the_course_and_nothing_else(tmp_path):
    machine = Machine(tmp_path, empty=False)
    machine.run("pip", "wheel", "--no-deps", str(machine.repository))
    (wheel,) = machine.home.glob("cgtlib-*-py3-none-any.whl")
    held = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    files = (file for file in machine.repository.glob("[cn]*/**/*") if file.is_file())
    paths = (file.relative_to(machine.repository).as_posix() for file in files)
    expected = {re.sub("^notebooks/", "cgtlib/notebooks/", path) for path in paths}
    expected |= {f"{wheel.name.split('-py3')[0]}.data/data/{name}" for name in SHARED}
    assert held == expected
    lesson = min(NOTEBOOKS.glob("source/part_*/practice.py")).parent.name
    source = f"cgtlib/notebooks/source/{lesson}/lesson.md"
    assert {
        "cgtlib/py.typed",
        "cgtlib/notebooks/index.ipynb",
        "cgtcourse/command.py",
        source,
    } <= held

    machine.run("pip", "install", "--no-deps", "--no-compile", "--target=site", str(wheel))
    code = f"import cgtcourse, cgtlib.lessons.{lesson}.practice as p; print(p.__file__)"
    where = machine.run("python", "-c", code, cwd=machine.home / "site")
    assert Path(where).is_relative_to(machine.home / "site")


@pytest.mark.install
def test_the_wheel_gives_a_course_that_runs(machine):
    machine.run("pip", "wheel", "--no-deps", str(machine.repository))
    (wheel,) = machine.home.glob("cgtlib-*-py3-none-any.whl")
    machine.run("pip", "install", "--force-reinstall", "--no-deps", str(wheel))
    machine.run("cgtlib", "start", "--no-lab")
    machine.takes_the_course(machine.home / "cgtlib-course", "part-1-*")


def in_the_manual(language):
    return re.findall(rf"```{language}\n(.*?)```", HOMEWORK, re.DOTALL)


@pytest.mark.install
def test_homework_needs_only_a_pip_install(machine, browser):
    build, *_ = in_the_manual("sh")
    assert "[build]" in machine.run("sh", "-c", f"! {build.strip()} 2>&1")
    pins = ["--no-compile", "-c", str(CHECKOUT / "tests/requirements.txt")]
    machine.run("pip", "install", *pins, ".[build]", cwd=machine.repository)
    set_answer_and_mark(machine, browser)


def test_homework_is_set_answered_and_marked_as_the_manual_says(tmp_path, browser):
    set_answer_and_mark(Machine(tmp_path, empty=False), browser)


def set_answer_and_mark(machine, browser):
    build, _, marks, _ = in_the_manual("sh")
    machine.run("sh", "-ec", build)
    asked_of = sheet_called(str(machine.home / "week-1.md")).asked_of
    slips = {
        "ab101": {},
        "bc202": {"week1-simplest": "3/2", "week1-outcome": "zero"},
        "cd303": {"week1-stalk": "stalk.value"},
    }
    course, handed_in = machine.home / "class", {}
    command = [str(machine.bin / "cgtlib"), "start", str(course), "--", "--port=0"]
    # The machine's home has Binder's workspace, which opens another folder.
    (own := machine.home / "server").mkdir()
    environment = machine.environment("cgtlib") | {"JUPYTERLAB_WORKSPACES_DIR": str(own)}
    with (
        serving(command, environment, own) as address,
        browser.new_context() as context,
    ):
        lab = Lab(context.new_page(), address, course)
        for student, slip in slips.items():
            (course / student).mkdir()
            shutil.copy(machine.home / "sheets/week-1.ipynb", course / student)
            sheet = lab.open(f"{student}/week-1.ipynb")
            sheet.run_all()
            expect(sheet.output('name="week1-stalk"')).to_contain_text("given your ID")
            give_id(sheet.output("check.student"), student)
            sheet.settle()
            for name, _, _, question, _ in asked_of(student):
                if (text := slip.get(name, question.right_answer())) == "stalk.value":
                    expect(sheet.answer(f'name="{name}"', text)).to_contain_text("Kept.")
                else:
                    assert answer_card(sheet.output(f'name="{name}"'), text) == "kept"
            handed_in[f"{student}/file.json"] = hand_in(sheet.output("check.hand_in"), "4 of 4")
            assert sheet.errors() == []
        sheet = lab.new("from cgtlib import check; pick = check.student()", "print(pick.random())")
        first = sheet.output("print").text_content()
        assert "0." in first and sheet.run("print").text_content() == first

    (machine.home / "class.zip").write_bytes(zipped(handed_in))
    (machine.home / "gradebook.csv").write_text("ID\nBC202\nab101\nnobody\ncd303\n")
    (table,), (note,) = in_the_manual("csv"), in_the_manual("text")
    assert machine.run("sh", "-ec", f"exec 2>&1\n{marks}") == 3 * note
    assert (machine.home / "marks.csv").read_text("utf-8-sig") == table
    assert "\nBC202,2\nab101,4\nnobody,\n" in (machine.home / "upload.csv").read_text("utf-8")
    assert "week1-simplest,1,'3/2," in (machine.home / "mistakes.csv").read_text("utf-8")
    assert "2 of 4" in (machine.home / "returned/bc202.html").read_text("utf-8")


@pytest.mark.install
def test_the_recipe_for_nbgrader(machine):
    # It is kept out of the test tools, since it would add its menus to a learner's JupyterLab.
    (version,) = re.findall(r"nbgrader (\d[\d.]*\d)", HOMEWORK)
    machine.run("pip", "install", "--no-compile", f"nbgrader=={version}")
    *_, commands = in_the_manual("sh")
    release, grade = commands.split("\n", 1)
    roles = {"solution": True, "grade": False}, {"solution": False, "grade": True, "points": 1}
    sheet = nbformat.v4.new_notebook(metadata=METADATA)
    for n, (code, role) in enumerate(zip(in_the_manual("python"), roles, strict=True)):
        role |= {"grade_id": f"cell{n}", "locked": False, "schema_version": 3}
        sheet.cells.append(nbformat.v4.new_code_cell(code, metadata={"nbgrader": role}))
    (machine.home / "source/week1").mkdir(parents=True)
    nbformat.write(sheet, machine.home / "source/week1/sheet.ipynb")
    machine.run(*release.split())
    sheet = nbformat.read(machine.home / "release/week1/sheet.ipynb", 4)
    assert "3/4" not in sheet.cells[0].source
    for student, answer in {"ada": "0.75", "ben": "1/2"}.items():
        sheet.cells[0].source = f"stalk = {answer!r}"
        (folder := machine.home / f"submitted/{student}/week1").mkdir(parents=True)
        nbformat.write(sheet, folder / "sheet.ipynb")
    machine.run("sh", "-ec", grade)
    grades = csv.DictReader((machine.home / "grades.csv").read_text().splitlines())
    assert {row["student_id"]: row["score"] for row in grades} == {"ada": "1.0", "ben": "0.0"}


@pytest.mark.install
def test_pip_installs_it_from_git(machine):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*who, "commit", "-m", "The course"]):
        machine.run("git", *step, cwd=machine.repository)
    machine.run("pip", "uninstall", "--yes", "cgtlib")
    machine.run("pip", "install", f"git+{machine.repository.as_uri()}")
    assert machine.run("cgtlib", "--version").startswith("cgtlib ")
    machine.run("cgtlib", "start", "from-git", "--no-lab")
    machine.takes_the_course(machine.home / "from-git", "part-1-*")


def pins(file):
    return [Requirement(line) for line in (CHECKOUT / file).read_text().splitlines()]


def test_the_pins_meet_the_ranges_and_agree_with_each_other():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    course, tools = pins("requirements.txt"), pins("tests/requirements.txt")
    assert all(str(pin.specifier).startswith("==") for pin in course + tools)
    ranges = project["project"]["dependencies"] + project["dependency-groups"]["test"]
    ranges += project["project"]["optional-dependencies"]["build"]
    for wanted in map(Requirement, ranges):
        versions = [str(pin.specifier)[2:] for pin in course + tools if pin.name == wanted.name]
        assert versions and all(version in wanted.specifier for version in versions), wanted
    for tool in tools:
        shared = [pin.specifier for pin in course if pin.name == tool.name]
        assert not shared or tool.specifier in shared, tool


LAPTOPS = [
    (f"{chip}-{system}", f"3.{minor}")
    for chip in ("x86_64", "aarch64")
    for system in ("pc-windows-msvc", "apple-darwin", "manylinux_2_28")
    for minor in range(11, 15)
]
LAPTOPS.remove(("aarch64-pc-windows-msvc", "3.11"))  # PyYAML has no wheel for it.


@pytest.mark.install
@pytest.mark.parametrize(("platform", "python"), LAPTOPS)
def test_the_pins_install_from_wheels_on_every_laptop(platform, python, tmp_path):
    command = [sys.executable, "-m", "uv", "pip", "install", "--dry-run", "--only-binary=:all:"]
    command += ["--python-platform", platform, "--python-version", python, "--target", tmp_path]
    command += ["--no-config", "--system-certs", "-r", CHECKOUT / "requirements.txt"]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    chosen = set(re.findall(r"^ \+ (\S+)", ran.stderr, re.MULTILINE))
    pinned = {f"{pin.name}{pin.specifier}" for pin in pins("requirements.txt")}
    assert chosen and chosen <= pinned
