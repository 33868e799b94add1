"""`practice`: a card that asks one question of a `Practice` after another."""

from collections.abc import Iterable
from typing import Any

from cgtlib.check.card import Card
from cgtlib.check.practising import DIFFICULTIES, EVERYTHING, Practice, topics
from cgtlib.check.verdict import Verdict
from cgtlib.pictures.render import Drawing
from cgtlib.widgets.answer_file import AnswerFile
from cgtlib.widgets.card import captioned
from cgtlib.widgets.screen import Screen, front_end


class PracticeFace(Screen):
    """A card's face, with the topic, the difficulty, the score and a way on."""

    _esm = front_end("practice.js")


class PracticeWidget(Card):
    """A card whose `act` also takes "next", and "choose" with a topic and a difficulty."""

    face = PracticeFace

    def __init__(self, run: Practice) -> None:
        super().__init__(AnswerFile(None))
        self.run = run
        self._topics = list(dict.fromkeys([EVERYTHING, *topics(), run.topic]))
        self._follow()

    def _follow(self) -> None:
        """Show the run's question, as the learner left it."""
        self._kept = AnswerFile(None)
        self._pose(self.run.current, pictured=True)
        self._take(self.run.verdict)
        self._tried = self.run.tried
        self._show()

    def _do(self, action: str, text: Any = "", index: int = 0, **details: Any) -> None:
        if action == "next":
            self.run.next()
        elif action == "choose":
            self.run.choose(details["topic"], details["difficulty"])
        if self.run.current is not self.question:
            self._follow()
        self._tried = self.run.tried
        super()._do(action, text, index)

    def _mark(self, text: str) -> Verdict:
        return self.run.answer(text)

    def _show(self, error: str = "", **more: Any) -> None:
        run = self.run
        self._asked["prompt"] = f"{run.number}. {self.question.prompt}"
        super()._show(
            error,
            **more,
            topics=self._topics,
            topic=run.topic,
            difficulties=DIFFICULTIES,
            difficulty=run.difficulty,
            score=run.score,
        )

    def still(self) -> Drawing:
        return captioned(self.question.prompt, self.figure)

    def __repr__(self) -> str:
        return f"Practice on {self.run.topic}. {self.question.prompt}"


def practice(
    topic: str | Iterable[str] | None = None, difficulty: int = 1, seed: int | None = None
) -> PracticeWidget:
    """Return a card of endless questions, on one topic, a list or all, of difficulty 1 to 3.

    The same `seed` gives the same questions. The widget's `.run` is the plain `Practice`.

    >>> practice(["products", "nimbers"], seed=1).run.topic
    'nimbers, products'
    """
    return PracticeWidget(Practice(topic, difficulty, seed))
