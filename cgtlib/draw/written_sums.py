"""A sum written out from its definition, a line at a time."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cgtlib.core import LEFT, RIGHT, Form, GameLike, Position, TooLarge, game, whole
from cgtlib.draw.forms import TALLEST, as_form, known_name
from cgtlib.pictures.palette import COLOUR, GOLD, GREY, INK
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch, text_width
from cgtlib.pictures.trees import tree_sketch

LINES = 5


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
    named = None if term.addends else known_name(term.position())
    return None if named is None else Term((named,))


_RULES = {
    _drop_zero: "Nobody can move in 0, so adding it changes nothing.",
    _expand: "Move in the first part or in the second, and leave the other alone.",
    _drop_repeats: "A repeated option is written only once.",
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
    if g.height + h.height > TALLEST:
        raise TooLarge(f"Only a sum at most {TALLEST} moves long is short enough to write out.")
    steps = [(Term((as_form(g), as_form(h))), "Two positions, side by side.")]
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
