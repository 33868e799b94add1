"""The `cgtlib` command, and all that it does with a course's files."""

from cgtlib.course.command import main

__all__ = ["main"]
