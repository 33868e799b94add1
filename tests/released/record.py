"""Record what a release offers, for test_promises.py to hold every later version to.

Run it once, in a checkout of the release: `python -m tests.released.record NAME`. It writes the
folder NAME beside this file. A record is never made again or edited.
"""

import ast
import contextlib
import inspect
import io
import json
import pickle
import sys
import tempfile
import zipfile
from pathlib import Path
from types import ModuleType

import cgtlib
from cgtcourse import main
from cgtlib import check, draw

HERE = Path(__file__).parent
EXAMPLES = [
    "game('3/4')",
    "game('^*')",
    "game('{3|{1|-2}}').value",
    "game('{0, -1 | *}')",
    "game('{1|0} + * - 2')",
    "tiny(2)",
    "Hackenbush.stalk('BRG')",
    "gallery('giraffe').cut(3)",
    "-gallery('house')",
    "flower('blue', 2, 3)",
    "Nim(1, 2, 4)",
    "PokerNim(1, 2, reserve=2)",
    "Subtraction({1, 3}, 8)",
    "Domineering('..#|...')",
    "Domineering.empty(2, 3).left[0]",
    "ToadsAndFrogs('T.TFF')",
    "ordinal_sum('*', 1)",
    "product('*2', '1/2')",
    "Nim(2) + Hackenbush.stalk('BR') + ToadsAndFrogs('T.F') - Domineering.empty(2, 2)",
]


def parameters(thing):
    """Return the name, kind and default of each parameter. Without a default, there is no third."""
    return [
        [p.name, p.kind.name, *([] if p.default is p.empty else [repr(p.default)])]
        for p in inspect.signature(thing).parameters.values()
    ]


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith("cgtlib")


def members(name, thing):
    """Yield each public attribute that a class of ours gives to `thing`."""
    classes = [c for c in (thing if isinstance(thing, type) else type(thing)).__mro__ if is_ours(c)]
    for member in sorted({m for c in classes for m in vars(c) if not m.startswith("_")}):
        found = inspect.getattr_static(thing, member)
        called = inspect.isfunction(found) or isinstance(found, classmethod)
        yield f"{name}.{member}", parameters(getattr(thing, member)) if called else None


def public_names():
    for prefix, module in ("", cgtlib), ("check.", check), ("draw.", draw):
        for name in module.__all__:
            thing = getattr(module, name)
            made = isinstance(thing, type) and is_ours(thing.__init__)
            enum = hasattr(thing, "__members__")
            called = inspect.isfunction(thing) or (made and not enum)
            yield prefix + name, parameters(thing) if called else None
            if isinstance(thing, type) and not isinstance(thing, ModuleType):
                yield from members(prefix + name, thing)


def run(cell, namespace):
    """Run a cell, and return what of its result a later version must give too."""
    body, printed = ast.parse(cell).body, io.StringIO()
    last = body.pop().value if isinstance(body[-1], ast.Expr) else ast.Constant(None)
    try:
        with contextlib.redirect_stdout(printed):
            exec(compile(ast.Module(body, []), "<cell>", "exec"), namespace)
            result = eval(ast.unparse(last), namespace)
    except cgtlib.CgtError as refusal:
        return f"raises {type(refusal).__name__}"
    if isinstance(result, check.Verdict):
        return f"verdict {result.status}"
    if hasattr(result, "model_id"):
        return "a widget" if "image/png" in result._repr_mimebundle_()[0] else "a broken widget"
    return printed.getvalue() + ("a figure" if hasattr(result, "savefig") else repr(result))


def notebooks():
    root = Path("notebooks")
    solved = [*root.glob("solutions/*.ipynb"), *root.glob("demos/*.ipynb")]
    for path in sorted([*solved, root / "playground.ipynb", root / "part-1-hackenbush.ipynb"]):
        cells, namespace = json.loads(path.read_bytes())["cells"], {"__name__": "__main__"}
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        yield path.relative_to(root).as_posix(), [[cell, run(cell, namespace)] for cell in sources]


def positions():
    for example in EXAMPLES:
        g = eval(example, vars(cgtlib))
        yield {"made by": example, "text": repr(g), "value": f"{g.value:ascii}"} | {
            "pickle": pickle.dumps(g, 0).decode("latin-1")
        }


def course_folder(target):
    """Keep a folder's record, a lesson in which one exercise is answered, and an untouched page."""
    with tempfile.TemporaryDirectory() as home, zipfile.ZipFile(target, "w", 14) as kept:
        main(["start", home, "--no-lab"])
        for name in ".cgtlib.json", "index.ipynb", "part-1-hackenbush.ipynb":
            text = Path(home, name).read_text("utf-8")
            blank, answered = r"first=\"Ruby\", answer=...", r"first=\"Ruby\", answer=\"Lazuli\""
            kept.writestr(name, text.replace(blank, answered, name.startswith("part")))


if __name__ == "__main__":
    folder = HERE / sys.argv[1]
    folder.mkdir()
    for name, content in [
        ("names", dict(public_names())),
        ("notebooks", dict(notebooks())),
        ("positions", list(positions())),
    ]:
        text = json.dumps(content, indent=1, ensure_ascii=False)
        (folder / f"{name}.json").write_text(text + "\n", "utf-8")
    course_folder(folder / "course.zip")
