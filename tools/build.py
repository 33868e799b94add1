"""Build the notebooks from notebooks/source: `python -m tools.build [NAME ...]`."""

import argparse
import sys
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from cgtcourse.building import built, feedback, without_pictures
from cgtcourse.source import BuildError
from tools.sources import (
    NOTEBOOKS,
    cells_in_course,
    matches,
    name_of,
    notebooks_of,
    route_file,
    sources,
)


def build(source: Path, root: Path = NOTEBOOKS, *, force: bool = False) -> dict[str, bool]:
    """Build one source, all or nothing, and say for each of its notebooks if it was written."""
    cells, name = cells_in_course(source), name_of(source)
    files = feedback(source, cells, name, root, {}) | (route_file() if name == "index" else {})
    beside = {Path(path).name: content for path, content in files.items()}
    made = built(source, cells, name, beside, repeatable=True)
    for path, content in files.items():
        (root / path).parent.mkdir(exist_ok=True)
        (root / path).write_bytes(content)
    return {path: _write(notebook, root / path, force) for path, notebook in made.items()}


def is_stale(source: Path) -> bool:
    """Say whether a build would change the cells of a source's notebooks, or the route."""
    for path, notebook in notebooks_of(source).items():
        file = NOTEBOOKS / path
        old = nbformat.read(file, 4).cells if file.exists() else []
        if [cell.source for cell in old] != [cell.source for cell in notebook.cells]:
            return True
    files = route_file() if name_of(source) == "index" else {}
    return any(
        not (NOTEBOOKS / x).exists() or (NOTEBOOKS / x).read_bytes() != files[x] for x in files
    )


def _write(notebook: NotebookNode, file: Path, force: bool) -> bool:
    text = nbformat.writes(notebook) + "\n"
    if file.exists():
        old = file.read_text("utf-8")
        if old == text or (not force and _alike(old, notebook)):
            return False
    file.parent.mkdir(exist_ok=True)
    file.write_text(text, "utf-8", newline="\n")
    return True


def _alike(old: str, new: NotebookNode) -> bool:
    try:
        return bool(without_pictures(nbformat.reads(old, 4)) == without_pictures(new))
    except ValueError:  # Not JSON: a merge conflict, perhaps.
        return False


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="part-3, demos/part-3, demos, ...")
    parser.add_argument("--force", action="store_true", help="write even if only pictures changed")
    parser.add_argument("--stale", action="store_true", help="add those whose text or route is old")
    options = parser.parse_args()
    named = {name_of(source): source for source in sources()}
    for wanted in options.names:
        if not any(matches(name, wanted) for name in named):
            parser.error(f"no source is called {wanted}; there are {', '.join(named)}")
    failed = False
    for name, source in named.items():
        chosen = any(matches(name, wanted) for wanted in options.names)
        try:
            if not (chosen or (is_stale(source) if options.stale else not options.names)):
                continue
            for path, written in build(source, force=options.force).items():
                print("wrote    " if written else "unchanged", path, flush=True)
        except BuildError as error:
            failed = True
            print(f"FAILED    {name}: {error}", file=sys.stderr)
    return failed


if __name__ == "__main__":
    sys.exit(main())
