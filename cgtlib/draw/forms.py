"""Positions as braces: three ways to show one, its mirror image, and a sum written out."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from matplotlib.axes import Axes

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    GameLike,
    Position,
    TooLarge,
    braces,
    brief,
    game,
    identical,
    whole,
)
from cgtlib.draw.canvas import COLOUR, FAINT, GOLD, GREY, INK
from cgtlib.draw.positions import paint
from cgtlib.draw.render import Drawing, render
from cgtlib.draw.sketch import Box, Sketch, text_width
from cgtlib.draw.trees import tree_sketch

__all__ = ["mirror_trees", "sum_steps", "sum_written_out", "three_ways"]

NAMED = ("0", "1", "-1", "*", "2", "-2")  # The forms that Part 3 has names for.
TALLEST_SUM = 4
LINES = 5


def _name(g: Position) -> Position | None:
    return next((named for named in map(game, NAMED) if identical(g, named)), None)


def _as_form(g: Position) -> Position:
    """Return the form of a position, with nothing simplified but the best-known forms named."""
    named = _name(g)
    return Form(map(_as_form, g.left), map(_as_form, g.right)) if named is None else named


def three_ways(*pictures: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw each of a few small positions three ways: as a picture, in braces and as a tree.

    >>> three_ways("{0|0}")
    As a picture, in braces and as a tree: ∗ ≡ {0|0}
    """
    positions = list(map(game, pictures))
    if not 1 <= len(positions) <= 4 or any(g.height > TALLEST_SUM for g in positions):
        raise CgtError(f"Give one to four positions, each at most {TALLEST_SUM} moves long.")
    row = 0.5 + max(1, *(g.height for g in positions))
    sketch, texts = Sketch(frame=Box(-1.8, 0, 12, 2 * row + 1.3)), []
    for y, heading in ((1.5 * row + 1.3, "picture"), (row + 0.55, "braces"), (row / 2, "tree")):
        sketch.piece().text((-1.8, y), heading, GREY, align="left")
    for y in (row, row + 1.1):
        sketch.piece().line([(-1.8, y), (12, y)], FAINT)
    width = 12 / len(positions)
    for i, g in enumerate(positions):
        left, right = (i + 0.1) * width, (i + 0.9) * width
        form, named = _as_form(g), _name(g)
        texts.append(braces(form) if named is None else f"{named} ≡ {braces(form)}")
        sketch.fit(paint(g), Box(left, row + 1.3, right, 2 * row + 1.3))
        sketch.piece().text(
            ((left + right) / 2, row + 0.55), texts[-1], size=0.4, room=right - left
        )
        sketch.fit(tree_sketch(form), Box(left, 0.1, right, row - 0.15))
    return render(sketch, "As a picture, in braces and as a tree: " + "; ".join(texts), ax)


def mirror_trees(g: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw the tree of a position beside the tree of its negative.

    >>> mirror_trees("{1|*}")
    The trees of {1|∗} and its negative, {∗|−1}
    """
    g = game(g)
    sketch = Sketch(frame=Box(-6.5, -0.9, 6.5, 3.4))
    sketch.piece().line([(0, -0.8), (0, 3.4)], GREY, 0.03, (0.12, 0.12))
    for x, label, side in ((-3.3, "G", g), (3.3, "−G", -g)):
        sketch.fit(tree_sketch(side), Box(x - 3, 0, x + 3, 3.4))
        text = f"{label} ≡ {brief(side, limit=36)}"
        sketch.piece().text((x, -0.6), text, size=0.36, room=6)
    described = f"The trees of {brief(g, limit=80)} and its negative, {brief(-g, limit=80)}"
    return render(sketch, described, ax)


class Term(NamedTuple):
    """A sum on its way to being a form: two `addends`, or one, or else braces round more terms."""

    addends: tuple[Position, ...] = ()
    left: tuple["Term", ...] = ()
    right: tuple["Term", ...] = ()
    new: bool = False

    def words(self, colour: str = INK, lit: bool = False) -> Iterator[tuple[str, str, bool]]:
        """Yield each piece of the text, with its colour and whether it has just changed."""
        lit = lit or self.new
        if self.addends:
            first, *rest = map(str, self.addends)
            yield " + ".join([first, *(f"({x})" if x[0] == "−" else x for x in rest)]), colour, lit
            return
        for opening, player, terms in (("{", LEFT, self.left), ("|", RIGHT, self.right)):
            yield opening, colour, lit
            for i, term in enumerate(terms):
                ink = COLOUR[player] if colour == INK else colour
                yield from [(",", ink, lit)] if i else []
                yield from term.words(ink, lit)
        yield "}", colour, lit

    def __str__(self) -> str:
        text = " ".join(word for word, _, _ in self.words())
        return text.replace(" ,", ",").replace("{ ", "{").replace(" }", "}")

    def position(self) -> Position:
        if self.addends:
            return sum(self.addends[1:], start=self.addends[0])
        return Form(map(Term.position, self.left), map(Term.position, self.right))


def _drop_zero(term: Term) -> Term | None:
    if len(term.addends) == 2 and any(g.height == 0 for g in term.addends):
        return Term((max(term.addends, key=lambda g: g.height),))
    return None


def _expand(term: Term) -> Term | None:
    if len(term.addends) != 2:
        return None
    g, h = term.addends
    left, right = (
        (*(Term((to, h)) for to in g.options(player)), *(Term((g, to)) for to in h.options(player)))
        for player in (LEFT, RIGHT)
    )
    return Term((), left, right)


def _drop_repeats(term: Term) -> Term | None:
    left, right = (tuple({str(t): t for t in side}.values()) for side in (term.left, term.right))
    return Term((), left, right) if len(left + right) < len(term.left + term.right) else None


def _give_name(term: Term) -> Term | None:
    named = None if term.addends else _name(term.position())
    return None if named is None else Term((named,))


_RULES = {
    _drop_zero: "Nobody can move in 0, so adding it changes nothing.",
    _expand: "Move in the first part or in the second, and leave the other alone.",
    _drop_repeats: "Options are sets, so a repeat is written once.",
    _give_name: "That form has a name.",
}


def _rewrite(term: Term, rule: Callable[[Term], Term | None]) -> Term:
    """Apply a rule wherever it fits, outermost first, and mark what it makes as new."""
    if (changed := rule(term)) is not None:
        return changed._replace(new=True)
    left, right = (tuple(_rewrite(t, rule) for t in side) for side in (term.left, term.right))
    return Term(term.addends, left, right)


def sum_steps(g: GameLike, h: GameLike) -> list[tuple[Term, str]]:
    """Return G + H written out from the definition, a line at a time, each with its reason.

    >>> [str(line) for line, reason in sum_steps(1, 1)]
    ['1 + 1', '{0 + 1, 1 + 0 |}', '{1, 1 |}', '{1 |}', '2']
    """
    g, h = game(g), game(h)
    if g.height + h.height > TALLEST_SUM:
        raise TooLarge(f"Only a sum at most {TALLEST_SUM} moves long is short enough to write out.")
    steps = [(Term((_as_form(g), _as_form(h))), "Two positions, side by side.")]
    while True:
        last = steps[-1][0]
        tries = ((_rewrite(last, rule), reason) for rule, reason in _RULES.items())
        step = next((step for step in tries if str(step[0]) != str(last)), None)
        if step is None:
            return steps
        steps.append(step)


def sum_written_out(g: GameLike, h: GameLike, step: int = 0, ax: Axes | None = None) -> Drawing:
    """Draw the lines of `sum_steps` as far as `step`, with the latest change lit up.

    >>> sum_written_out(1, -1, step=2)
    1 + (−1) ≡ {−1 | 1}. Nobody can move in 0, so adding it changes nothing.
    """
    steps = sum_steps(g, h)
    step = whole(step, "The step", 0, len(steps) - 1)
    sketch = Sketch(frame=Box(0, -0.8 * LINES - 0.3, 14, 0.45))
    for row, i in enumerate(range(max(0, step + 1 - LINES), step + 1)):
        if i:
            sketch.piece().text((0.2, -0.8 * row), "≡", GREY, 0.42)
        line = _line(steps[i][0], latest=i == step)
        sketch.place(line, (0.7, -0.8 * row), min(1, 8.3 / line.bounds().right))
    for x, part in zip((9.5, 12), steps[0][0].addends, strict=True):
        sketch.fit(tree_sketch(part), Box(x, -2.2, x + 2, 0.3))
        sketch.piece().text((x + 1, -2.7), str(part), GREY)
    sketch.piece().text((11.75, -1.8), "+", GREY, 0.42)
    term, reason = steps[step]
    sketch.piece().text((0.7, -0.8 * LINES), reason, GREY, 0.33, align="left")
    return render(sketch, f"{steps[0][0]} ≡ {term}. {reason}", ax)


def _line(term: Term, latest: bool) -> Sketch:
    sketch, x, gap = Sketch(), 0.0, 0.17
    glow = sketch.piece()
    for word, colour, lit in term.words():
        x -= 0.12 * (word == ",")
        width = text_width(word, 0.42)
        if lit and latest:
            glow.box((x - gap, -0.4, x + width + gap / 2, -0.32), GOLD)
        sketch.piece().text((x, 0), word, colour, 0.42, align="left")
        x += width + gap + 0.12 * (word == ",")
    return sketch
