#!/usr/bin/env python3
"""Start the course, or test it, installing what that needs into .venv first.

python3 run.py                  open the course in JupyterLab; your work is kept in course/
python3 run.py --no-lab         only install, and copy the lessons to course/
python3 run.py -- OPTION ...    pass options to JupyterLab, such as --port=9000
python3 run.py test             run the checks and tests
python3 run.py test ARG ...     run only pytest, with these arguments
"""

# This file keeps to syntax that old versions of Python can read, so that it can refuse them.
import hashlib
import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"The course needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
STAMP = VENV / "cgtlib-installed.json"
LOG = VENV / "install.log"
# What to install: pip's arguments, and the files whose change calls for installing it again.
PARTS = {
    "the course": (["-r", "requirements.txt", "-e", "."], ["requirements.txt", "pyproject.toml"]),
    "the test tools": (["-r", "tests/requirements.txt"], ["tests/requirements.txt"]),
}
LAST_WORDS = 8  # Lines of pip's output that are shown when it fails.
TOO_LONG = (
    "The path of this folder is too long for Windows, which stops at 260 characters. "
    "Move the folder to somewhere short, such as C:\\cgtlib, and run this again."
)
# What to do, by what pip says.
ADVICE = {
    "Retrying (Retry(": "pip had trouble reaching the package index. Check the connection.",
    "Long Path support": TOO_LONG,
    "[WinError 206]": TOO_LONG,
}
CHECKS = ["ruff check", "ruff format --check", "lint-imports", "mypy"]
# A notebook's cells share a kernel, so each file goes to one worker, in the order collected.
EVERY_CORE = ["-n", "auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"]


def works(*arguments: str) -> bool:
    """Say whether the environment's Python runs with these arguments."""
    try:
        return subprocess.run([PYTHON, "-I", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    if not all(importlib.util.find_spec(name) for name in ("venv", "ensurepip")):
        sys.exit(
            "This Python lacks its venv module. Install it (on Debian or Ubuntu: "
            f"sudo apt install python3.{sys.version_info.minor}-venv) and run this again."
        )
    import venv

    print("Making .venv", flush=True)
    shutil.rmtree(VENV, ignore_errors=True)
    VENV.mkdir(exist_ok=True)
    STAMP.write_text("{}")
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")


def installed() -> dict[str, str]:
    """Return a digest for each part that is installed, making the environment anew if need be."""
    if not STAMP.exists() and (works("-m", "pip", "--version") or works("-m", "ensurepip")):
        return {}  # Someone's own environment: add to it, and delete nothing.
    try:
        stamp: dict[str, str] = json.loads(STAMP.read_text())
    except (OSError, ValueError):
        stamp = {}
    probe = "from importlib.util import find_spec as f; assert f('cgtlib') and f('jupyterlab')"
    if stamp.get("folder") == str(ROOT) and works("-c", probe):
        return stamp
    if STAMP.exists():
        print("The last install was cut off, moved or damaged. Starting it again.")
    make_environment()
    return {}


def pip_install(part: str, arguments: list[str]) -> bool:
    """Install with pip, showing a dot every two seconds, and say whether that went well."""
    print(f"Installing {part}, which takes a minute or two ", end="", flush=True)
    command = [PYTHON, "-I", "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    with LOG.open("wb") as log:
        pip = subprocess.Popen(command + arguments, cwd=ROOT, stdout=log, stderr=log)
    while pip.poll() is None:
        print(".", end="", flush=True)
        time.sleep(2)
    if pip.returncode < 0:
        raise KeyboardInterrupt
    print(" failed" if pip.returncode else " done", flush=True)
    return pip.returncode == 0


def why_pip_failed() -> str:
    """Return pip's last words, and what to do if the cause is one that a learner can mend."""
    said = LOG.read_text(errors="replace")
    lines = [line[:400] for line in said.splitlines() if line.strip()]
    advice = [words for sign, words in ADVICE.items() if sign in said]
    return "\n".join([*lines[-LAST_WORDS:], "", *advice])


def install(parts: list[str]) -> None:
    """Install whichever of these parts are missing or out of date."""
    stamp = installed()
    for part in parts:
        arguments, files = PARTS[part]
        digest = hashlib.sha256(b"".join((ROOT / file).read_bytes() for file in files)).hexdigest()
        if stamp.get(part) == digest:
            continue
        STAMP.write_text("{}")  # If pip is cut off it can leave half a package, so trust nothing.
        succeeded = pip_install(part, arguments)
        stamp.update({"folder": str(ROOT), part: digest if succeeded else ""})
        STAMP.write_text(json.dumps(stamp))
        if not succeeded:
            sys.exit(f"{why_pip_failed()}\nAll that pip said is in {LOG}.")


def install_alone(parts: list[str]) -> None:
    """Install, after waiting for any other run that is doing so."""
    with open(__file__, "rb") as this_file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(this_file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                print("Waiting for another run.py to finish installing", flush=True)
                fcntl.flock(this_file, fcntl.LOCK_EX)
            except OSError:
                pass  # Some network drives have no locks.
        install(parts)


def become(*command: str) -> int:
    """Hand this process over to a command, so that Ctrl+C and other signals reach it."""
    if os.name == "nt":
        # Windows sends Ctrl+C to both. Were it to stop this one, Python would kill the command.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    os.execv(command[0], command)


def test(arguments: list[str]) -> int:
    install_alone(["the course", "the test tools"])
    os.chdir(ROOT)
    for check in [] if arguments else CHECKS:
        print(f"== {check}", flush=True)
        tool, *options = check.split()
        if subprocess.call([str(SCRIPTS / tool), *options]):
            sys.exit(f"{check} failed, so the tests were not run.")
    print("== pytest", flush=True)
    return become(PYTHON, "-m", "pytest", *(arguments or EVERY_CORE))


def main(arguments: list[str]) -> int:
    own = arguments[: arguments.index("--")] if "--" in arguments else arguments
    if own[:1] == ["test"]:
        return test(arguments[1:])
    if own in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if own not in ([], ["--no-lab"]):
        print(f"run.py does not take {' '.join(own)}.\n\n{__doc__}", file=sys.stderr)
        return 2
    install_alone(["the course"])
    return become(str(SCRIPTS / "cgtlib"), "start", str(ROOT / "course"), *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again, and it will mend the install.")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {VENV}: {error}")
