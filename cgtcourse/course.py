"""`cgtlib build part-1 mine.md`: a course of chosen lessons, with its own index and route."""

import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase
from urllib.parse import unquote

from tqdm import tqdm

from cgtcourse.building import built, feedback
from cgtcourse.folder import BUILT
from cgtcourse.index import picture_of, stop_of
from cgtcourse.ledger import Ledger
from cgtcourse.lesson import Cells, lesson_cells, links, text_cell
from cgtcourse.setting import as_files, for_players, front_matter, sheet_files
from cgtcourse.sheet import lesson_called
from cgtcourse.source import BuildError, cells_of
from cgtlib.check import route
from cgtlib.check.syllabus import Lesson
from cgtlib.core import LEFT, RIGHT, CgtError
from cgtlib.core.players import players, renamed
from cgtlib.files import shipped_folder

PAGES = "playground", "glossary"  # Every course has these.
LINK = re.compile(r"\[((?:[^][]|\[[^][]*\])*)\]\(<?(?!\w+:)([^()#>]+\.ipynb)[^)]*\)")
INDEX = "# Combinatorial game theory, by playing"
MORE = (
    "The [playground](playground.ipynb) has a calculator, more games and endless practice. "
    "The [glossary](glossary.ipynb) has every term, symbol and theorem."
)


def build_course(wanted: Sequence[str], folder: Path) -> list[Path]:
    """Build installed lessons and Markdown files, in this order, all or nothing."""
    chosen = _chosen(wanted)
    course, shipped = [*chosen], shipped_folder() / "source"
    pages = {name: (shipped / f"{name}.md", cells_of(shipped / f"{name}.md")) for name in PAGES}
    for lesson, source in chosen.items():
        if lesson.folder:
            pages[lesson.notebook] = source, lesson_cells(source, lesson, course)
            if (deck := source.with_name("deck.md")).exists():
                pages[f"demos/{lesson.notebook}"] = deck, cells_of(deck)
    pages["index"] = shipped / "index.md", _index(shipped / "index.md")
    names = {"index", *PAGES, *(lesson.notebook for lesson in course)}
    there = {f"{x}.ipynb" for x in [*pages, *names, *(f"solutions/{x.notebook}" for x in course)]}

    files, stops = dict[str, bytes](), list[route.Stop]()
    for lesson, source in chosen.items():  # Her own come first, since they may have mistakes.
        if lesson.folder:
            stops.append(stop_of(source, lesson))
            continue
        cells = [*cells_of(source), text_cell("\n\n".join(links(lesson, course)))]
        called = str(LEFT), str(RIGHT)
        own, asked = sheet_files(source, _linked(cells, there), folder)
        players(*called)  # Her cells have run here, and may have given other names.
        keys, core = (
            [x.question.key for x in asked],
            [x.question.key for x in asked if not x.by_hand],
        )
        about = lesson.notebook, lesson.number, lesson.title, lesson.question, None, lesson.minutes
        stops.append(route.Stop(*about, False, keys, core, picture_of(source, lesson)))
        files |= own
    _refuse_shared_names(stops)
    stops = [x._replace(title=renamed(x.title), question=renamed(x.question)) for x in stops]
    files[route.FILE] = route.as_json(stops, own=True)
    for name, (source, cells) in tqdm(pages.items(), "Notebooks", leave=False, disable=None):
        cells = for_players(_linked(cells, there))
        written = feedback(source, cells, name, folder, {})
        beside = {Path(path).name: content for path, content in written.items()}
        files |= written | as_files(
            built(source, cells, name, beside | {route.FILE: files[route.FILE]})
        )
    Ledger(folder / BUILT).publish(files)
    return [folder / path for path in files]


def _chosen(wanted: Sequence[str]) -> dict[Lesson, Path]:
    """Return each lesson with its source. All are on the route, and hers go by letters."""
    chosen, letters, taken = {}, iter(ascii_uppercase), {"index", *PAGES}
    for name in wanted:
        if (source := Path(name)).is_file():
            lesson = _her_own(source, next(letters, "+"))
        else:
            lesson = lesson_called(name)._replace(elective=False)
            source = shipped_folder() / "source" / lesson.folder / "lesson.md"
        if lesson.notebook.casefold() in taken:
            raise CgtError(f"The course would have two notebooks called {lesson.notebook}.")
        taken.add(lesson.notebook.casefold())
        chosen[lesson] = source
    return chosen


def _her_own(source: Path, letter: str) -> Lesson:
    heading = re.match("# (.+)", next((cell["source"] for cell in cells_of(source)), ""))
    said = {"title": heading[1] if heading else source.stem, "question": "", "minutes": 0}
    said |= {"picture": 'Hackenbush.stalk("BR")'} | front_matter(source)
    if not isinstance(minutes := said["minutes"], int):
        raise BuildError(source, 1, "the front matter's `minutes:` needs a whole number.")
    title, question, picture = (str(said[x] or "") for x in ("title", "question", "picture"))
    return Lesson("", letter, source.stem, title, question, None, minutes, False, picture)


def _index(shipped: Path) -> Cells:
    """Return an index that keeps the shipped one's box of symbols and credit."""
    code = text_cell("from cgtlib import check\ncheck.progress()") | {"cell_type": "code"}
    boxes = re.findall("(?s)<details>.*?</details>", shipped.read_text("utf-8"))
    return [text_cell(INDEX), code, *map(text_cell, [MORE, *boxes])]


def _linked(cells: Cells, there: set[str]) -> Cells:
    """Leave only the words of each link to a notebook that is not there."""

    def relinked(link: re.Match[str]) -> str:
        return link[0] if posixpath.normpath(unquote(link[2])) in there else link[1]

    return [
        cell | {"source": LINK.sub(relinked, cell["source"])}
        if cell["cell_type"] != "code"
        else cell
        for cell in cells
    ]


def _refuse_shared_names(stops: list[route.Stop]) -> None:
    first: dict[str, str] = {}
    for stop in stops:
        for name in stop.exercises:
            if (other := first.setdefault(name, stop.notebook)) != stop.notebook:
                advice = "They would share their answers, so give each its own name=."
                raise CgtError(
                    f"{other} and {stop.notebook} both have an exercise {name}. {advice}"
                )
