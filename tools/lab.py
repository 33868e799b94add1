"""Drive real JupyterLab in headless Chromium, for the browser tests and for `tools.look`.

with jupyterlab() as lab:
    lesson = lab.open("part-3-positions.ipynb")
    lesson.answer("check.value", '"1/2"').screenshot(path="verdict.png")
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

import psutil
from playwright.sync_api import Browser, Error, Locator, Page, expect, sync_playwright

from cgtcourse.blanking import with_answers

PATIENCE = 120  # Seconds. Only a failure waits this long.
POLL = 50  # Milliseconds between looks. Looking at every frame would keep the browser painting.
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
RUNNING = "JUPYTER_RUNTIME_DIR/jpserver-*.json"
WAKING = "[data-state=waking]"
LOCAL = ["--allow-root", "--ip=127.0.0.1"]
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"
PANEL = "window.shownNotebook"
# A widget's output names no MIME type. It is the one kind of output that is a Lumino panel.
WIDGET = ".jp-OutputArea-output.lm-Panel"
# A box holds an empty placeholder for each child until that child's view is made.
UNDRAWN = ".lm-Widget:empty:not(.jupyter-widgets), .cgt-screen:not([data-redraws])"
# A script took over 2 s to load. Our loader recovers, and `settle` insists that it did.
LATE = "[anywidget] Failed to initialize model."
WAITING = f"""[...{PANEL}.node.querySelectorAll("{WIDGET}")].find(view =>
    view.textContent.startsWith("Loading widget") || view.querySelector("{UNDRAWN}"))"""


def find_chromium() -> str | None:
    """Return the browser that CGTLIB_CHROMIUM names, or else the first on the PATH."""
    names = [named] if (named := os.environ.get("CGTLIB_CHROMIUM")) else BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """Start a headless browser."""
    with sync_playwright() as playwright:
        expect.set_options(timeout=PATIENCE * 1000 / 4)
        flags = ["--disable-gpu", "--disable-quic", NO_OTHER_HOST]
        yield playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def server(home: Path, *options: str, plain: str = "") -> AbstractContextManager[str]:
    """Run `cgtlib start` on `home/course`, with no user's settings, and give its address.

    With `plain`, run that module there instead: `jupyterlab` or `notebook`.
    """
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"]
    environment = os.environ | {name: str(home / name) for name in folders}
    extensions = {"jupyter_lsp": False, "jupyter_server_terminals": False}
    course = str(home / "course")
    start = [plain, course, *LOCAL] if plain else ["cgtcourse", "start", course, "--"]
    command = [sys.executable, "-m", *start, *(options or ["--port=0"])]
    return serving([*command, f"--ServerApp.jpserver_extensions={extensions}"], environment, home)


@contextmanager
def serving(command: list[str], environment: dict[str, str], home: Path) -> Iterator[str]:
    """Run a command that starts Jupyter, with its log in `home`, and give its address."""
    environment = environment | {"JUPYTER_RUNTIME_DIR": str(home / "JUPYTER_RUNTIME_DIR")}
    environment.pop("CGTLIB_PROGRESS", None)
    environment.pop("CGTLIB_ANSWERS", None)
    environment.pop("CGTLIB_BUILDING", None)
    options = ["--no-browser", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    # A busy machine may be slow to start a kernel.
    options += [f"--MappingKernelManager.kernel_info_timeout={PATIENCE}"]
    with (home / "log").open("w") as log:
        process = subprocess.Popen(
            command + options, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while "token=" not in (said := (home / "log").read_text()) or not _listens(home):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"JupyterLab did not start:\n{said}")
            time.sleep(0.1)
        running = json.loads(next(home.glob(RUNNING)).read_text())
        yield f"{running['url']}lab?token={running['token']}"
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def _listens(home: Path) -> bool:
    """Say whether the server of `home` takes connections. It gives its address a moment before."""
    for record in home.glob(RUNNING):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", json.loads(record.read_text())["port"])) == 0
    return False


def kill(home: Path) -> None:
    """End the server of `home` and its kernels at a stroke, as a power cut would."""
    (record,) = home.glob(RUNNING)
    process = psutil.Process(json.loads(record.read_text())["pid"])
    for each in [process, *process.children(recursive=True)]:
        each.kill()
    record.unlink()


@contextmanager
def jupyterlab(browser: Browser | None = None) -> Iterator["Lab"]:
    """Start JupyterLab on a scratch copy of the course, and load it in a browser."""
    if browser is None:
        with chromium() as browser, jupyterlab(browser) as lab:
            yield lab
        return
    with (
        tempfile.TemporaryDirectory() as home,
        server(Path(home)) as address,
        browser.new_context(viewport={"width": 1280, "height": 720}) as context,
    ):
        yield Lab(context.new_page(), address, Path(home, "course"))


class Lab:
    """One JupyterLab page, which shows one notebook at a time.

    `problems` gathers script errors, and any request that would leave this machine.
    """

    def __init__(self, page: Page, address: str, folder: Path) -> None:
        self.page, self.address, self.folder = page, address, folder
        self.problems: list[str] = []
        local = ("http://127.0.0.1:", "data:", "blob:")
        page.on("pageerror", lambda error: self.problems.append(error.stack or str(error)))
        page.on(
            "request", lambda r: None if r.url.startswith(local) else self.problems.append(r.url)
        )
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(address)
        page.wait_for_function("window.jupyterapp", polling=POLL)
        self.wait("() => jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        page.locator("#jupyterlab-splash").wait_for(state="detached")

    def wait(self, function: str, argument: object = None) -> None:
        """Call an async function in the page, and fail rather than hang if it never ends."""
        script = f"""argument => new Promise((resolve, reject) => {{
            setTimeout(reject, {PATIENCE * 1000}, new Error("JupyterLab did not answer."));
            ({function})(argument).then(() => resolve(), reject);
        }})"""
        self.page.evaluate(script, argument)

    def command(self, name: str, **arguments: Any) -> None:
        """Run one of JupyterLab's commands, such as `docmanager:save`, to its end."""
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def close(self) -> None:
        """Close whatever is open, without saving, and stop its kernel."""
        self.command("deck:stop")
        self.wait("""async () => {
            const panels = [...jupyterapp.shell.widgets("main")];
            // Left empty, JupyterLab would open a launcher later, on top of the next notebook.
            if (panels.every(w => w.context)) await jupyterapp.commands.execute("launcher:create");
            for (const panel of panels.filter(w => w.context)) {
                await panel.sessionContext?.shutdown();
                panel.dispose();
            }
        }""")
        self.problems.clear()

    def open(self, path: str) -> "Notebook":
        """Open a notebook, such as `demos/part-5-nimbers.ipynb`, at its top, and let it wake."""
        self.close()
        self.page.evaluate("localStorage.clear()")
        script = f"""async path => {{
            {PANEL} = await jupyterapp.commands.execute("docmanager:open", {{path}});
            await {PANEL}.context.ready;
            await {PANEL}.revealed;
            await {PANEL}.sessionContext.ready;
            const kernel = {PANEL}.sessionContext.session.kernel, logged = {PANEL}.logged = [];
            await kernel.info;
            // What a widget's callback raises or prints reaches no cell, only the log console.
            kernel.iopubMessage.connect((_, {{header, parent_header, content}}) => {{
                if (parent_header.msg_type === "comm_msg" && /error|stream/.test(header.msg_type))
                    logged.push(content.text ?? `${{content.ename}}: ${{content.evalue}}`);
            }});
        }}"""
        if not (self.folder / path).is_file():
            raise FileNotFoundError(f"The course has no {path}. Has it been built?")
        self.wait(script, path)
        self.page.evaluate(f"jupyterapp.shell.activateById({PANEL}.id)")
        self.page.wait_for_function(f"jupyterapp.shell.currentWidget === {PANEL}", polling=POLL)
        return self.shown()

    def reload(self) -> "Notebook":
        """Reload the page, and return the notebook that comes back in front."""
        # JupyterLab stores its layout a moment after each change.
        self.wait(f"""async () => {{
            for (let stored; stored !== "notebook:" + {PANEL}.context.path; ) {{
                const {{data}} = await jupyterapp.serviceManager.workspaces.fetch("default");
                stored = data["layout-restorer:data"]?.main.current;
            }}
        }}""")
        self.page.reload()
        return self.shown()

    def shown(self) -> "Notebook":
        """Return the notebook in front, however it was opened, once it has done waking."""
        awake = f"""() => ({PANEL} = window.jupyterapp?.shell.currentWidget)?.node
            .querySelector(":not(.cgt-settling) > [data-state].cgt-wake:not({WAKING})")"""
        self.page.wait_for_function(awake, polling=POLL)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        notebook = Notebook(self)
        notebook.settle()
        return notebook

    def new(self, *cells: str) -> "Notebook":
        """Open and run a notebook made of these code cells."""
        blank: dict[str, Any]
        blank = {"cell_type": "code", "execution_count": None, "metadata": {}, "outputs": []}
        content = {
            "cells": [blank | {"id": uuid4().hex, "source": code} for code in cells],
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        name = f"scratch-{len(list(self.folder.iterdir()))}.ipynb"
        (self.folder / name).write_text(json.dumps(content))
        notebook = self.open(name)
        notebook.run_all()
        return notebook


class Notebook:
    """The open notebook. A cell is named by its index, or by a piece of its code."""

    def __init__(self, lab: Lab) -> None:
        self.lab, self.page = lab, lab.page
        self.path: str = self.page.evaluate(f"{PANEL}.context.path")
        self.panel = self.page.locator(f"[id='{self.page.evaluate(f'{PANEL}.id')}']")

    def cells(self) -> list[dict[str, Any]]:
        """Return the cells as they would be saved now."""
        # As one text, since Playwright is slow to carry a large object.
        return list(json.loads(self.page.evaluate(f"JSON.stringify({PANEL}.model.toJSON().cells)")))

    def index(self, cell: int | str) -> int:
        """Return the index of the first code cell that holds this text."""
        if isinstance(cell, int):
            return cell
        script = f"""text => {PANEL}.model.sharedModel.cells
            .findIndex(cell => cell.cell_type === "code" && cell.source.includes(text))"""
        if (found := int(self.page.evaluate(script, cell))) < 0:
            raise LookupError(f"No code cell holds {cell!r}.")
        return found

    def output(self, cell: int | str) -> Locator:
        """Scroll to a cell, and return its output area."""
        found = self.panel.locator(f".jp-Cell[data-windowed-list-index='{self.index(cell)}']")
        found.evaluate("cell => cell.scrollIntoView({block: 'center'})")
        return found.locator(".jp-Cell-outputArea")

    def select(self, cell: int | str) -> None:
        """Make a cell the active one, and wait while JupyterLab scrolls to it."""
        script = f"""async index => {{
            {PANEL}.content.deselectAll();
            {PANEL}.content.activeCellIndex = index;
            await {PANEL}.content.scrollToItem(index).catch(() => {{}});
        }}"""
        self.lab.wait(script, self.index(cell))

    def run_all(self) -> None:
        """Run every cell, and wait until every widget is drawn."""
        self.lab.command("notebook:run-all-cells")
        self.select(0)  # Or else JupyterLab keeps scrolling to the last cell as outputs grow.
        self.settle()

    def run(self, cell: int | str, code: str | None = None) -> Locator:
        """Run one cell, with new code if given, and return its output area."""
        index = self.index(cell)
        script = f"""([index, code]) => {{
            {PANEL}.content.deselectAll();
            {PANEL}.content.activeCellIndex = index;
            if (code !== null) {PANEL}.content.activeCell.model.sharedModel.setSource(code);
        }}"""
        self.page.evaluate(script, [index, code])
        self.lab.command("notebook:run-cell")
        self.settle()
        return self.output(index)

    def answer(self, cell: int | str, expression: str) -> Locator:
        """Give a Python expression as an exercise's answer, and return the verdict's area."""
        index = self.index(cell)
        return self.run(index, with_answers(self.cells()[index]["source"], expression))

    def settle(self) -> None:
        """Wait until the kernel has dealt with all that it was sent, and widgets are drawn."""
        self.lab.wait(f"""async () => {{
            const kernel = {PANEL}.sessionContext.session.kernel;
            await kernel.requestExecute({{code: "", silent: true}}).done;
        }}""")
        try:
            self.page.wait_for_function(f"() => !{WAITING}", polling=POLL)
        except Error as error:
            error.add_note(f"Never drawn: {self.page.evaluate(f'{WAITING}?.outerHTML')!s:.900}")
            error.add_note("\n".join(self.errors()))
            raise
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def errors(self) -> list[str]:
        """Return what went wrong: in cells, in widgets' callbacks, and in the page's scripts."""
        raised = [
            f"{output['ename']}: {output['evalue']}\n    in {cell['source']}"
            for cell in self.cells()
            for output in cell.get("outputs", [])
            if output["output_type"] == "error"
            and "raises-exception" not in cell["metadata"].get("tags", [])
        ]
        broken = self.panel.locator(".jupyter-widgets-error-widget, mjx-merror").all_text_contents()
        logged: list[str] = self.page.evaluate(f"{PANEL}.logged ?? []")
        # JupyterLab asks every new kernel for its widgets, before ipywidgets is there to answer.
        logged = [line for line in logged if not line.startswith("No such comm")]
        return raised + broken + logged + [p for p in self.lab.problems if LATE not in p]

    def slides(self) -> Iterator[int]:
        """Start the show and click through it, yielding the index of each slide's heading."""
        starts = [
            n
            for n, cell in enumerate(self.cells())
            if cell["metadata"].get("slideshow", {}).get("slide_type") == "slide"
        ]
        self.panel.locator(".jp-MarkdownCell h1").first.click()
        self.panel.locator("[data-jp-item-name*=deck i] jp-button").click()
        for start in starts:
            if start != starts[0]:
                self.page.keyboard.press("PageDown")
            heading = f".jp-deck-mod-visible[data-windowed-list-index='{start}']"
            expect(self.panel.locator(heading)).to_have_css("opacity", "1")
            self.settle()
            yield start

    def overflow(self) -> int:
        """Return by how many pixels the slide on show overruns the window."""
        script = """panel => Math.max(0, ...[...panel.querySelectorAll(".jp-deck-mod-visible")]
            .flatMap(cell => {
                const {top, bottom} = cell.getBoundingClientRect();
                const inner = cell.querySelectorAll(".jp-OutputArea-output, .jp-RenderedMarkdown");
                const sideways = [...inner].map(part => part.scrollWidth - part.clientWidth - 1);
                return [-top, bottom - innerHeight, ...sideways];
            }))"""
        return round(float(self.panel.evaluate(script)))
