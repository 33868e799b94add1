"""Install the course in a clean environment outside the checkout, in each way the docs give."""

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

from cgtlib.course.folder import WIDGET_VIEW, notebooks_in
from tools.build import statuses
from tools.lab import LOCAL, Lab, serving
from tools.learner import make_a_move
from tools.sources import NOTEBOOKS

CHECKOUT = NOTEBOOKS.parent
PACKAGED = ["README.md", "pyproject.toml", "requirements.txt", ".gitignore"]
SHARED = [
    "share/jupyter/labextensions/cgtlib/package.json",
    "etc/jupyter/jupyter_server_config.d/cgtlib.json",
]


class Machine:
    """A copy of the repository, an empty environment, and a home with no Jupyter settings."""

    def __init__(self, folder):
        self.repository, self.home, self.bin = folder / "repo", folder / "home", folder / "env/bin"
        self.home.mkdir()
        for name in ["binder", "cgtlib", "notebooks"]:
            litter = shutil.ignore_patterns("__pycache__", ".*")
            shutil.copytree(CHECKOUT / name, self.repository / name, ignore=litter)
        for name in PACKAGED:
            shutil.copy(CHECKOUT / name, self.repository)
        subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)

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
    assert "image/png" in saved and WIDGET_VIEW not in saved


@pytest.mark.install
def test_the_wheel_holds_the_package_and_the_course_and_nothing_else(machine):
    machine.run("pip", "wheel", "--no-deps", str(machine.repository))
    (wheel,) = machine.home.glob("cgtlib-*-py3-none-any.whl")
    held = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    package = (file for file in machine.repository.glob("cgtlib/**/*") if file.is_file())
    expected = {file.relative_to(machine.repository).as_posix() for file in package}
    expected |= {f"cgtlib/notebooks/{name.as_posix()}" for name in notebooks_in(NOTEBOOKS)}
    expected |= {f"{wheel.name.split('-py3')[0]}.data/data/{name}" for name in SHARED}
    assert held == expected
    assert {"cgtlib/py.typed", "cgtlib/notebooks/index.ipynb"} <= held

    machine.run("pip", "install", "--force-reinstall", "--no-deps", str(wheel))
    machine.run("cgtlib", "start", "--no-lab")
    machine.takes_the_course(machine.home / "cgtlib-course", "part-1-*")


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
    for wanted in map(Requirement, ranges):
        versions = [str(pin.specifier)[2:] for pin in course + tools if pin.name == wanted.name]
        assert versions and all(version in wanted.specifier for version in versions), wanted
    for tool in tools:
        shared = [pin.specifier for pin in course if pin.name == tool.name]
        assert not shared or tool.specifier in shared, tool
