"""When run.py installs, skips and mends. A shell script plays the environment's Python."""

import importlib.util
import os
import shutil
import subprocess
import sys
import time
import venv
from pathlib import Path

import pytest

RUN = Path(__file__).parent.parent / "run.py"
PYTHON = """#!/bin/sh
case "$*" in *install*)
  echo "$*" >> pip-calls
  if [ -e offline ]; then echo "ERROR: No matching distribution found for lark"; exit 1; fi
  if [ -e complaint ]; then cat complaint; exit 1; fi
  if [ -e power-cut ]; then kill -9 $$; fi
esac
"""
pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")


def create(folder, **_):
    (folder / "bin").mkdir()
    (folder / "bin/python").write_text(PYTHON)
    (folder / "bin/python").chmod(0o755)


def load(root):
    spec = importlib.util.spec_from_file_location("run", root / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.become = lambda *command: command
    return module


@pytest.fixture
def run(tmp_path, monkeypatch):
    root = tmp_path / "a clone"
    (root / "tests").mkdir(parents=True)
    shutil.copy(RUN, root)
    for file in ["requirements.txt", "pyproject.toml", "tests/requirements.txt", "pip-calls"]:
        (root / file).touch()
    monkeypatch.setattr(venv, "create", create)
    monkeypatch.setattr(time, "sleep", lambda _: os.sched_yield())
    monkeypatch.chdir(tmp_path)
    return load(root)


def installs(run):
    return len((run.ROOT / "pip-calls").read_text().splitlines())


def test_it_starts_the_course_and_passes_options_on(run):
    _, *arguments = run.main(["--", "--port=9000"])
    assert arguments == ["start", str(run.ROOT / "course"), "--", "--port=9000"]


@pytest.mark.parametrize("pulled", ["requirements.txt", "pyproject.toml"])
def test_it_installs_again_only_when_something_changed(run, pulled):
    run.main([])
    run.main([])
    assert installs(run) == 1
    (run.ROOT / pulled).write_text("changed")
    run.main([])
    assert installs(run) == 2


def test_an_install_that_was_cut_off_starts_from_nothing(run):
    (run.ROOT / "power-cut").touch()
    with pytest.raises(KeyboardInterrupt):
        run.main([])
    (run.ROOT / "power-cut").unlink()
    (run.VENV / "half a package").touch()
    run.main([])
    assert installs(run) == 2
    assert not (run.VENV / "half a package").exists()


def test_a_moved_clone_or_a_lost_python_mends_itself(run):
    run.main([])
    run = load(run.ROOT.rename(run.ROOT.with_name("moved")))
    run.main([])
    (run.SCRIPTS / "python").unlink()
    run.main([])
    assert installs(run) == 3


def test_failing_to_fetch_the_test_tools_leaves_the_course_working_offline(run):
    run.main([])
    (run.ROOT / "offline").touch()
    with pytest.raises(SystemExit, match="No matching distribution found for lark"):
        run.main(["test"])
    run.main([])
    assert installs(run) == 2


@pytest.mark.parametrize(
    ("complaint", "advice"),
    [
        ("error: subprocess-exited-with-error\n  error: command 'clang' failed", None),
        ("ERROR: Could not install packages due to an OSError: No space left on device", None),
        ("WARNING: Retrying (Retry(total=0)) after connection broken\nERROR: None", "connection."),
        ("HINT: this system does not have Windows Long Path support enabled.", "too long for"),
        ("ERROR: [WinError 206] The filename or extension is too long", "too long for"),
    ],
)
def test_a_failed_install_gives_pips_own_reason(run, complaint, advice):
    (run.ROOT / "complaint").write_text("Collecting lark\n" * 50 + complaint)
    with pytest.raises(SystemExit) as stop:
        run.main([])
    said = str(stop.value)
    assert complaint in said and said.count("\n") < 15
    given = [words for words in set(run.ADVICE.values()) if words in said]
    assert [advice in words for words in given] == [True] * bool(advice)


def test_someone_elses_environment_is_not_wiped(run):
    run.VENV.mkdir()
    create(run.VENV)
    (run.VENV / "theirs").touch()
    run.main([])
    assert (run.VENV / "theirs").exists()


def test_a_failed_check_fails_the_test_command(run, monkeypatch):
    monkeypatch.setattr(subprocess, "call", lambda command: command[0].endswith("mypy"))
    with pytest.raises(SystemExit, match="mypy failed"):
        run.main(["test"])


def test_a_mistyped_command_installs_nothing(run):
    assert run.main(["tset"]) == 2
    assert not run.VENV.exists()


@pytest.mark.parametrize(
    ("defect", "advice"),
    [("sys.version_info = (3, 10)", "3.11 or newer"), ("sys.modules['ensurepip'] = None", "-venv")],
)
def test_an_unfit_python_gets_one_line(run, defect, advice):
    script = f"import runpy, sys; {defect}; runpy.run_path('run.py', run_name='__main__')"
    ran = subprocess.run([sys.executable, "-c", script], cwd=run.ROOT, capture_output=True)
    (line,) = ran.stderr.decode().splitlines()
    assert ran.returncode == 1
    assert advice in line


def test_on_windows_control_c_lets_jupyterlab_stop_in_its_own_time(run):
    """Windows is played by its branch of `become`, and its console by the command itself."""
    lab = "import os, time; os.kill(os.getppid(), 2); time.sleep(0.6); print('saved')"
    script = (
        "import os, sys, run; os.name = 'nt'; "
        f"status = run.become(sys.executable, '-c', {lab!r}); os.name = 'posix'; sys.exit(status)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=run.ROOT, capture_output=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"saved\n", b"")
