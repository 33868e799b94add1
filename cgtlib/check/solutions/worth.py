"""Finding a value: part by part, by a game's own method, or from the options."""

from fractions import Fraction
from string import ascii_uppercase as LETTERS

from cgtlib.check.figures import line_up
from cgtlib.check.refutations import difference
from cgtlib.check.solutions.lines import (
    MOST_CASES,
    Lines,
    Reader,
    headed,
    is_named,
    listing,
    pieces,
    some,
)
from cgtlib.check.solutions.play import by_play
from cgtlib.check.wording import is_written, name, sentence, shown
from cgtlib.core import LEFT, RIGHT, CgtError, Form, Position, Sum, Value, braces, simplest
from cgtlib.pictures.options import options
from cgtlib.pictures.positions import own_picture
from cgtlib.pictures.simplification import simplification
from cgtlib.theory.adding import add_up, by_values
from cgtlib.theory.impartial import heap_size, is_impartial
from cgtlib.theory.simplify import simplify


def worth(g: Position, reader: Reader) -> Lines:
    """Work out the value of `g`. The last line states it."""
    if isinstance(g, Value):
        yield f"{shown(g)} is already in its simplest form."
    elif len(parts := pieces(g)) > 1 and not (g.value_working() and is_impartial(g)):
        yield from each_part(parts, reader)
        yield from total([part.value for part in parts], reader)
    elif isinstance(g, Sum) and parts:
        yield from worth(parts[0], reader)
    elif own := g.value_working():
        yield from own
    elif not reader.knows("forms"):
        if g != 0:
            yield f"Try standing a {g.stand_in_noun or g.noun} worth {shown(-g.value)} beside it."
        yield from by_play(difference(g, g.value))
        yield f"Whoever starts loses, so the {g.noun} is worth {shown(g.value)}."
    else:
        yield from _options_valued(g)
        yield from _from_options(by_values(g), reader)


def labels(parts: list[Position]) -> list[str]:
    """Return what to call each part: its text, or else the letter that a figure gives it."""
    return [name(part, f"Part {LETTERS[i % 26]}") for i, part in enumerate(parts)]


def lettered(parts: list[Position]) -> Lines:
    """Draw the parts over their letters, if any goes by a letter."""
    called = labels(parts)
    if len(parts) <= 2 * MOST_CASES and any(label.startswith("Part ") for label in called):
        yield lambda: line_up(list(map(_by_itself, parts)), called)


def _by_itself(part: Position) -> Position:
    """Return a part made afresh, so that its picture keeps no room for the other parts."""
    try:
        return type(part).from_text(repr(part))
    except CgtError:
        return part


def each_part(parts: list[Position], reader: Reader) -> Lines:
    """Value each part: by its game's own method, or else by what its options are worth."""
    if len(parts) > 2 * MOST_CASES:
        yield f"Its {len(parts):,} parts are worth {listing(part.value for part in parts)}."
        return
    yield from lettered(parts)
    for label, part in dict(zip(labels(parts), parts, strict=True)).items():
        if is_named(part):
            continue
        if part.value_working() or is_written(part):
            yield from headed(label, worth(part, reader))
        elif reader.knows("forms"):
            steps = dict.fromkeys([braces(by_values(part), 80), shown(part.value)])
            yield f"{label}: valuing each option gives {' = '.join(steps)}."
        else:
            yield f"{label} is worth {shown(part.value)}."


def total(values: list[Value], reader: Reader) -> Lines:
    """Add up some values."""
    whole = Sum(values)
    if all(value.is_number for value in values):
        yield f"Add the parts: {shown(whole)} = {shown(whole.value)}."
        return
    before = shown(whole)
    for result, reason in add_up(values):
        after = shown(result)
        yield f"{reason} So {before} = {after}." if before else f"{reason} That makes {after}."
        before = ""
        if isinstance(result, Form):
            yield from _from_options(result, reader)


def _options_valued(g: Position) -> Lines:
    """Get from a position to the form that has values for options."""
    if not (isinstance(g, Form) and all(map(is_named, g.left + g.right))):
        yield f"Make each move, and value what it leaves. That gives {braces(by_values(g), 160)}."
        if own_picture(g) and not is_written(g):
            yield lambda: options(g)


def _from_options(g: Form, reader: Reader) -> Lines:
    """Value a form whose options are values, by the strongest rule that the reader has."""
    left, right = ([option.value for option in g.options(p)] for p in (LEFT, RIGHT))
    sizes = {heap_size(option) for option in left}
    if reader.knows("simplicity") and all(x.is_number for x in [*left, *right, g.value]):
        low = max((option.as_fraction() for option in left), default=None)
        high = min((option.as_fraction() for option in right), default=None)
        yield from between(low, high)
        yield f"By the simplicity rule, it is worth {shown(g.value)}."
    elif reader.knows("nimbers") and set(left) == set(right) and None not in sizes:
        nimbers = sorted(set(left), key=lambda x: x.birthday)
        yield f"Both players can move to {listing(nimbers)}."
        gap = heap_size(g.value)
        yield f"The first size missing is {gap}, so by the mex rule it is worth {shown(g.value)}."
    elif g == 0 or not reader.knows("simplifying"):
        if g != 0:
            yield f"Test it against {shown(g.value)}, by playing their difference."
        yield from by_play(difference(g, g.value))
        yield f"Whoever starts loses, so {shown(g)} = {shown(g.value)}."
    else:
        yield from simplified(g)


def between(low: Fraction | None, high: Fraction | None) -> Lines:
    """Find the simplest number strictly between two others. None is no bound."""
    x = Fraction(simplest(low, high))
    bounds = [
        f"{word} than {shown(end)}"
        for word, end in (("greater", low), ("less", high))
        if end is not None
    ]
    yield f"A number fits if it is {listing(bounds)}." if bounds else "Every number fits."
    if x == 0:
        yield "0 fits, and no number is simpler."
    elif x.denominator == 1:
        yield f"Of the integers that fit, the nearest to 0 is {shown(x)}."
    else:
        coarser = "integer" if x.denominator == 2 else f"multiple of 1/{x.denominator // 2}"
        yield f"No {coarser} fits, but one multiple of 1/{x.denominator} does: {shown(x)}."


def simplified(g: Position) -> Lines:
    """Delete and bypass until the form is canonical."""
    steps = simplify(g)
    for result, reason in steps.shortcuts:
        yield f"{reason} That makes {shown(result)}."
    lines = [
        step.reason + (f" That leaves {braces(step.after)}." if len(step.path) == 1 else "")
        for step in steps
    ]
    yield from some(lines, "steps")
    if steps and is_written(g):
        yield lambda: simplification(g)
    yield sentence(steps.conclusion)
