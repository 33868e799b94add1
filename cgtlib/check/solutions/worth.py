"""Finding a value: part by part, by a game's own method, or from the options."""

from fractions import Fraction
from string import ascii_uppercase as LETTERS

from cgtlib.check.figures import line_up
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
from cgtlib.core import (
    LEFT,
    RIGHT,
    ZERO,
    CgtError,
    Form,
    Position,
    Sum,
    Value,
    braces,
    game,
    simplest,
)
from cgtlib.pictures.options import options
from cgtlib.pictures.positions import own_picture
from cgtlib.pictures.simplification import simplification
from cgtlib.theory.adding import add_up, by_values
from cgtlib.theory.impartial import heap_size, is_impartial
from cgtlib.theory.numbers import stalk_of, stalk_value
from cgtlib.theory.ordinal import OrdinalSum
from cgtlib.theory.products import Product, product_steps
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
        weight = g.position_worth(-g.value) if g.value is not ZERO else None
        if weight is not None:
            yield f"Try standing a {g.stand_in_noun or g.noun} worth {shown(-g.value)} beside it."
        yield from by_play(g if g == 0 else g - g.value if weight is None else g + weight)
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
    """Value each part. The working is shown where it is short, or there are few to do."""
    if len(parts) > 2 * MOST_CASES:
        yield f"Its {len(parts):,} parts are worth {listing(part.value for part in parts)}."
        return
    yield from lettered(parts)
    alike: dict[str, tuple[Position, list[str]]] = {}
    for part, label in zip(parts, labels(parts), strict=True):
        if not is_named(part):
            key = part.value_working() or (
                label if name(part, "?") != "?" else braces(by_values(part))
            )
            alike.setdefault(str(key), (part, []))[1].append(label)
    for part, called in alike.values():
        label = listing(dict.fromkeys(called))
        if len(called) > 1 and all(each.startswith("Part ") for each in called):
            label = "Parts " + label.replace("Part ", "")
        if part.value_working() or (len(alike) < 3 and not isinstance(part, Product)):
            yield from headed(label, worth(part, reader))
        elif own_picture(part) and reader.knows("forms") and not isinstance(part, Product):
            steps = dict.fromkeys([braces(by_values(part), 80), shown(part.value)])
            yield f"{label}: valuing each option gives {' = '.join(steps)}."
        else:
            yield (
                f"{label} {'is' if len(set(called)) == 1 else 'are each'} worth "
                f"{shown(part.value)}."
            )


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


def multiplied(g: Product) -> Lines:
    """Work out the options of a product."""
    yield "Each option G′ of one factor and H′ of the other make the option G′·H + G·H′ − G′·H′."
    steps = list(product_steps(g.g, g.h))
    alike = is_impartial(g) and bool(steps)
    yield from some(
        [repr(s).replace("  ", " ") for s in steps if s.player is LEFT or not alike], "pairs"
    )
    if alike:
        yield f"{RIGHT} has the same options."


def _options_valued(g: Position) -> Lines:
    """Get from a position to the form that has values for options."""
    form = braces(by_values(g), 160)
    if isinstance(g, Product):
        yield from multiplied(g)
        yield f"So the product is {form}."
        return
    if isinstance(g, OrdinalSum):
        yield (
            "A move in the base wipes out the top, and a move in the top leaves the base standing."
        )
    elif own_picture(g) and not any(isinstance(x, Sum) for x in g.left + g.right):
        yield lambda: options(g)
        yield f"Make each move, and value what it leaves. That gives {form}."
        hard = {x.value: x for x in g.left + g.right if x.height and not x.value_working()}
        if len(hard) <= 2 and any(x.value_working() for x in g.left + g.right):
            for value, x in sorted(hard.items(), key=lambda item: item[1].height):
                yield (
                    f"The option worth {shown(value)} is valued in the same way, by its own "
                    f"options: it is {braces(by_values(x), 80)}."
                )
        return
    unnamed = {name(x, ""): x for x in g.left + g.right if not is_named(x)}
    facts = [
        f"{called} = {shown(x.value)}" for called, x in unnamed.items() if called[:4] != "the "
    ]
    if facts:
        yield f"Value the options first: {listing(facts)}."
    if unnamed or not isinstance(g, Form):
        yield f"With each option written by its value, it is {form}."


def _from_options(g: Form, reader: Reader) -> Lines:
    """Value a form whose options are values, by the strongest rule that the reader has."""
    left, right = ([option.value for option in g.options(p)] for p in (LEFT, RIGHT))
    sizes = [n for option in left if (n := heap_size(option)) is not None]
    numbers = all(option.is_number for option in left + right)
    if not left + right:
        yield "Nobody can move, so it is worth 0."
    elif reader.knows("simplicity") and numbers and g.value.is_number:
        low = max((option.as_fraction() for option in left), default=None)
        high = min((option.as_fraction() for option in right), default=None)
        for player, side, best in (LEFT, left, low), (RIGHT, right, high):
            if len(side) > 1:
                yield f"{player}'s best option is {shown(best)}."
        yield from between(low, high)
        yield f"By the simplicity rule, it is worth {shown(g.value)}."
    elif (
        reader.knows("nimbers")
        and set(left) == set(right)
        and len(sizes) == len(left)
        and sizes != [0]
    ):
        yield f"Both players can move to nimbers of size {listing(sorted(set(sizes)))}."
        gap = heap_size(g.value)
        yield f"The first size missing is {gap}, so by the mex rule it is worth {shown(g.value)}."
    elif reader.knows("simplicity") and g.value.is_number and 0 < g.value.birthday <= MOST_CASES:
        yield from _down_the_tree(g)
    elif g.value is ZERO or not reader.knows("simplifying"):
        if g.value is not ZERO:
            yield f"Test it against {shown(g.value)}, by playing their difference."
        yield from by_play(g if g.value is ZERO else g - g.value)
        yield f"Whoever starts loses, so {shown(g)} = {shown(g.value)}."
    else:
        yield from simplified(g, reader)


def _down_the_tree(g: Form) -> Lines:
    """Apply the simplicity rule to a form whose options are not all numbers."""
    yield "Walk down the number tree from 0, until a number fits."
    path = stalk_of(g.value)
    for n, letter in enumerate(path):
        x = stalk_value(path[:n])
        player, how, sign = (LEFT, "low", "≥") if letter == "B" else (RIGHT, "high", "≤")
        option = next(o for o in g.options(player) if (o >= x if player is LEFT else o <= x))
        line = f"{shown(x)} is too {how}, because {player} has {shown(option)} {sign} {shown(x)}."
        if not option.value.is_number:
            played = shown(option - x if n else option)
            line += f" That is, {player.opponent} loses if she starts in {played}."
        yield line
    worth = shown(g.value)
    for player in LEFT, RIGHT:
        for option in (o for o in g.options(player) if not o.value.is_number):
            replies = option.value.options(player.opponent)
            reply = next(o for o in replies if (o <= g if player is LEFT else o >= g))
            yield (
                f"{player}'s {shown(option)} does not rule out {worth}: {player.opponent} wins "
                f"{shown(option - g.value)} if she starts, by moving to {shown(reply - g.value)}."
            )
    yield f"{worth} fits: no option of {LEFT}'s is at least that, and none of {RIGHT}'s is at most."
    yield f"By the simplicity rule, it is worth {worth}."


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
        tried = [
            "no integer",
            *(f"no multiple of 1/{2**k}" for k in range(1, x.denominator.bit_length() - 1)),
        ]
        yield (
            f"{tried[-1].capitalize()} fits, but one multiple of 1/{x.denominator} does: "
            f"{shown(x)}."
        )


def simplified(g: Position, reader: Reader) -> Lines:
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
    yield sentence(steps.conclusion) + _why_named(g.value)


def _why_named(value: Value) -> str:
    if not value.is_number or value is ZERO:
        return ""
    x = value.as_fraction()
    if x.denominator == 1:
        owner, less = (LEFT, x - 1) if x > 0 else (RIGHT, x + 1)
        return f" It is one more spare move for {owner} than {shown(less)} is."
    return f" That is the halving theorem: two copies make {shown(game(2 * x))}." * (
        abs(x.numerator) == 1
    )
