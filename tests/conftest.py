"""Settings for every test: no progress bars, and property tests that are quick and repeatable."""

import os

from hypothesis import HealthCheck, settings

os.environ["CGTLIB_PROGRESS"] = "0"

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
