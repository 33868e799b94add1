"""Which of a learner's answers go into her `answers.json`, other than those given in a card."""

from typing import TYPE_CHECKING

from cgtlib.core import CgtError
from cgtlib.widgets import answer_file
from cgtlib.widgets.answer_file import AnswerFile

if TYPE_CHECKING:
    from cgtlib.check.verdict import Verdict


def learners_file() -> AnswerFile:
    """Return the running notebook's answers. Call it while the cell runs."""
    return answer_file.current()


def remember(verdict: "Verdict", answer: object) -> str:
    """Store an `answer=` whose verdict a cell is showing. Return why it failed, or ""."""
    try:
        if verdict.question and verdict.status != "unattempted" and isinstance(answer, str):
            learners_file().save_answer(verdict.question.key, answer)
    except CgtError as failure:
        return str(failure)
    return ""
