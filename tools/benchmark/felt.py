"""The speed that a learner feels, in real JupyterLab: opening, clicking, sliding and answering."""

import shutil
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Locator, expect

from cgtlib.check.syllabus import lessons
from tools.lab import Lab, Notebook, jupyterlab
from tools.learner import click_targets, make_a_move

CLICKS, STEPS = 3, 5
AT_A_SITTING = 3  # lessons
PAUSE = 250  # milliseconds
TWENTY_BRANCHES = (
    "from cgtlib import Hackenbush, play\n"
    "play(Hackenbush([(n // 2, n + 1, ['blue', 'red'][n % 3 % 2]) for n in range(20)]), "
    "opponent='human')"
)

# From the input event to the frame after the widget's next redraw, by the browser's own clock.
STOPWATCH = """() => {
    if (window.waits) return;
    window.waits = [];
    let began = null;
    const start = event => began = event.timeStamp;
    addEventListener("keydown", start, true);
    const timed = ".cgt-move, .cgt-choice, .cgt-check";
    addEventListener("click", e => e.target.matches(timed) && start(e), true);
    addEventListener("mouseup", event => window.released = event.timeStamp, true);
    new MutationObserver(() => {
        const from = began;
        began = null;
        requestAnimationFrame(() => {
            window.drawn = performance.now();
            window.firstDrawn ??= window.drawn;
            if (from !== null) window.waits.push(window.drawn - from);
        });
    }).observe(document.body, {subtree: true, attributeFilter: ["data-redraws"]});
}"""


def _waits(notebook: Notebook) -> list[float]:
    notebook.settle()
    return list(notebook.page.evaluate("window.waits.splice(0)"))


def _click(notebook: Notebook, board: Locator, clicks: int) -> list[float]:
    """Make this many moves, starting again whenever the game ends."""
    made = 0
    for _ in range(3 * clicks):
        if made < clicks:
            made += make_a_move(board, PAUSE)
    expect(board).to_have_attribute("data-busy", "false")
    return _waits(notebook)


def _step(notebook: Notebook, handle: Locator) -> list[float]:
    key, waits = "ArrowRight", []
    for _ in range(STEPS):
        for end, back in ("aria-valuemax", "ArrowLeft"), ("aria-valuemin", "ArrowRight"):
            if handle.get_attribute("aria-valuenow") == handle.get_attribute(end):
                key = back
        handle.press(key)
        notebook.page.wait_for_function("window.waits.length", polling=20)
        waits += _waits(notebook)
    return waits


def _drag(notebook: Notebook, track: Locator) -> float:
    """Drag to and fro, and return how long the last picture takes after letting go."""
    page, box = notebook.page, track.bounding_box()
    assert box
    track.locator(".noUi-handle").hover()
    page.mouse.down()
    for share in 1, 0, 1, 0, 0.5:
        page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2, steps=6)
    page.mouse.up()
    page.wait_for_function("performance.now() - Math.max(drawn, released) > 700", polling=50)
    return max(0.0, float(page.evaluate("drawn - released")))


def _guess(notebook: Notebook, card: Locator) -> list[float]:
    """Give a card the nearest answer, which is mostly wrong, and time the verdict's words."""
    if card.locator(".cgt-move").count():
        click_targets(card, pause=PAUSE)
    elif (buttons := card.locator(".cgt-choice, .cgt-check:visible")).count():
        for box in card.locator(".cgt-answer:visible").all():
            box.fill("3")
        buttons.last.hover()
        notebook.page.wait_for_timeout(PAUSE)
        notebook.page.mouse.down()
        notebook.page.mouse.up()
        notebook.page.wait_for_timeout(PAUSE)
    return _waits(notebook)


def _opened(lab: Lab, name: str) -> tuple[Notebook, float, float]:
    """Return a notebook, the seconds until its first widget was drawn, and until all were."""
    lab.close()
    lab.page.evaluate("window.firstDrawn = undefined, window.opened = performance.now()")
    start = time.perf_counter()
    notebook = lab.open(name)
    first = lab.page.evaluate("(window.firstDrawn - opened) / 1000")
    return notebook, first, time.perf_counter() - start


def _lesson(lab: Lab, name: str) -> str:
    # A copy under another name is not run, so it shows what JupyterLab takes by itself.
    shutil.copy(lab.folder / name, lab.folder / "copy.ipynb")
    *_, unrun = _opened(lab, "copy.ipynb")
    notebook, first, alive = _opened(lab, name)
    boards, sliders, drags, cards = [], [], [], []
    for index, cell in enumerate(notebook.cells()):
        if cell["cell_type"] != "code":
            continue
        area = notebook.output(index)
        tracks = area.locator(".cgt-control .noUi-target:not([disabled])").all()
        if tracks:
            handles = [track.locator(".noUi-handle") for track in tracks]
            sliders.append(median(wait for handle in handles for wait in _step(notebook, handle)))
            drags.append(_drag(notebook, tracks[0]))
        for board in area.locator(".cgt-board:visible").all():
            if waits := _click(notebook, board, CLICKS):
                boards.append(median(waits))
        for card in area.locator(".cgt-face").all():
            cards += _guess(notebook, card)
    timed = boards, sliders, drags, cards
    spans = [f"{median(ms):.0f} / {max(ms):.0f}" if ms else "" for ms in timed]
    return f"{unrun:.1f} | {first:.1f} | {alive:.1f} | {alive - unrun:.1f} | {' | '.join(spans)}"


def table() -> Iterator[str]:
    """Yield the lines of a Markdown table: for the median figure and for the slowest."""
    waits_for = "Click, ms | Slider step, ms | After a fast drag, ms | Card, ms"
    opening = "Shown unrun, s | First widget, s | All alive, s | Later than unrun, s"
    yield f"| Notebook | {opening} | {waits_for} |"
    yield "| --- |" + " ---: |" * 8
    names = [f"{lesson.notebook}.ipynb" for lesson in lessons()]
    # JupyterLab keeps something of every notebook that it has shown, so start it afresh at times.
    for start in range(0, len(names), AT_A_SITTING):
        with jupyterlab() as lab:
            lab.page.evaluate(STOPWATCH)
            notebook = lab.new(TWENTY_BRANCHES)
            if not start:
                waits = _click(notebook, notebook.output(0).locator(".cgt-board"), 15)
                yield f"| A board of 20 branches | | | | | {median(waits):.0f} | | | |"
            lab.open("glossary.ipynb")  # Or the first lesson would pay for loading MathJax.
            for name in names[start : start + AT_A_SITTING]:
                yield f"| {name.removesuffix('.ipynb')} | {_lesson(lab, name)} |"
