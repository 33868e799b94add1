"""Positions, forms, sums and values; how they compare; and how they are written.

The model, in reading order: `players`, `position`, `forms`, `sums`, `value` and `comparing`. The
machinery under it: `engine` (tuned), `search` (caches and the budget), `notation/` and `pickling`.

The classes here refer to one another (a position has a value, and a value is a position), so the
earlier modules reach the later ones through this package, as `core.name`, when they are called.
"""

from cgtlib.core.comparing import compare, identical, identity, winner_of, wins_moving_first
from cgtlib.core.convert import GameLike, exact, game, listed, whole
from cgtlib.core.dyadic import simplest
from cgtlib.core.engine import (
    ZERO,
    add,
    as_good_for,
    at_most,
    from_options,
    multiple,
    negate,
    remote_star,
)
from cgtlib.core.errors import CgtError, Loopy, NotationError, TooLarge
from cgtlib.core.forms import Form, Negative, Written
from cgtlib.core.named_values import STAR, tiny_value, uptimal_unit
from cgtlib.core.notation.printing import (
    DISPLAY_LENGTH,
    RAISED,
    STYLES,
    braces,
    brief,
    is_notation,
    latex,
    latex_text,
    number_name,
    spelt,
)
from cgtlib.core.players import (
    COURSE_NAMES,
    LEFT,
    PLAYER_NAMES,
    RIGHT,
    WHO_WINS,
    Outcome,
    Player,
    Relation,
    Sayings,
    checked_player,
    player_named,
)
from cgtlib.core.position import Appraisal, Move, Position, Recipe
from cgtlib.core.search import (
    SEARCH_LOCK,
    attempt,
    budget,
    forget_abandoned,
    forgettable,
    memoised,
    progress,
    searching,
    spend,
    within,
)
from cgtlib.core.sums import Sum, parts_of
from cgtlib.core.value import Options, Value, closed, interned, sides_of, value_stops
from cgtlib.core.winning import best_first, by_value_or_search, search_for_win, searched_wins

__all__ = [
    "COURSE_NAMES", "DISPLAY_LENGTH", "LEFT", "PLAYER_NAMES", "RAISED", "RIGHT", "SEARCH_LOCK",
    "STAR", "STYLES", "WHO_WINS", "ZERO", "Appraisal", "CgtError", "Form", "GameLike", "Loopy",
    "Move", "Negative", "NotationError", "Options", "Outcome", "Player", "Position", "Recipe",
    "Relation", "Sayings", "Sum", "TooLarge", "Value", "Written", "add", "as_good_for", "at_most",
    "attempt", "best_first", "braces", "brief", "budget", "by_value_or_search", "checked_player",
    "closed", "compare", "exact", "forget_abandoned", "forgettable", "from_options", "game",
    "identical", "identity", "interned", "is_notation", "latex", "latex_text", "listed",
    "memoised", "multiple", "negate", "number_name", "parts_of", "player_named", "progress",
    "remote_star", "search_for_win", "searched_wins", "searching", "sides_of", "simplest", "spelt",
    "spend", "tiny_value", "uptimal_unit", "value_stops", "whole", "winner_of",
    "wins_moving_first", "within",
]  # fmt: skip
