"""Live sites, which need Node.js to export, and tabs in which to read them."""

import os
import shutil

import pytest

from cgtcourse.live.runtime import NO_NODE
from tools.site import Reader


@pytest.fixture(scope="session")
def node():
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CGTLIB_REQUIRE_BROWSER") else pytest.skip)(NO_NODE)


@pytest.fixture
def tab(browser):
    """Return what opens a tab in a new browser, or `beside` another. None may report a problem."""
    readers = []

    def tab(beside=None, **device):
        readers.append(Reader(beside.page.context if beside else browser.new_context(**device)))
        return readers[-1]

    yield tab
    for reader in readers:
        reader.page.context.close()
    assert [problem for reader in readers for problem in reader.problems] == []
