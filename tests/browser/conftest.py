"""One JupyterLab, shared by all the browser tests."""

import pytest

from tools.lab import jupyterlab


@pytest.fixture(scope="session")
def lab(browser):
    with jupyterlab(browser) as lab:
        yield lab


@pytest.fixture
def brisk(lab):
    """Have the computer make its move at once, without lighting it up first."""
    lab.page.evaluate("window.cgtlibPause = 0")
    yield
    lab.page.evaluate("delete window.cgtlibPause")
