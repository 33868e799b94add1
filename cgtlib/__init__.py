"""Combinatorial game theory: exact values, pictures, boards to play and checked exercises."""

import pkgutil
from importlib import import_module
from typing import Any

__version__ = "0.1.0"


def _find(name: str, *packages: str) -> Any:
    for package in packages:
        for found in pkgutil.iter_modules(import_module(package).__path__):
            with open(f"{found.module_finder.path}/{found.name}.py") as source:
                if f'"{name}"' not in source.read():
                    continue
            module = import_module(f"{package}.{found.name}")
            if name in getattr(module, "__all__", ()):
                return getattr(module, name)
    raise AttributeError(name)


def __getattr__(name: str) -> Any:
    if name in ("core", "draw", "check", "widgets", "theory", "rulesets"):
        return import_module(f"cgtlib.{name}")
    if name in ("play", "explore", "pad", "calculator"):
        return getattr(import_module("cgtlib.widgets"), name)
    core = import_module("cgtlib.core")
    if name in core.__all__:
        return getattr(core, name)
    return _find(name, "cgtlib.theory", "cgtlib.rulesets")
