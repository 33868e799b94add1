"""What nbval cannot see in the built notebooks. It checks their outputs against a fresh run."""

import re

import nbformat
import pytest

from cgtcourse.blanking import answers
from cgtcourse.building import statuses
from cgtcourse.folder import WIDGET_VIEW, notebooks_in
from tools.sources import NOTEBOOKS, notebooks_of, sources

EXPECTED = {path: made for source in sources() for path, made in notebooks_of(source).items()}
BUILT = [path.as_posix() for path in notebooks_in(NOTEBOOKS)]
each_notebook = pytest.mark.parametrize("name", BUILT)


def read(name):
    return nbformat.read(NOTEBOOKS / name, 4)


def code_cells(name):
    return [cell for cell in read(name).cells if cell.cell_type == "code"]


def prose(cells):
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def test_every_source_is_built_and_every_notebook_has_a_source():
    assert sorted(BUILT) == sorted(EXPECTED)


@each_notebook
def test_it_is_up_to_date_with_its_source(name):
    notebook = read(name)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    assert notebook == EXPECTED[name], "run python -m tools.build"


@each_notebook
def test_every_cell_has_run_in_order(name):
    cells = code_cells(name)
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    for cell in cells:
        raised = any(output.output_type == "error" for output in cell.outputs)
        assert raised == ("raises-exception" in cell.metadata.get("tags", [])), cell.source
        assert all(output.get("name") != "stderr" for output in cell.outputs), cell.source


@pytest.mark.parametrize("name", [name for name in BUILT if not name.startswith("demos/")])
def test_solved_verdicts_are_right_and_the_learners_unattempted(name):
    status = "right" if name.startswith("solutions/") else "unattempted"
    for cell in code_cells(name):
        assert statuses(cell) == [status] * len(answers(cell.source)), cell.source


@each_notebook
def test_it_shows_pictures_before_any_cell_has_run(name):
    assert "widgets" not in read(name).metadata
    for cell in code_cells(name):
        kinds = {kind for output in cell.outputs for kind in output.get("data", {})}
        assert not kinds & {WIDGET_VIEW, "image/svg+xml"}, cell.source
        if re.search(r"^(play|explore)\(", cell.source, re.MULTILINE):
            assert "image/png" in kinds, cell.source


@each_notebook
def test_its_links_lead_to_notebooks_and_headings_of_the_course(name):
    text = re.sub(r"`[^`]*`|\$[^$]*\$", "", prose(read(name).cells))
    for link, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", text):
        target = ((NOTEBOOKS / name).parent / link).resolve() if link else NOTEBOOKS / name
        target = target.relative_to(NOTEBOOKS).as_posix()
        assert target in BUILT
        headings = re.findall(r"^#+ (.*)", prose(read(target).cells), re.MULTILINE)
        assert not anchor or anchor in [heading.replace(" ", "-") for heading in headings]


def test_the_index_lists_every_lesson():
    linked = re.findall(r'(?:\]\(|href=")([\w-]+\.ipynb)', str(read("index.ipynb").cells))
    assert [n for n in BUILT if "/" not in n and n not in linked] == ["index.ipynb"]
