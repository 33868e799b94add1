"""Servers' settings name the hook that saves still pictures by this path."""

from cgtlib.course.folder import save_stills

__all__ = ["save_stills"]
