"""Mistakes that one exercise each is given, with `traps=`."""

from cgtlib.check.registry import Attempt
from cgtlib.theory.temperature import overheat, stops, temperature


def miscounted(attempt: Attempt) -> str:
    return (
        "Count each side by itself: 1 for each empty point that it surrounds, and 2 for each dead "
        "stone there. Living stones count nothing. Then take White's points from Black's."
    )


def captives_count_twice(attempt: Attempt) -> str | None:
    g, scores = attempt.g, attempt.answer.left
    if g.stones and scores == (g.length - 1 + g.stones,) and temperature(attempt.answer) > 0:
        return "A dead captive counts twice: as a prisoner, and for the point on which it stood."
    return None


def counted_the_mouth(attempt: Attempt) -> str | None:
    if attempt.g > 0 and attempt.answer.left == (attempt.g.left[0] + 1,):
        return "The stone that blocks the corridor stands on its mouth, so that is not territory."
    return None


def block_and_push(attempt: Attempt) -> str:
    return (
        captives_count_twice(attempt)
        or counted_the_mouth(attempt)
        or (
            "Black's option is what a block leaves her: 1 for each empty point behind her stone, "
            "and 2 for each captive. White's is the corridor that is one shorter, in its braces."
        )
    )


def miswarmed(attempt: Attempt) -> str | None:
    g, _, reward = attempt.given
    if attempt.answer == overheat(g, 1, reward):
        return "The tax is right, but an odd integer also gains a star."
    if stops(attempt.answer) == stops(attempt.truth):
        return "Only the stars are wrong. An odd integer gains one, and an even integer does not."
    return (
        "First give a star to the option that is odd. Then hand back the tax: add 1 to Black's "
        "option, and subtract 1 from White's."
    )
