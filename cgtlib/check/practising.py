"""A run of practice questions: which one is up, what was answered, and the score.

A lesson's practice.py has `ask(pick, level)`, which makes a `Question` with a prompt from a source
of chance and a difficulty from 1 to 3.
"""

import re
from collections import deque
from collections.abc import Callable
from functools import cache
from random import Random

from cgtlib.check.kinds.moves import MoveQuestion
from cgtlib.check.kinds.outcomes import OutcomeQuestion
from cgtlib.check.kinds.relations import RelationQuestion
from cgtlib.check.kinds.values import ValueQuestion
from cgtlib.check.question import Question
from cgtlib.check.syllabus import lessons
from cgtlib.check.verdict import Verdict
from cgtlib.check.wording import is_written, shown
from cgtlib.core import LEFT, RIGHT, CgtError, Position

EVERYTHING = "everything"
DIFFICULTIES = {1: "easy", 2: "medium", 3: "hard"}
REMEMBERED = 10  # So many questions in a row are all different.
TRIES = 200  # After so many repeats, a topic is taken to have nothing new to ask.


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


def ask_move(pick: Random, g: Position, how: str) -> Question:
    player = pick.choice([LEFT, RIGHT])
    prompt = f'{player} starts. Find her a winning move: {how}, or "none".'
    return posed(MoveQuestion(g, player), prompt)


class Practice:
    """Endless questions on a topic. The same seed, topic and difficulty give the same ones.

    >>> run = Practice("numbers", seed=1)
    >>> run.answer(run.question.right_answer()).status, run.score
    ('right', '1 of 1 right first time')
    """

    question: Question
    verdict: Verdict | None

    def __init__(self, topic: str | None = None, difficulty: int = 1, seed: int | None = None):
        self.seed = Random().randrange(10**6) if seed is None else seed
        self.attempted = self.right = self.streak = 0
        self.choose(topic or EVERYTHING, difficulty)

    def choose(self, topic: str, difficulty: int) -> None:
        """Go to the first question of this topic and difficulty."""
        names = {name.casefold(): name for name in (EVERYTHING, *topics())}
        if str(topic).casefold() not in names:
            raise CgtError(f"{shown(topic)} is no topic. Try {', '.join(names.values())}.")
        if difficulty not in tuple(DIFFICULTIES):
            raise CgtError(f"The difficulty is 1, 2 or 3, not {shown(difficulty)}.")
        self.topic, self.difficulty = names[topic.casefold()], int(difficulty)
        self._pick = Random(f"{self.seed} {self.topic} {self.difficulty}")
        self._recent: deque[str] = deque(maxlen=REMEMBERED)
        self.number = 0
        self.next()

    def next(self) -> None:
        """Go on to a question that has not come up lately."""
        for _ in range(TRIES):
            topic = self._pick.choice([*topics()]) if self.topic == EVERYTHING else self.topic
            question = topics()[topic](self._pick, self.difficulty)
            if question.key not in self._recent:
                break
        self._recent.append(question.key)
        self.question, self.verdict, self.tried = question, None, False
        self.number += 1

    def answer(self, answer: object) -> Verdict:
        """Check an answer. Only the first that can be read counts towards the score."""
        self.verdict = verdict = self.question.mark(answer)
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
