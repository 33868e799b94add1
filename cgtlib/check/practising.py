"""A run of practice questions: which one is up, what was answered, and the score.

A lesson's practice.py has `ask(pick, level)`, which makes a `Question` with a prompt from a source
of chance and a difficulty from 1 to 3.
"""

import re
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from random import Random
from typing import Any

from cgtlib.check.kinds.moves import MoveQuestion
from cgtlib.check.kinds.outcomes import OutcomeQuestion
from cgtlib.check.kinds.relations import RelationQuestion
from cgtlib.check.kinds.values import ValueQuestion
from cgtlib.check.question import Question
from cgtlib.check.syllabus import lessons
from cgtlib.check.verdict import Verdict
from cgtlib.check.wording import is_written, shown
from cgtlib.core import LEFT, RIGHT, CgtError, Form, Player, Position, identity, parts_of
from cgtlib.theory.products import Product

EVERYTHING = "everything"
DIFFICULTIES = {1: "easy", 2: "medium", 3: "hard"}
REMEMBERED = 10  # So many questions in a row are all different.
TRIES = 200  # After so many repeats, a topic is taken to have nothing new to ask.
_PLACE = ("current", "verdict", "tried", "number", "_pick", "_recent")  # Where a run has got to.


@cache
def topics() -> dict[str, Callable[[Random, int], Question]]:
    """Return each topic's maker of questions, in the order of the lessons."""
    found = ((lesson.topic, lesson.module("practice")) for lesson in lessons())
    return {topic: module.ask for topic, module in found if topic and module}


def posed(question: Question, prompt: str, drawn: str = "this position") -> Question:
    """Give a question its prompt. A G there stands for its position, written out or `drawn`."""
    g = next(iter(question.given), None)
    question.prompt = re.sub(r"\bG\b", lambda _: shown(g) if is_written(g) else drawn, prompt)
    return question


def ask_value(g: Position, drawn: str = "this position") -> Question:
    return posed(ValueQuestion(g), "What is G worth?", drawn)


def ask_outcome(g: Position, drawn: str = "this position") -> Question:
    return posed(OutcomeQuestion(g), "What is the outcome of G?", drawn)


def ask_relation(g: Position, h: Position) -> Question:
    return posed(RelationQuestion(g, h), f"How does G compare with {shown(h)}?")


def ask_move(pick: Random, g: Position) -> Question:
    player = pick.choice([LEFT, RIGHT])
    return posed(MoveQuestion(g, player), f"{player} starts. Can she win?")


class Practice:
    """Endless questions on some topics. The same seed, topics and difficulty give the same ones.

    >>> run = Practice("numbers", seed=1)
    >>> run.answer(run.question.right_answer()).status, run.score
    ('right', '1 of 1 right first time')
    """

    current: Question
    verdict: Verdict | None
    tried: bool

    def __init__(
        self, topic: str | Iterable[str] | None = None, difficulty: int = 1, seed: int | None = None
    ):
        self.seed = Random().randrange(10**6) if seed is None else seed
        self.attempted = self.right = self.streak = 0
        self._places: dict[tuple[str, int], dict[str, Any]] = {}
        self.topic, self.difficulty = "", 0
        self.choose(topic or EVERYTHING, difficulty)

    @property
    def question(self) -> Question:
        return self.current

    def choose(self, topic: str | Iterable[str], difficulty: int) -> None:
        """Go to these topics and this difficulty, at the question where they were left."""
        topic = _named(topic)
        if difficulty not in tuple(DIFFICULTIES):
            raise CgtError(f"The difficulty is 1, 2 or 3, not {shown(difficulty)}.")
        if self.topic:
            self._places[self.topic, self.difficulty] = {x: getattr(self, x) for x in _PLACE}
        self.topic, self.difficulty = topic, int(difficulty)
        if place := self._places.get((self.topic, self.difficulty)):
            return vars(self).update(place)
        self._pick = Random(f"{self.seed} {self.topic} {self.difficulty}")
        self._recent: deque[Hashable] = deque(maxlen=REMEMBERED - 1)
        self.number = 0
        self.next()

    def next(self) -> None:
        """Go on to a question that has not come up lately."""
        names = [*topics()] if self.topic == EVERYTHING else self.topic.split(", ")
        for _ in range(TRIES):
            topic = self._pick.choice(names) if len(names) > 1 else names[0]
            question = topics()[topic](self._pick, self.difficulty)
            if (gist := _gist(question)) not in self._recent:
                break
        question.lesson = next(lesson.number for lesson in lessons() if lesson.topic == topic)
        self._recent.append(gist)
        self.current, self.verdict, self.tried = question, None, False
        self.number += 1

    def answer(self, answer: object) -> Verdict:
        """Check an answer. Only the first that can be read counts towards the score."""
        self.verdict = verdict = self.current.mark(answer)
        if verdict.status in ("right", "wrong") and not self.tried:
            self.tried = True
            self.attempted += 1
            self.right += bool(verdict)
            self.streak = self.streak + 1 if verdict else 0
        return verdict

    @property
    def score(self) -> str:
        if not self.attempted:
            return ""
        streak = f", {self.streak} in a row" if self.streak > 2 else ""
        return f"{self.right} of {self.attempted} right first time{streak}"


def _gist(question: Question) -> Hashable:
    """Return what a question keeps when its parts or options are shuffled, or another starts."""
    given = _in_any_order(x for x in question.given if not isinstance(x, Player))
    return question.kind, question.about, given


def _in_any_order(things: Iterable[Any]) -> Hashable:
    return frozenset(Counter(map(_shape, things)).items())


def _shape(g: Any) -> Hashable:
    if not isinstance(g, Position):
        return str(g)
    if isinstance(g, Form):
        return frozenset(map(_shape, g.left)), frozenset(map(_shape, g.right))
    if isinstance(g, Product):
        return _in_any_order([g.g, g.h])
    if len(parts_of(g)) > 1:
        return _in_any_order(parts_of(g))
    if is_written(g):
        return identity(g)
    # A picture is known by what its moves are worth, however it is drawn.
    return type(g), *(_in_any_order(x.value for x in side) for side in (g.left, g.right))


def _named(wanted: str | Iterable[str]) -> str:
    """Return the names of some topics, with commas between, in the order of the lessons."""
    names = {name.casefold(): name for name in (EVERYTHING, *topics())}
    several = wanted.split(",") if isinstance(wanted, str) else wanted
    found = set()
    for topic in several if isinstance(several, Iterable) else [several]:
        if (name := names.get(str(topic).strip().casefold())) is None:
            raise CgtError(f"{shown(topic)} is no topic. Try {', '.join(names.values())}.")
        found.add(name)
    chosen = [name for name in topics() if name in found]
    return ", ".join(chosen) if chosen and EVERYTHING not in found else EVERYTHING
