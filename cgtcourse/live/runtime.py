"""The folder `live` of a site: Python, cgtlib and the page's scripts, ready for a browser."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from filelock import FileLock
from platformdirs import user_cache_path

import cgtlib
from cgtlib.check import route, written
from cgtlib.check.notebook_reading import code_cells
from cgtlib.check.syllabus import lessons
from cgtlib.core import CgtError
from cgtlib.files import shipped_folder

HERE = Path(__file__).resolve().parent
RECIPE = "package.json", "package-lock.json", "wheels.txt", "build.mjs"
NO_NODE = "A live site needs Node.js, with npm. Install it from nodejs.org, or leave out --live."
UNUSED = re.compile(  # What would only add to the download.
    r"/tests/|^encodings/(?!__init__|aliases|ascii|cp437|idna|latin_1|utf_|.*escape)"
    r"|^(_pyrepl|bdb|dbm|doctest|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|pydoc"
    r"|smtplib|unittest|wsgiref|xml/dom|xmlrpc|http/(server|cookiejar))\b"
)
ON_DISK = "latex2mathml"  # It opens a file of its own, so it cannot be imported from a zip.
Files = dict[str, bytes]


def runtime(course: Path, solutions: bool) -> Files:
    """Return the files of the folder, by name. They hold written feedback only with `solutions`."""
    tools = _tools()
    with TemporaryDirectory() as scratch:
        wheels = _unzipped(*tools.glob(f"{ON_DISK}-*.whl"))
        sources = dict(_library(solutions)) | wheels | _beside("course", course, solutions)
        _compile(sources, Path(scratch, "library.zip"), tools)
        _run("Bundling", tools, "node", "build.mjs", "bundle", HERE / "page", scratch)
        files = [*Path(scratch).iterdir(), tools / "python.zip", HERE / "page/page.css"]
        files += tools.glob("node_modules/pyodide/*.wasm")
        return {file.name: file.read_bytes() for file in files} | {"licences.txt": _licences(tools)}


def _tools() -> Path:
    """Return the cache's folder for these pinned versions, filling it if this is the first time."""
    if not (shutil.which("node") and shutil.which("npm")):
        raise CgtError(NO_NODE)
    recipe = {name: (HERE / name).read_bytes() for name in RECIPE}
    cache = user_cache_path("cgtlib", appauthor=False, ensure_exists=True)
    tools = cache / sha256(b"".join([*recipe.values(), UNUSED.pattern.encode()])).hexdigest()[:16]
    with FileLock(cache / "lock"):
        if not (tools / "python.zip").exists():
            print(f"Fetching and compiling Python for the page, into {tools}", file=sys.stderr)
            tools.mkdir(exist_ok=True)
            for name, content in recipe.items():
                (tools / name).write_bytes(content)
            _run("Fetching from npm", tools, "npm", "ci", "--ignore-scripts", "--no-audit")
            wanted = "--no-deps", "--only-binary=:all:", "--python-version=3.14", "-rwheels.txt"
            _run("Fetching from PyPI", tools, sys.executable, "-m", "pip", "download", *wanted)
            wheels = [wheel for wheel in tools.glob("*.whl") if not wheel.name.startswith(ON_DISK)]
            sources = _unzipped(tools / "node_modules/pyodide/python_stdlib.zip", *wheels)
            _compile(sources, tools / "partial.zip", tools)
            (tools / "partial.zip").replace(tools / "python.zip")
    return tools


def _run(job: str, folder: Path, program: str, *arguments: str | Path) -> None:
    command = [shutil.which(program) or program, *arguments]  # On Windows, npm is npm.cmd.
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if ran.returncode:
        raise CgtError(f"{job} failed, so nothing was written.\n{ran.stderr[-1500:].strip()}")


def _unzipped(*archives: Path) -> Files:
    files: Files = {}
    for archive in sorted(archives):
        with ZipFile(archive) as opened:
            files |= {x: opened.read(x) for x in opened.namelist() if not UNUSED.search(x)}
    return files


def _compile(sources: Mapping[str, bytes], archive: Path, tools: Path) -> None:
    with ZipFile(archive, "w") as opened:
        for name in sorted(sources):
            opened.writestr(name, sources[name])
    _run("Compiling", tools, "node", "build.mjs", "compile", archive)


def _library(solutions: bool) -> Iterator[tuple[str, bytes]]:
    """Yield cgtlib, with what it reads of the installed lessons, and nothing that has answers."""
    package, shipped = Path(cgtlib.__file__).parent, shipped_folder()
    for file in package.rglob("*.*"):
        if not {"notebooks", "__pycache__"} & {*file.relative_to(package).parts} and file.is_file():
            yield file.relative_to(package.parent).as_posix(), file.read_bytes()
    yield from dict.fromkeys(["cgtcourse/__init__.py", "cgtcourse/live/__init__.py"], b"").items()
    for name in "formulas.py", "live/kernel.py":
        yield f"cgtcourse/{name}", (HERE.parent / name).read_bytes()
    yield from _beside("cgtlib/notebooks", shipped, solutions).items()
    for lesson in lessons():
        source, blank = shipped / "source" / lesson.folder, shipped / f"{lesson.notebook}.ipynb"
        files = {file: file.read_bytes() for file in source.glob("*.py")}
        front_matter = (source / "lesson.md").read_bytes().partition(b"\n---")[:2]
        files[source / "lesson.md"] = b"".join(front_matter)
        files[blank] = _code_of(blank)
        for file, content in files.items():
            yield f"cgtlib/notebooks/{file.relative_to(shipped).as_posix()}", content


def _code_of(notebook: Path) -> bytes:
    """Return a blank lesson less its text and outputs, which is enough to mark answers to it."""
    cells = [{"cell_type": "code", "source": x.source} for x in code_cells(notebook.read_bytes())]
    return json.dumps({"cells": cells}).encode()


def _beside(place: str, folder: Path, solutions: bool) -> Files:
    """Return the files that cgtlib looks for beside a folder's notebooks."""
    patterns = [route.FILE] + [f"*{written.ENDING}", f"demos/*{written.ENDING}"] * solutions
    files = [file for pattern in patterns for file in folder.glob(pattern)]
    return {f"{place}/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in files}


def _licences(tools: Path) -> bytes:
    """Return the licence of everything in the folder that is somebody else's."""
    texts = {file.stem: file.read_bytes() for file in HERE.glob("licences/*")}
    for file in tools.glob("node_modules/**/LICENSE"):
        texts[file.parent.relative_to(tools / "node_modules").as_posix()] = file.read_bytes()
    wheels = _unzipped(*tools.glob("*.whl"))
    texts |= {name: text for name, text in wheels.items() if re.search("-info/.*LICEN", name)}
    return b"\n\n".join(f"===== {name} =====\n\n".encode() + texts[name] for name in sorted(texts))
