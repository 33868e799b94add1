"""One Chromium and one JupyterLab, shared by all the browser tests."""

import os

import pytest

from tools.lab import chromium, find_chromium, jupyterlab


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        missing = "Chromium was not found: put it on the PATH, or name it in CGTLIB_CHROMIUM"
        if os.environ.get("CGTLIB_REQUIRE_BROWSER"):
            pytest.fail(missing, pytrace=False)
        pytest.skip(missing)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser):
    with jupyterlab(browser) as lab:
        yield lab
