"""Practice questions. Each is made from a source of chance and a difficulty from 1 to 3."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any, NamedTuple

from cgtlib.check.figures import moves
from cgtlib.check.kinds.moves import winning_move
from cgtlib.check.kinds.outcomes import outcome
from cgtlib.check.kinds.quantities import number
from cgtlib.check.kinds.relations import relation
from cgtlib.check.kinds.values import canonical, value
from cgtlib.check.verdict import Verdict
from cgtlib.check.wording import is_blue_red, is_picture, shown
from cgtlib.core import LEFT, RIGHT, Form, Outcome, Position, closed, compare, game, identical
from cgtlib.pictures.positions import position
from cgtlib.pictures.render import Drawing
from cgtlib.pictures.trees import tree
from cgtlib.rulesets.domineering.rules import Domineering
from cgtlib.rulesets.hackenbush.flowers import flower, garden
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.nim.rules import Nim
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import grundy
from cgtlib.theory.infinitesimals import atomic_weight
from cgtlib.theory.products import product
from cgtlib.theory.strategy import winning_moves
from cgtlib.theory.temperature import cool, mean, stops, temperature


class Question(NamedTuple):
    """What is asked, how an answer is checked, and the buttons to answer with, if there are any."""

    prompt: str
    check: Callable[..., Verdict]
    solution: str
    figure: Callable[[], Drawing] | None = None
    buttons: tuple[str, ...] = ()
    about: str = ""


def _drawn(g: Position, prompt: str, check: Callable[..., Verdict], solution: object) -> Question:
    """Ask about a position, which the prompt calls G: by its notation, or else with its picture."""
    if g._is_notation:
        return Question(prompt.replace("G", shown(g), 1), check, shown(solution).strip('"'))
    words = prompt.replace("G", "this picture" if is_picture(g) else "this position", 1)
    return Question(words, check, shown(solution).strip('"'), partial(position, g), about=repr(g))


def _value(g: Position) -> Question:
    return _drawn(g, "What is G worth?", partial(value, g), g.value)


def _outcome(g: Position) -> Question:
    question = _drawn(g, "What is the outcome of G?", partial(outcome, g), g.outcome)
    return question._replace(buttons=tuple(Outcome)[: 3 if is_blue_red(g) else 4])


def _relation(g: Position, h: Position) -> Question:
    prompt = f"How does {shown(g)} compare with {shown(h)}?"
    return Question(prompt, partial(relation, g, h), compare(g, h), buttons=("<", "=", ">", "||"))


def _quantity(f: Callable[..., Any], g: Position, prompt: str) -> Question:
    return _drawn(g, prompt, partial(number, f, g), f(g))


def _move(pick: Random, g: Position, how: str) -> Question:
    player = pick.choice([LEFT, RIGHT])
    solution = next((str(move) for move in winning_moves(g, player)), "none")
    prompt = f'{player} starts. Find her a winning move: {how}, or "none".'
    figure = partial(moves, g, player) if is_picture(g) else partial(position, g)
    return Question(prompt, partial(winning_move, g, player), solution, figure, about=repr(g))


def _plants(pick: Random, plants: int, branches: int) -> Hackenbush:
    """Return blue and red trees. Most branches grow from the tip of the one before."""
    edges = []
    for n in range(branches):
        below = 0 if n < plants else n + 1 - plants if pick.random() < 0.8 else pick.randint(1, n)
        edges.append((below, n + 1, pick.choice(["blue", "red"])))
    return Hackenbush(edges)


def _form(pick: Random, depth: int, most: int, leaves: str = "0 1 -1 *") -> Position:
    """Return a form with up to `most` options a side, and one of them `depth` braces deep."""
    if depth == 0:
        return game(pick.choice(leaves.split()))
    sides = [[_form(pick, 0, 1, leaves) for _ in range(pick.randint(1, most))] for _ in range(2)]
    pick.choice(sides)[0] = _form(pick, depth - 1, 1, leaves)
    return Form(*sides)


def _dyadic(pick: Random, denominator: int, size: int) -> Fraction:
    return Fraction(pick.randint(-size * denominator, size * denominator), denominator)


def _hot(pick: Random, level: int) -> Position:
    """Return a switch, or from level 2 on a position in which a move may make a threat."""
    a, b, c, d = sorted(pick.sample(range(-6, 10), 4), reverse=True)
    if level == 1:
        return Form([a], [c])
    if level == 2:
        return pick.choice([Form([a], [Form([b], [d])]), Form([Form([a], [c])], [d])])
    return Form([Form([a], [c])], [Form([b], [d])] if pick.random() < 0.3 else [Form([c], [d])])


def hackenbush(pick: Random, level: int) -> Question:
    while True:  # A close game is the more interesting one.
        g = _plants(pick, 2 + level // 3, 2 + 2 * level)
        if -1 <= g.value <= 1:
            break
    if level > 1 and pick.random() < 0.4:
        return _move(pick, g, "the number of the branch to cut")
    return _outcome(g)


def fractions(pick: Random, level: int) -> Question:
    if level == 3:
        return _value(_plants(pick, 2, 7))
    length = pick.randint(2 * level, 2 * level + 2)
    return _value(Hackenbush.stalk("".join(pick.choices("BR", k=length))))


def positions(pick: Random, level: int) -> Question:
    g = _form(pick, min(level, 2), 2)
    if pick.random() < 0.4:
        return _relation(_form(pick, 1, min(level, 2)), _form(pick, level // 3, 1))
    return _outcome(g + _form(pick, 0, 1, "1 -1 *") if level == 3 else g)._replace(
        figure=partial(tree, g) if level < 3 else None
    )


def simplifying(pick: Random, level: int) -> Question:
    leaves = "-2 -1 0 1/2 1 2" + " * * 0" * (level > 1)
    while True:
        g = _form(pick, 1 + level // 3, 3 - level // 3, leaves)
        # Level 1 needs only deleting: the options that stay are options that it had.
        kept = all(any(x is y for y in g.left + g.right) for x in g.value.left + g.value.right)
        if not identical(g, g.value) and (level > 1 or (kept and not g.value.closed)):
            return _drawn(g, "What is the canonical form of G?", partial(canonical, g), g.value)


def numbers(pick: Random, level: int) -> Question:
    finest = 4 ** (level - 1)
    low = _dyadic(pick, finest, 8 // level)
    if pick.random() < 0.25:
        prompt = f"On which day is {shown(low)} born?"
        return Question(prompt, partial(number, "birthday", low), str(game(low).birthday))
    return _value(Form([low], [low + Fraction(pick.randint(1, 6), finest)]))


def nimbers(pick: Random, level: int) -> Question:
    heaps = Nim(*pick.sample(range(1, 3 + 4 * level), 2 + (level > 1)))
    chance = pick.random()
    if chance < 0.35:
        return _value(heaps)
    if chance < 0.6:
        three = Nim(*pick.sample(range(1, 2 + 4 * level), 3))
        return _move(pick, three, "the three heaps after it")
    if level < 3:
        options = [closed(star=n) for n in pick.sample(range(2 + 2 * level), 1 + 2 * level)]
        return _value(Form(options, options))
    g = Subtraction(pick.sample(range(1, 6), 2), pick.randint(7, 15))
    rule = f"A move takes {g.takes[0]} or {g.takes[1]} counters from a heap of {g.heap}."
    return Question(f"{rule} What is its Grundy value?", partial(number, grundy, g), str(grundy(g)))


def infinitesimals(pick: Random, level: int) -> Question:
    g, h = (closed(0, pick.randint(-level, level), pick.randint(0, level)) for _ in range(2))
    if level == 3 and pick.random() < 0.5:
        few = ["tiny 1", "tiny 2", "miny 1", "^", "*", "1/64", "0"]
        return _relation(*map(game, pick.sample(few, 2)))
    return _relation(g, h) if pick.random() < 0.6 else _outcome(g + h)


def flowers(pick: Random, level: int) -> Question:
    kinds = pick.choices(["blue", "red"], k=1 + level)
    g = garden(*(flower(kind, pick.randint(1, 2), pick.randint(1, 4)) for kind in kinds))
    if abs(kinds.count("blue") - kinds.count("red")) >= 2 and pick.random() < 0.6:
        return _outcome(g)
    return _quantity(atomic_weight, g, "What is the atomic weight of G?")


def hot_positions(pick: Random, level: int) -> Question:
    chance, g = pick.random(), _hot(pick, level)
    if chance < 0.35:
        squares = [(0, 0)]
        while len(squares) < 2 + level:
            (row, column), step = pick.choice(squares), pick.choice([(0, 1), (1, 0)])
            squares = sorted({*squares, (row + step[0], column + step[1])})
        rows, columns = (range(1 + max(side)) for side in zip(*squares, strict=True))
        lines = ("".join("#."[(row, column) in squares] for column in columns) for row in rows)
        return _value(Domineering("|".join(lines)))
    if chance < 0.7:
        return _relation(g, game(pick.choice(stops(g)) + pick.randint(-1, 1)))
    return _quantity(stops, g, "What are the stops of G, the left one first?")


def temperatures(pick: Random, level: int) -> Question:
    chance, g, t = pick.random(), _hot(pick, level), pick.randint(1, 3)
    if chance < 0.3 and level < 3:
        return _drawn(g, f"What is G cooled by {t}?", partial(number, cool, g, t), cool(g, t))
    if chance < 0.6:
        return _quantity(mean, g, "What is the mean of G?")
    return _quantity(temperature, g, "What is the temperature of G?")


def products(pick: Random, level: int) -> Question:
    factors = ["0 1 -1 2 * 1/2", "2 -2 1/2 -1/2 3/4 3/2", "* *2 *3 *4"][level - 1].split()
    g, h = (game(pick.choice(factors)) for _ in range(2))
    prompt = f"What is the product of {shown(g)} and {shown(h)} worth?"
    return Question(prompt, partial(value, product(g, h)), shown(product(g, h).value))


TOPICS: dict[str, Callable[[Random, int], Question]] = {
    "Hackenbush": hackenbush,
    "fractions": fractions,
    "positions": positions,
    "simplifying": simplifying,
    "numbers": numbers,
    "nimbers": nimbers,
    "infinitesimals": infinitesimals,
    "flowers": flowers,
    "hot positions": hot_positions,
    "temperature": temperatures,
    "products": products,
}
