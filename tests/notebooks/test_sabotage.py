"""The test command fails on a spoilt solved notebook. Here it runs on a small spoilt course."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from cgtcourse.building import execute
from tools.build import build
from tools.sources import NOTEBOOKS

SOURCE = """
```{code-cell}
from cgtlib import check, game
game("{0|1}").value
```

```{code-cell}
check.value("{0|1}", answer="1/2")
```
"""


def rewritten(old, new):
    """Change the exercise and run the notebook, so that nbval by itself may see nothing amiss."""

    def spoil(notebook):
        metadata = notebook.metadata.copy()
        notebook.cells[1].source = notebook.cells[1].source.replace(old, new)
        notebook.cells[1].metadata.tags = ["raises-exception"]
        execute(notebook)
        notebook.metadata, notebook.cells[1].metadata = metadata, {}

    return spoil


SABOTAGE = {
    "wrong": (rewritten('"1/2"', '"1/4"'), "test_solved_verdicts_are_right"),
    "blank": (rewritten('"1/2"', "..."), "test_solved_verdicts_are_right"),
    "magic": (rewritten("check.", "%no_such_magic\ncheck."), "test_every_cell_has_run"),
    "cleared": (lambda notebook: notebook.cells[0].outputs.clear(), "::Cell 0"),
    "unrun": (lambda n: n.cells[0].update(outputs=[], execution_count=None), "test_every_cell_has"),
}


@pytest.mark.tour
def test_each_kind_of_sabotage_fails_the_tests(tmp_path):
    checkout, course = NOTEBOOKS.parent, tmp_path / "notebooks"
    shutil.copytree(checkout / "tools", tmp_path / "tools")
    for file in ["pyproject.toml", "tests/notebooks/test_built.py"]:
        shutil.copy(checkout / file, tmp_path)
    (course / "source").mkdir(parents=True)
    (course / "source/sound.md").write_text(SOURCE)
    build(course / "source/sound.md", course)
    for name, (spoil, _) in SABOTAGE.items():
        (course / f"source/{name}.md").write_text(SOURCE)
        notebook = nbformat.read(course / "solutions/sound.ipynb", 4)
        spoil(notebook)
        nbformat.write(notebook, course / f"solutions/{name}.ipynb")

    under_nbval = [f"notebooks/solutions/{name}.ipynb" for name in ("sound", "cleared")]
    command = [sys.executable, "-m", "pytest", "test_built.py", *under_nbval, "-k", "ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    failures = re.findall(r"^FAILED (.*)", run.stdout, re.MULTILINE)
    assert run.returncode == 1
    assert not [line for line in failures if "sound" in line]
    for name, (_, test) in SABOTAGE.items():
        assert any(f"solutions/{name}.ipynb" in line and test in line for line in failures), name
