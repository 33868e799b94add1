"""Open built notebooks in real JupyterLab and save screenshots: `python -m tools.look NAME ...`."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from cgtcourse.folder import notebooks_in
from tools.lab import Notebook, jupyterlab
from tools.sources import NOTEBOOKS, matches

OVERLAP = 60  # Pixels that one piece shares with the next.
# Wait for five frames in a row in which a scroller neither moves nor grows.
AT_REST = """async scroller => {
    for (let still = 0, frames = 0, last; still < 5 && frames < 300; frames++) {
        await new Promise(requestAnimationFrame);
        const now = `${scroller.scrollTop} ${scroller.scrollHeight}`;
        [still, last] = [now === last ? still + 1 : 0, now];
    }
}"""


def pieces(notebook: Notebook, stem: Path, *, boxes: bool = False) -> Iterator[Path]:
    """Photograph the whole notebook in tall pieces, with its hints and proofs open if `boxes`."""
    notebook.page.set_viewport_size({"width": 1050, "height": 1520})
    if boxes:
        notebook.panel.locator("details").evaluate_all("all => all.forEach(d => d.open = true)")
    scroller = notebook.panel.locator(".jp-WindowedPanel-outer")
    last = notebook.panel.locator(".jp-Cell").last
    top = 0
    for number in range(1, 100):
        # Cells are laid out as they come into view, and JupyterLab may scroll back meanwhile.
        for _ in range(10):
            reached = scroller.evaluate(f"e => (e.scrollTop = {top}, e.scrollTop)")
            notebook.settle()
            scroller.evaluate(AT_REST)
            if abs(scroller.evaluate("e => e.scrollTop") - reached) < OVERLAP:
                break
        scroller.screenshot(path=(file := Path(f"{stem}-{number:02}.png")))
        yield file
        if last.evaluate("e => e.getBoundingClientRect().bottom < innerHeight - 30"):
            break
        top = scroller.evaluate("e => e.scrollTop + e.clientHeight") - OVERLAP
    notebook.page.set_viewport_size({"width": 1280, "height": 720})


def slides(notebook: Notebook, stem: Path) -> Iterator[tuple[Path, int]]:
    """Photograph each slide at 1280×720, and say by how many pixels it overflows."""
    for number, _ in enumerate(notebook.slides(), 1):
        notebook.page.screenshot(path=(file := Path(f"{stem}-slide-{number:02}.png")))
        yield file, notebook.overflow()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.look", description=__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME", help="part-3, solutions/part-3, ...")
    parser.add_argument("--out", type=Path, default=Path("screenshots"), help="folder for them")
    parser.add_argument("--slides", action="store_true", help="show NAME's deck as slides")
    parser.add_argument("--boxes", action="store_true", help="open the hints and proofs")
    parser.add_argument("--dark", action="store_true", help="use the dark theme")
    options = parser.parse_args()
    built = [path.with_suffix("").as_posix() for path in notebooks_in(NOTEBOOKS)]
    names = []
    for wanted in options.names:
        if options.slides and "demos" not in wanted:
            wanted = f"demos/{wanted}"
        if not (found := [name for name in built if matches(name, wanted)]):
            parser.error(f"no built notebook is called {wanted}; there are {', '.join(built)}")
        names += found
    failed = False
    with jupyterlab() as lab:
        if options.dark:
            lab.command("apputils:change-theme", theme="JupyterLab Dark")
            lab.page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
        for name in names:
            notebook, stem = lab.open(f"{name}.ipynb"), options.out / name.replace("/", "-")
            if options.slides:
                for file, overflow in slides(notebook, stem):
                    print(file, f"OVERFLOWS by {overflow} px" if overflow else "")
                    failed |= overflow > 0
            else:
                print(*pieces(notebook, stem, boxes=options.boxes), sep="\n")
            for error in notebook.errors():
                print(f"ERROR in {name}: {error}")
                failed = True
    return failed


if __name__ == "__main__":
    sys.exit(main())
