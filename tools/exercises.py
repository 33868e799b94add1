"""Find the answers in a code cell, and put something else in their place."""

from cgtlib.course.blanking import answers, with_answers

__all__ = ["answers", "with_answers"]
