"""The `cgtlib` command: start the course, set and mark homework, or export web pages."""

import argparse
import io
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from cgtcourse.folder import copy_course
from cgtlib.core import CgtError
from cgtlib.core.players import players
from cgtlib.files import is_own_course, write_all

SETTINGS = Path(__file__).resolve().parent / "jupyter"
EXAMPLE = Path(__file__).resolve().with_name("example-sheet.md")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cgtlib", description="A course in combinatorial game theory that you play."
    )
    parser.add_argument("--version", action="version", version=f"cgtlib {version('cgtlib')}")
    commands = parser.add_subparsers(dest="command", title="commands")

    start = commands.add_parser(
        "start",
        help="copy the lessons to a folder and open them in JupyterLab",
        usage="%(prog)s [-h] [--no-lab] [FOLDER] [-- JUPYTERLAB OPTIONS]",
        description="Copy the lessons to FOLDER and open them in JupyterLab. "
        "When a lesson is updated, a copy that you have changed moves to FOLDER/earlier.",
        epilog="Options after -- go to JupyterLab, as in: cgtlib start -- --port=9000",
    )
    start.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        default="cgtlib-course",
        help="where your work is kept (default: %(default)s)",
    )
    start.add_argument("--no-lab", action="store_true", help="only copy")

    build = commands.add_parser(
        "build",
        help="make a student's notebook and a solved one from a Markdown file, or a course",
        description="Run FILE.md, and write FOLDER/FILE.ipynb, FOLDER/solutions/FILE.ipynb and "
        "the images that they use. Several sources, or a lesson such as part-3, make a course "
        "with its own index. Only what an earlier build wrote is ever replaced.",
    )
    build.add_argument(
        "sources", metavar="FILE.md", nargs="+", help="a sheet with its answers, or a lesson"
    )
    build.add_argument(
        "--to", dest="folder", metavar="FOLDER", required=True, help="where the notebooks go"
    )
    build.add_argument(
        "--example", action="store_true", help="first write the example sheet as a new FILE.md"
    )

    marks = commands.add_parser(
        "marks",
        help="mark what a class has handed in, and print CSV",
        description="Mark each student's file, folder or zip in SUBMISSIONS, without running it. "
        "The marks go to standard output, and what needs a look to standard error.",
    )
    marks.add_argument("sheet", metavar="FILE.md", help="your sheet, or a lesson such as part-3")
    marks.add_argument(
        "submissions", metavar="SUBMISSIONS", type=Path, help="a folder or a zip of their work"
    )
    marks.add_argument("--output", metavar="FILE", type=Path, help="write the table for Excel")
    marks.add_argument("--feedback", metavar="FOLDER", help="write a page for each student")
    for command in build, marks:
        command.add_argument(
            "--players", nargs=2, default=[], metavar=("LEFT", "RIGHT"), help="the players' names"
        )
    table = marks.add_mutually_exclusive_group()
    table.add_argument(
        "--roster", metavar="FILE", type=Path, help="give back this CSV, with the totals added"
    )
    table.add_argument(
        "--mistakes",
        action="store_true",
        help="print each exercise's commonest wrong answers and their traps, in place of the marks",
    )

    export = commands.add_parser(
        "export",
        help="write the course as web pages, to read without Python",
        description="Write the course to FOLDER as linked web pages with still pictures, "
        "or with --live, with every board and exercise working.",
    )
    export.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        default="cgtlib-site",
        help="where the pages go (default: %(default)s)",
    )
    export.add_argument(
        "--from", dest="course", metavar="COURSE", type=Path, help="a course folder of your own"
    )
    export.add_argument("--no-solutions", action="store_true", help="leave out answers and decks")
    export.add_argument(
        "--live", action="store_true", help="make everything work in the browser (needs Node.js)"
    )
    return parser


def _folder(text: str) -> Path:
    try:
        folder = Path(text).expanduser().resolve()
    except RuntimeError as error:  # No such user's home, or a loop of links.
        raise CgtError(f"There is no folder {text}. {error}") from None
    if folder.exists() and not folder.is_dir():
        raise CgtError(f"{folder} is a file. Name a folder instead.")
    return folder


def _copy(folder: Path) -> None:
    if is_own_course(folder):
        from cgtcourse.trust import trust

        trust(folder)
        return print(f"{folder} is a course of its own. Its notebooks will now run when opened.")
    changes = copy_course(folder)
    counts = Counter(change.action for change in changes)
    news = ", ".join(f"{counts[done]} {done}" for done in ("added", "refreshed") if counts[done])
    print(f"Your notebooks are in {folder}" + (f" ({news})." if news else "."))
    for change in changes:
        if change.to:
            print(f"Moved your {change.path.relative_to(folder)} to {change.to}.")
    if counts["moved"]:
        print("The course has changed. Where an exercise remains, it shows your answer.")


@contextmanager
def _named(names: list[str]) -> Iterator[None]:
    if not all(re.fullmatch(r"[^\W_]+([ -][^\W_]+)*", name) for name in names):
        raise CgtError(
            "A player's name goes into text and code, so give it only letters and digits."
        )
    players(*names)
    try:
        yield
    finally:
        players()


def _build(sources: list[str], folder: Path, example: bool) -> None:
    from cgtcourse.course import build_course
    from cgtcourse.setting import build_sheet

    source = Path(sources[-1])
    if example:
        if source.exists() and source.read_bytes() != EXAMPLE.read_bytes():
            raise CgtError(f"{source} exists. Give the example a new name, or leave out --example.")
        source.write_bytes(EXAMPLE.read_bytes())
        print(f"Wrote {source}")
    if sources[1:] or (source.name.startswith("part-") and not source.is_file()):
        build_course(sources, folder)
        return print(f"Wrote a course in {folder}. Open it with cgtlib start on that folder.")
    if not source.is_file():
        raise CgtError(f"There is no file {source}. To start from an example, add --example.")
    for file in build_sheet(source, folder):
        print(f"Wrote {file}")


def _marks(options: argparse.Namespace) -> None:
    from cgtcourse.marking import Marking, write_csv
    from cgtcourse.returning import write_feedback
    from cgtcourse.roster import Roster
    from cgtcourse.sheet import sheet_called

    read = filter(None, [Path(options.sheet), options.submissions, options.roster])
    if options.output and options.output.resolve() in map(Path.resolve, read):
        raise CgtError(f"{options.output} is also to be read. Give --output a new name.")
    roster = Roster(options.roster) if options.roster else None
    marking, table = Marking(sheet_called(options.sheet), options.submissions), io.StringIO()
    if roster:
        table.write(roster.with_totals(marking))
    else:
        write_csv(marking.mistakes() if options.mistakes else marking.marks(), table)
    if options.output:  # Without the byte order mark, Excel takes it for the local code page.
        write_all({options.output: table.getvalue().encode("utf-8-sig")})
    else:
        if isinstance(sys.stdout, io.TextIOWrapper):  # On Windows a redirected one has no ∗ or ↑.
            sys.stdout.reconfigure(encoding="utf-8")
        print(table.getvalue(), end="", flush=True)
    for note in [*marking.notes(), *(roster.notes if roster else [])]:
        print(note, file=sys.stderr)
    if options.feedback:
        write_feedback(marking, _folder(options.feedback))


def _open_lab(folder: Path, options: list[str]) -> None:
    """Run JupyterLab with the course's settings, leaving the user's own files as they are."""
    for name in "JUPYTER_CONFIG_PATH", "JUPYTER_PATH":  # The settings, and the extension.
        os.environ[name] = os.pathsep.join(filter(None, [str(SETTINGS), os.environ.get(name)]))
    os.environ["CGTLIB_COURSE"] = "."
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")  # The kernel that has cgtlib.
    print("Starting JupyterLab. If no browser opens, open the link below. Ctrl+C stops it.")
    sys.stdout.flush()
    from jupyterlab.labapp import LabApp

    arguments = [f"--ServerApp.root_dir={folder}", *options]
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]


def main(arguments: list[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    split = arguments.index("--") if "--" in arguments else len(arguments)
    parser = _parser()
    options, for_lab = parser.parse_args(arguments[:split]), arguments[split + 1 :]
    if for_lab and (options.command != "start" or options.no_lab):
        parser.error("options after -- are for JupyterLab, which this command does not start")
    if options.command is None:
        parser.print_help()
        return 0
    try:
        if options.command == "marks":
            with _named(options.players):
                _marks(options)
        elif options.command == "build":
            with _named(options.players):
                _build(options.sources, _folder(options.folder), options.example)
        elif options.command == "export":
            from cgtcourse.export import export_course

            site = _folder(options.folder)
            solutions, live = not options.no_solutions, options.live
            pages = export_course(site, options.course, solutions=solutions, live=live)
            serve = f'Upload the folder, or see it with: python3 -m http.server -d "{site}"'
            wrote = f"Wrote {len(pages)} pages." if pages[1:] else "Wrote 1 page."
            print(wrote, serve if live else f"Open {pages[0]}.")
        else:
            _copy(folder := _folder(options.folder))
            if not options.no_lab:
                _open_lab(folder, for_lab)
    except (CgtError, OSError) as error:
        print(f"cgtlib: {error}", file=sys.stderr)
        return 1
    return 0
