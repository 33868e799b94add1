"""Combinatorial game theory: exact values, pictures, boards to play and checked exercises.

>>> (Hackenbush.stalk("BR") + game("{0|*}")).value
1/2↑
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    Loopy,
    Move,
    NotationError,
    Outcome,
    Player,
    Position,
    Relation,
    Sum,
    TooLarge,
    Value,
    budget,
    compare,
    game,
    identical,
)
from cgtlib.core.players import players
from cgtlib.rulesets.amazons import Amazons
from cgtlib.rulesets.clobber.rules import Clobber
from cgtlib.rulesets.col import Col
from cgtlib.rulesets.corridor import Corridor
from cgtlib.rulesets.custom.rules import ruleset
from cgtlib.rulesets.domineering.rules import Domineering
from cgtlib.rulesets.hackenbush.flowers import flower, garden
from cgtlib.rulesets.hackenbush.gallery import gallery
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.nim.rules import Nim, PokerNim
from cgtlib.rulesets.octal import Octal
from cgtlib.rulesets.snort import Snort
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.rulesets.toads_and_frogs.rules import ToadsAndFrogs
from cgtlib.rulesets.toppling_dominoes import TopplingDominoes
from cgtlib.theory.impartial import grundy, mex, nim_sum, nimber
from cgtlib.theory.incentives import incentives, norton
from cgtlib.theory.infinitesimals import (
    atomic_weight,
    is_dicotic,
    is_infinitesimal,
    miny,
    tiny,
    ups,
)
from cgtlib.theory.misere import misere_outcome
from cgtlib.theory.numbers import born_by, number_tree, simplest_between, stalk_of, stalk_value
from cgtlib.theory.ordinal import ordinal_sum
from cgtlib.theory.products import product, product_steps
from cgtlib.theory.reciprocals import reciprocal
from cgtlib.theory.reduced import reduced
from cgtlib.theory.simplify import simplify
from cgtlib.theory.strategy import winning_moves
from cgtlib.theory.tables import tabulate
from cgtlib.theory.temperature import cool, heat, mean, overheat, stops, temperature
from cgtlib.theory.thermographs import Thermograph, thermograph
from cgtlib.theory.uptimals import uptimal, uptimal_digits

if TYPE_CHECKING:
    from cgtlib import check, draw
    from cgtlib.widgets import calculator, explore, pad, play
else:

    def __getattr__(name: str) -> object:
        """Load pictures and widgets on first use, so that `import cgtlib` stays quick."""
        if name in ("check", "draw"):
            return import_module(f"cgtlib.{name}")
        if name in __all__:
            return getattr(import_module("cgtlib.widgets"), name)
        raise AttributeError(f"module 'cgtlib' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__version__ = "0.2.0"

__all__ = [
    "LEFT",
    "RIGHT",
    "Amazons",
    "CgtError",
    "Clobber",
    "Col",
    "Corridor",
    "Domineering",
    "Form",
    "Hackenbush",
    "Loopy",
    "Move",
    "Nim",
    "NotationError",
    "Octal",
    "Outcome",
    "Player",
    "PokerNim",
    "Position",
    "Relation",
    "Snort",
    "Subtraction",
    "Sum",
    "Thermograph",
    "ToadsAndFrogs",
    "TooLarge",
    "TopplingDominoes",
    "Value",
    "atomic_weight",
    "born_by",
    "budget",
    "calculator",
    "check",
    "compare",
    "cool",
    "draw",
    "explore",
    "flower",
    "gallery",
    "game",
    "garden",
    "grundy",
    "heat",
    "identical",
    "incentives",
    "is_dicotic",
    "is_infinitesimal",
    "mean",
    "mex",
    "miny",
    "misere_outcome",
    "nim_sum",
    "nimber",
    "norton",
    "number_tree",
    "ordinal_sum",
    "overheat",
    "pad",
    "play",
    "players",
    "product",
    "product_steps",
    "reciprocal",
    "reduced",
    "ruleset",
    "simplest_between",
    "simplify",
    "stalk_of",
    "stalk_value",
    "stops",
    "tabulate",
    "temperature",
    "thermograph",
    "tiny",
    "ups",
    "uptimal",
    "uptimal_digits",
    "winning_moves",
]
