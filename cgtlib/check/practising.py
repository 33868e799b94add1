"""A run of practice questions: which one is up, what was answered, and the score."""

from collections import deque
from random import Random

from cgtlib.check.questions import TOPICS, Question
from cgtlib.check.verdict import Verdict
from cgtlib.check.wording import shown
from cgtlib.core import CgtError

EVERYTHING = "everything"
DIFFICULTIES = {1: "easy", 2: "medium", 3: "hard"}


class Practice:
    """Endless questions on a topic. The same seed, topic and difficulty give the same ones.

    >>> run = Practice("numbers", seed=1)
    >>> run.answer(run.question.solution).status, run.score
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
        topics = {name.casefold(): name for name in (EVERYTHING, *TOPICS)}
        if str(topic).casefold() not in topics:
            raise CgtError(f"{shown(topic)} is no topic. Try {', '.join(topics.values())}.")
        if difficulty not in tuple(DIFFICULTIES):
            raise CgtError(f"The difficulty is 1, 2 or 3, not {shown(difficulty)}.")
        self.topic, self.difficulty = topics[topic.casefold()], int(difficulty)
        self._pick = Random(f"{self.seed} {self.topic} {self.difficulty}")
        self._recent: deque[str] = deque(maxlen=6)
        self.number = 0
        self.next()

    def next(self) -> None:
        """Go on to a question that has not come up lately."""
        while True:
            topic = self._pick.choice(list(TOPICS)) if self.topic == EVERYTHING else self.topic
            question = TOPICS[topic](self._pick, self.difficulty)
            if question.prompt + question.about not in self._recent:
                break
        self._recent.append(question.prompt + question.about)
        self.question, self.verdict, self.tried = question, None, False
        self.number += 1

    def answer(self, answer: object) -> Verdict:
        """Check an answer. Only the first that can be read counts towards the score."""
        self.verdict = verdict = self.question.check(answer=answer)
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
