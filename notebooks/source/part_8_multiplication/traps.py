"""Mistakes that one exercise each is given, with `traps=`."""

from cgtlib.check.registry import Attempt
from cgtlib.core import RIGHT


def two_negative_gaps(_: Attempt) -> str:
    """For comparing xy with the estimate from Ruby's options of both factors."""
    return (
        f"{RIGHT}'s options are greater than x and y, so both gaps are negative. Their product is "
        "xy less the estimate. What is the sign of that?"
    )


def read_the_wrong_panel(attempt: Attempt) -> str | None:
    if attempt.answer < attempt.truth:
        return (
            f"{RIGHT}'s option is an estimate that is too large, and yours is smaller than hers. "
            "Read the bold number under a panel on the right-hand side of the figure."
        )
    return None
