"""For every test: quick and repeatable property tests, no hidden errors."""

import logging
import os

import pytest
from hypothesis import HealthCheck, settings

# Imported first, or collecting a doctest would load its module a second time.
import cgtlib

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
# For a long hunt with new examples: pytest --hypothesis-profile=thorough
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False
)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A learner's lesson has the cells of its solved twin, so running it again is in the tour."""
    for item in items:
        if (
            item.path.suffix == ".ipynb"
            and (item.path.parent / "solutions" / item.path.name).exists()
        ):
            item.add_marker(pytest.mark.tour)


@pytest.fixture(autouse=True)
def hidden_errors():
    """A check hides its errors from a learner. Fail on any that the test does not take off."""
    log, handler, records = logging.getLogger("cgtlib.check"), logging.Handler(), []
    handler.emit = records.append
    log.setLevel(logging.DEBUG)
    log.addHandler(handler)
    yield records
    log.removeHandler(handler)
    assert not records, handler.format(records[0])


@pytest.fixture(autouse=True)
def usual_size():
    """A deck's first cell enlarges every picture, and must not do so for the next test."""
    yield
    cgtlib.draw.presentation(False)


@pytest.fixture(scope="session")
def browser():
    from tools.lab import chromium, find_chromium

    if find_chromium() is None:
        missing = "Chromium was not found: put it on the PATH, or name it in CGTLIB_CHROMIUM"
        if os.environ.get("CGTLIB_REQUIRE_BROWSER"):
            pytest.fail(missing, pytrace=False)
        pytest.skip(missing)
    with chromium() as browser:
        yield browser
