"""Positions for tests: random ones, and any position as the sets that `definitions` works on."""

from hypothesis import strategies as st

from cgtlib import LEFT, RIGHT, Form, definitions, game
from cgtlib.core import identity

_unfolded = {}


def as_sets(g):
    """Unfold a position through its real moves. No value is used."""
    g = game(g)
    if identity(g) not in _unfolded:
        sides = ([as_sets(move.to) for move in g.moves(player)] for player in (LEFT, RIGHT))
        _unfolded[identity(g)] = definitions.form(*sides)
    return _unfolded[identity(g)]


def equal_by_definition(g, h):
    return definitions.relation(as_sets(g), as_sets(h)) == "="


def is_canonical(sets):
    return definitions.canonical(sets) == sets


NAMES = ["0", "*", "1", "-1", "1/2", "-1/2", "2", "-2", "^", "v", "*2", "^*", "v*", "1*", "3/4"]


def random_form(rng, depth, names=NAMES, width=3):
    """A seeded random form, with names for leaves."""
    if depth == 0 or rng.random() < 0.15:
        return game(rng.choice(names))
    sizes = [rng.choice([0, *[*range(1, width + 1)] * 3]) for _ in range(2)]
    return Form(*([random_form(rng, depth - 1, names, width) for _ in range(n)] for n in sizes))


def forms(depth=2, names=NAMES):
    """A hypothesis strategy for forms."""
    leaves = st.sampled_from(names).map(game)
    if depth == 0:
        return leaves
    side = st.lists(forms(depth - 1, names), max_size=3)
    return leaves | st.builds(Form, side, side)
