"""Is it positive, negative, zero or fuzzy?"""

from collections.abc import Iterable
from typing import Any

from cgtlib.check.question import Buttons, Question
from cgtlib.check.reading import RELATIONS, read_outcome
from cgtlib.check.refutations import MEANING, SIGN, refute_outcome, unplayed
from cgtlib.check.registry import Trap
from cgtlib.check.solutions import winning
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import in_a_list, name, sentence, shown
from cgtlib.core import GameLike, Outcome, compare, game


def outcome(
    g: GameLike, answer: object = ..., *, name: str | None = None, traps: Iterable[Trap] = ()
) -> Verdict:
    """Ask whether `g` is positive, negative, zero or fuzzy.

    >>> outcome("*", answer="first player").status
    'right'
    """
    return OutcomeQuestion(g, name=name, traps=traps).mark(answer)


class OutcomeQuestion(Question):
    kind = "outcome"

    def __init__(self, g: GameLike, **common: Any) -> None:
        self.g = game(g)
        super().__init__(self.g, **common)
        self.truth = self.g.outcome
        texts = tuple(map(str, Outcome))[: 4 if self.g.can_be_fuzzy else 3]
        self.entry, self.wanted = Buttons(texts, texts), in_a_list([*map(shown, texts)], "or")

    def read(self, answer: Any) -> tuple[Outcome, str]:
        return read_outcome(answer, f"{self.wanted}.")

    def judge(self, said: Outcome) -> Verdict:
        if said is self.truth:
            return right(sentence(f"{name(self.g)} is {said}: {MEANING[SIGN[said]]}."))
        words = unplayed(compare(self.g, 0), RELATIONS[SIGN[said]], name(self.g))
        return self.wrong(said, "", refute_outcome(self.g, said), words)

    def steps(self, reader: Reader) -> Lines:
        return winning.outcome(self.g, reader)
