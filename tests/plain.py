"""The theory from its definitions alone, to hold the library against.

A tree is a pair of frozensets of trees: Lazuli's options and Ruby's. Nothing here uses values.
"""

from functools import cache

from hypothesis import strategies as st

from cgtlib import LEFT, RIGHT, Form, game

_trees = {}


def tree(g):
    """Unfold a position through its real moves."""
    g = game(g)
    if g._ident not in _trees:
        _trees[g._ident] = tuple(frozenset(tree(m.to) for m in g.moves(p)) for p in (LEFT, RIGHT))
    return _trees[g._ident]


@cache
def wins_first(t, side):
    return any(not wins_first(option, 1 - side) for option in t[side])


def outcome(t):
    return [["zero", "negative"], ["positive", "fuzzy"]][wins_first(t, 0)][wins_first(t, 1)]


@cache
def negative(t):
    return frozenset(map(negative, t[1])), frozenset(map(negative, t[0]))


@cache
def plus(s, t):
    return tuple(
        frozenset([plus(x, t) for x in s[side]] + [plus(s, y) for y in t[side]]) for side in (0, 1)
    )


@cache
def at_most(s, t):
    return not any(at_most(t, x) for x in s[0]) and not any(at_most(y, s) for y in t[1])


def relation(s, t):
    return [["||", ">"], ["<", "="]][at_most(s, t)][at_most(t, s)]


def equal(g, h):
    """Whether two positions are equal, by search alone."""
    return relation(tree(g), tree(h)) == "="


@cache
def height(t):
    return max((height(option) + 1 for side in t for option in side), default=0)


@cache
def is_canonical(t):
    """No dominated and no reversible option, at any depth."""
    return (
        all(is_canonical(option) for side in t for option in side)
        and not any(a != b and at_most(a, b) for side in t for a in side for b in side)
        and not any(at_most(reply, t) for option in t[0] for reply in option[1])
        and not any(at_most(t, reply) for option in t[1] for reply in option[0])
    )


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
