"""Make the records that the tests here hold every later version to. None is ever edited.

    python -m tests.released.record CHECKOUT [EARLIER]

CHECKOUT is a copy of a release, named for its commit. Its own code makes a course folder, and a
scripted learner works in it. With EARLIER, that release's folder is updated, and worked in again.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import nbformat
from jupyter_client.manager import start_new_kernel

HERE = Path(__file__).parent
KEPT = "part-1-*", "part-2-*", "part-5-n*", "index*", "solutions/part-1-*", "*.json"
OWN_CELL = "my_notes = 'Ruby moves second'"
MEX = """import itertools

def lacks(values, n):
    return n not in values

# Count up from nothing.
def {name}(values):
    return next(n for n in itertools.count() if lacks(values, n))

"""
POSITIONS = [
    "Amazons('x.|.o')",
    "Clobber('xox|o..')",
    "Col(nx.path_graph(3))",
    "Snort(nx.star_graph(3))",
    "Corridor(3)",
    "Octal('0.77', 5)",
    "TopplingDominoes('BRG')",
]
STORE = """
import json, pickle, sys, cgtlib, networkx
made = {text: eval(text, vars(cgtlib) | {"nx": networkx}) for text in sys.argv[1:]}
print(json.dumps([
    {"made by": text, "text": repr(g), "value": f"{g.value:ascii}",
     "pickle": pickle.dumps(g, 0).decode("latin-1")} for text, g in made.items()
], indent=1))
"""


def work_in(file, typed, clicked=()):
    """Edit the cells that hold some text, run them all as JupyterLab does, click, and save.

    A click is Python, which acts on what a cell made. Pictures are left out, to keep records small.
    """
    notebook = nbformat.read(file, 4)
    notebook.cells.insert(3, nbformat.v4.new_code_cell(OWN_CELL))
    manager, kernel = start_new_kernel(cwd=str(file.parent))

    def run(code, cell_id):
        message = kernel.session.msg("execute_request", {"code": code, "silent": False})
        message["metadata"] = {"cellId": cell_id}
        kernel.shell_channel.send(message)
        assert kernel.get_shell_msg()["content"]["status"] == "ok", code
        while (said := kernel.get_iopub_msg())["content"].get("execution_state") != "idle" or (
            said["parent_header"].get("msg_id") != message["header"]["msg_id"]
        ):
            if said["msg_type"] in ("display_data", "execute_result"):
                said["content"]["data"].pop("image/png", None)
                yield nbformat.v4.output_from_msg(said)

    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        for text, edit in typed.items():
            cell.source = edit(cell.source) if text in cell.source else cell.source
        cell.outputs = list(run(cell.source, cell.id))
        for text, click in dict(clicked).items():
            if text in cell.source:
                list(run(click.format(cell=cell.source), cell.id))
    manager.shutdown_kernel(now=True)
    nbformat.write(notebook, file)


def answer(text):
    return lambda source: source.replace("answer=...", f"answer={text}")


def function(name):
    return lambda source: MEX.format(name=name) + source.splitlines()[-1].replace("my_mex", name)


def first_sitting(folder, has_cards):
    card = "from cgtlib.check.card import Exercise; Exercise({cell})"
    stroke = '.act("add", start=(8, 0), end=(8, 1), colour="red")'
    clicks = {
        '"1-table"': card + '.act("answer", text="negative")',
        '"1-build-zero"': card + ".above" + stroke,
        "pad(": "{cell}" + stroke,
    }
    typed = {'first="Ruby"': answer('"Lazuli"'), "check.value(house": answer("7")}
    work_in(folder / "part-1-hackenbush.ipynb", typed, clicks if has_cards else ())
    work_in(folder / "part-5-nimbers.ipynb", {'function("mex"': function("my_mex")})


def second_sitting(folder):
    work_in(folder / "part-5-nimbers.new.ipynb", {'function("mex"': function("second_try")})


def pack(folder, target, patterns=KEPT):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_LZMA) as packed:
        for file in sorted({file for pattern in patterns for file in folder.glob(pattern)}):
            text = re.sub(r'(?<="image/png": ")[^"]+', "", file.read_text("utf-8"))
            packed.writestr(file.relative_to(folder).as_posix(), text)


def manual(checkout):
    """Return the names of a release's reference, and each page's examples in each language."""
    names, examples = {}, {}
    reference = (checkout / "docs/reference.md").read_text("utf-8")
    for name, parameters, meaning in re.findall(r"^\| `([\w.]+)(.*?)` (.*)", reference, re.M):
        names[name] = re.findall(r"\w+", parameters)
        names |= {name + x: [] for x in re.findall(r"`(\.\w+)`", meaning.partition(" Has ")[2])}
    for page in checkout / "README.md", *sorted(checkout.glob("docs/*.md")):
        blocks = re.findall(
            r"^```(python|pycon|sh)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S
        )
        for language, code in blocks:
            examples.setdefault(language, {}).setdefault(page.name, []).append(code)
    sheet = (checkout / "cgtlib/course/example-sheet.md").read_text("utf-8")
    return {"names": names, "sheet": sheet} | examples


def solved(checkout):
    """Return the right answer that the release gave under each name, where that is plain text."""
    from cgtlib.check.notebook_reading import code_cells, exercises, literal

    files = sorted(checkout.glob("notebooks/solutions/*.ipynb"))
    found = (x for file in files for x in exercises(code_cells(file.read_bytes())))
    return {x.name: x.answer for x in found if x.name and literal(x.answer) is not ...}


def python(*arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=os.environ["PYTHONPATH"])


def command(*arguments):
    python("-c", "from cgtlib.course import main; exit(main())", *arguments)


def handouts(target):
    """Keep what `build` and `export` write for a very small sheet, with their ledgers."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "hw.md").write_text("# Week 1\n")
        command("build", f"{home}/hw.md", "--to", f"{home}/sheets")
        command("export", f"{home}/site", "--from", f"{home}/sheets")
        pack(Path(home), target, ["*/**/*.*"])


if __name__ == "__main__":
    checkout, *earlier = map(Path, sys.argv[1:])
    os.environ["PYTHONPATH"] = str(checkout)
    (records := HERE / checkout.name).mkdir(exist_ok=True)
    has_cards = (checkout / "docs/answers.md").exists()
    with tempfile.TemporaryDirectory() as home:
        for release in earlier:
            zipfile.ZipFile(HERE / release.name / "course.zip").extractall(home)
        command("start", home, "--no-lab")
        second_sitting(Path(home)) if earlier else first_sitting(Path(home), has_cards)
        pack(Path(home), records / ("updated.zip" if earlier else "course.zip"))
    if has_cards and not earlier:
        handouts(records / "handouts.zip")
        (records / "positions.json").write_bytes(python("-c", STORE, *POSITIONS))
        for name, content in ("manual", manual(checkout)), ("solved", solved(checkout)):
            text = json.dumps(content, indent=1, ensure_ascii=False)
            (records / f"{name}.json").write_text(text + "\n", "utf-8")
