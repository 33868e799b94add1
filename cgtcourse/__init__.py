"""The `cgtlib` command, and all that it does with a course's files."""

from cgtcourse.command import main

__all__ = ["main"]
