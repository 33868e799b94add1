"""Serve a live site on loopback and read it in a browser, for the tests and the benchmark.

with serving(folder) as address, browser.new_context() as context:
    reader = Reader(context).open(f"{address}index.html")
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self
from urllib.parse import quote

from playwright.sync_api import BrowserContext, Locator

from tools.lab import PATIENCE, POLL

AWAKE = "document.documentElement.dataset.state === 'awake' && !document.querySelector('.arriving')"
SHOWN = ".outputs:not(.arriving)"


class _Plain(SimpleHTTPRequestHandler):
    """The least of servers, which does not even know a .wasm file."""

    extensions_map = {".wasm": "application/octet-stream"}  # noqa: RUF012

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def serving(site: Path) -> Iterator[str]:
    """Serve the folder that holds a site, and give the site's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Plain, directory=site.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{quote(site.name)}/"
        finally:
            server.shutdown()


class Reader:
    """One tab. `problems` gathers its errors, and any request that would leave this machine."""

    def __init__(self, context: BrowserContext) -> None:
        self.page, self.problems, self.requests = context.new_page(), list[str](), list[str]()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.problems.append(error.stack or str(error)))
        self.page.on("console", lambda x: self.problems.extend([x.text] * (x.type == "error")))
        self.page.on("request", lambda request: self._note(request.url))

    def _note(self, address: str) -> None:
        if address.startswith("http://127.0.0.1:"):
            self.requests.append(address)
        elif not address.startswith(("data:", "blob:")):
            self.problems.append(address)

    def open(self, address: str) -> Self:
        self.page.goto(address)
        return self.awake()

    def awake(self) -> Self:
        """Wait until every cell has run, and is drawn."""
        self.page.wait_for_function(AWAKE, polling=POLL)
        return self

    def cell(self, code: str) -> Locator:
        """Return the first cell whose exported source holds this text."""
        find = "code => JSON.parse(live.textContent).cells.findIndex(x => x.source.includes(code))"
        return self.page.locator(f"#cell-{self.page.evaluate(find, code)}")

    def output(self, code: str) -> Locator:
        """Return what that cell shows, and not what is being drawn to replace it."""
        return self.cell(code).locator(SHOWN)

    def run(self, cell: Locator, code: str) -> None:
        """Put code in a cell's editor, and run it by the keyboard."""
        cell.locator(".cm-content").fill(code)
        self.page.keyboard.press("Shift+Enter")
