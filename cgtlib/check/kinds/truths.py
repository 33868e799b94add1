"""Yes or no?"""

from collections.abc import Callable, Iterable
from typing import Any

from cgtlib.check.asked_about import as_positions, finding, work_out, working
from cgtlib.check.claims import Claim
from cgtlib.check.question import Buttons, Question
from cgtlib.check.reading import read_truth
from cgtlib.check.registry import Trap
from cgtlib.check.solutions import winning
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import in_a_list, shown


def whether(
    f: Callable[..., Any] | str | Claim,
    *given: Any,
    answer: object = ...,
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask whether `f(*given)` is true. Text names an attribute, and a `claim` stands by itself.

    >>> from cgtlib import identical
    >>> whether(identical, "{-1|1}", 0, answer="no").status
    'right'
    """
    return WhetherQuestion(f, *given, name=name, traps=traps).mark(answer)


class WhetherQuestion(Question):
    kind = "whether"
    wanted = '"yes" or "no"'
    fact: Any
    entry = Buttons(("yes", "no"), ("yes", "no"))

    def __init__(self, f: Callable[..., Any] | str | Claim, *given: Any, **common: Any) -> None:
        if isinstance(f, Claim):
            self.fact, given = f, (f.g, f.h)
        else:
            self.fact, self.about = work_out(f, given), f
        super().__init__(*as_positions(given), **common)
        self.arguments = given
        self.truth = bool(self.fact)

    def read(self, answer: Any) -> tuple[bool, str]:
        return read_truth(answer)

    def judge(self, said: bool) -> Verdict:
        if said == self.truth:
            return right(self._why())
        refutation = None
        if isinstance(self.fact, Claim):
            refutation = (self.fact if said else self.fact.denial()).refutation()
        return self.wrong(said, "", refutation, self._why())

    def _why(self) -> str:
        tested = in_a_list([shown(thing) for thing in self.given]) or "this case"
        result = "holds" if self.truth else "fails"
        found = finding(self.about, self.arguments, self.fact)
        return found or f"Put to the test with {tested}, the statement {result}."

    def steps(self, reader: Reader) -> Lines:
        yield from working(self.about, self.arguments, reader)
        if isinstance(self.fact, Claim):
            yield from winning.relation(self.fact.g, self.fact.h, reader)
        yield f"So the answer is {self.right_answer()}."

    def right_answer(self) -> str:
        return "yes" if self.truth else "no"

    def identity(self) -> tuple[Any, ...]:
        return self.about or self.fact.relations, self.given, self.truth
