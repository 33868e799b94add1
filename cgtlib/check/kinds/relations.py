"""How do two positions compare?"""

from collections.abc import Iterable
from typing import Any

from cgtlib.check.claims import Claim, comparison
from cgtlib.check.question import Buttons, Question
from cgtlib.check.reading import read_relation
from cgtlib.check.refutations import unplayed
from cgtlib.check.registry import Trap
from cgtlib.check.solutions import winning
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import minus, names
from cgtlib.core import GameLike, Relation, compare, game


def relation(
    g: GameLike,
    h: GameLike,
    answer: object = ...,
    *,
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask whether `g` is less than, greater than, equal to or confused with `h`.

    >>> relation("*", 0, answer="confused with").status
    'right'
    """
    return RelationQuestion(g, h, name=name, traps=traps).mark(answer)


class RelationQuestion(Question):
    kind = "relation"
    wanted = '"<", ">", "=" or "||", which means confused'
    entry = Buttons(("<", ">", "=", "||"), ("< less", "> greater", "= equal", "‖ confused"))

    def __init__(self, g: GameLike, h: GameLike, **common: Any) -> None:
        self.g, self.h = game(g), game(h)
        super().__init__(self.g, self.h, **common)
        self.truth = compare(self.g, self.h)

    def read(self, answer: Any) -> tuple[Relation, str]:
        return read_relation(answer)

    def judge(self, said: Relation) -> Verdict:
        if said is self.truth:
            return right(comparison(self.g, self.h))
        refutation = Claim(self.g, frozenset({said}), self.h).refutation()
        words = unplayed(self.truth, [said], minus(*names(self.g, self.h)))
        return self.wrong(said, "", refutation, words)

    def steps(self, reader: Reader) -> Lines:
        return winning.relation(self.g, self.h, reader)
