"""The speed and size of each lesson as a live page, from a cold cache on loopback."""

import gzip
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Page, expect

from cgtcourse.export import export_course
from cgtlib.check.syllabus import lessons
from cgtlib.files import shipped_folder
from tools.benchmark.felt import STOPWATCH
from tools.lab import chromium
from tools.learner import click_targets, make_a_move
from tools.site import Reader, serving

PAUSE = 60  # Milliseconds for which the page is left alone, before and after a click.
MOVED = """board => void (window.moved = new Promise(go => {
    const look = () => +board.dataset.played && requestAnimationFrame(() => go(performance.now()));
    new MutationObserver(look).observe(board, {attributeFilter: ["data-played"]});
}))"""


@cache
def _compressed(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6))


def _waits(page: Page) -> list[float]:
    page.wait_for_function("window.waits.length", polling=20)
    return list(page.evaluate("window.waits.splice(0)"))


def _first_move(page: Page, address: str) -> float:
    """Go to the first board, click as soon as it wakes, and return when the move was drawn."""
    page.goto(address)
    page.wait_for_selector(".drawn", state="attached")
    page.evaluate("window.cgtlibPause = 0")
    cell = page.locator(".cell:has(.cgt-board)").first
    cell.evaluate("cell => (window.first = cell).scrollIntoView({block: 'nearest'})")
    page.wait_for_function("first.dataset.state === 'awake'", polling=20)
    board = cell.locator(".cgt-board").first
    board.evaluate(MOVED)
    if board.locator(".cgt-reply").is_visible():  # The first move is the computer's.
        board.locator(".cgt-reply").click()
    else:
        click_targets(board)
    return float(page.evaluate("moved")) / 1000


def _lesson(reader: Reader, address: str, host: Path) -> str:
    page = reader.page
    first = _first_move(page, address)
    alive = reader.awake().page.evaluate("performance.now() / 1000")
    size = sum(_compressed(host / urlsplit(url).path[1:]) for url in set(reader.requests))
    page.evaluate(STOPWATCH)
    clicks, steps = list[float](), list[float]()
    for board in page.locator(".cgt-board:visible").all():
        clicks += _waits(page)[:1] if make_a_move(board, PAUSE) else []
        expect(board).to_have_attribute("data-busy", "false")
    for slider in page.locator("[type=range]:enabled:visible").all():
        if slider.is_enabled():  # An earlier slider may have left it one setting.
            at_the_top = slider.input_value() == slider.get_attribute("max")
            slider.press("ArrowLeft" if at_the_top else "ArrowRight")
            steps += _waits(page)
    assert not reader.problems, reader.problems
    spans = [f"{median(ms):.0f} / {max(ms):.0f}" if ms else "" for ms in (clicks, steps)]
    return f"{size / 1e6:.1f} | {first:.1f} | {alive:.1f} | {' | '.join(spans)}"


def table() -> Iterator[str]:
    """Yield the lines of a Markdown table: for the median board and slider, and the slowest."""
    yield "| Page | Compressed, MB | First move, s | All alive, s | Click, ms | Slider step, ms |"
    yield "| --- |" + " ---: |" * 5
    with TemporaryDirectory() as scratch:
        course, site = Path(scratch, "course"), Path(scratch, "site")
        others = shutil.ignore_patterns("source", "solutions", "demos")
        export_course(site, shutil.copytree(shipped_folder(), course, ignore=others), live=True)
        with chromium() as browser, serving(site) as address:
            for name in (lesson.notebook for lesson in lessons()):
                with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
                    row = _lesson(Reader(context), f"{address}{name}.html", site.parent)
                yield f"| {name} | {row} |"
