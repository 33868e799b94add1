"""Figures."""

from typing import Any

import cgtlib


def __getattr__(name: str) -> Any:
    return cgtlib._find(name, "cgtlib.draw")
