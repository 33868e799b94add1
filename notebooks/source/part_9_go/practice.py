"""Practice: chilling corridors, the final score, and the move that wins."""

from random import Random

from cgtlib.check.kinds.moves import MoveQuestion
from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.practising import posed
from cgtlib.check.question import Question
from cgtlib.core import LEFT, RIGHT, Position, Sum
from cgtlib.rulesets.corridor.rules import Corridor, Territory
from cgtlib.theory.temperature import cool, mean, stops

from .endgame import COLOUR


def _corridor(pick: Random, level: int) -> Corridor:
    stones = pick.choice([0, 1, 1, 2][: level + 1])
    g = Corridor(2 if stones == 2 else pick.randint(2 - stones, 5 - stones), stones)
    return pick.choice([g, -g])


def ask(pick: Random, level: int) -> Question:
    chance, corridors = pick.random(), [_corridor(pick, level) for _ in range(level + 1)]
    if level == 1 and chance < 0.6:
        question = NumberQuestion(cool, corridors[0], 1)
        return posed(question, "What does this corridor chill to?")
    if level == 1 or chance < 0.4:
        prompt = "What is the final score if Black starts, and what if White does?"
        return posed(NumberQuestion(stops, Sum(corridors)), prompt)
    # Settled points make the game close. An even total makes whoever starts lose a level game.
    behind = -round(mean(Sum(corridors)))
    parts: list[Position] = [*corridors, *[Territory(behind)] * (behind != 0)]
    parts += [Corridor(1)] * ((behind + sum(g.length for g in corridors)) % 2)
    player = pick.choice([LEFT, RIGHT])
    prompt = f"{player} starts, as {COLOUR[player]}. Can she win by a point or more?"
    return posed(MoveQuestion(Sum(parts), player), prompt)
