"""One JupyterLab, shared by all the browser tests."""

import pytest

from tools.lab import jupyterlab


@pytest.fixture(scope="session")
def shared_lab(browser):
    with jupyterlab(browser) as lab:
        yield lab


@pytest.fixture(scope="module")
def lab(shared_lab):
    """Each file starts with no answers, and leaves nothing open for Jupyter to save later."""
    (shared_lab.folder / "answers.json").unlink(missing_ok=True)
    yield shared_lab
    shared_lab.close()


@pytest.fixture
def brisk(lab):
    """Have the computer make its move at once, without lighting it up first."""
    lab.page.evaluate("window.cgtlibPause = 0")
    yield
    lab.page.evaluate("delete window.cgtlibPause")
