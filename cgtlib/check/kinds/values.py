"""What is it worth? The answer is a value in its simplest form, or a canonical form."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import permutations
from typing import Any

from cgtlib.check.question import Question, TextBox
from cgtlib.check.reading import is_negated, read_value
from cgtlib.check.refutations import balance, refute_worth, unplayed
from cgtlib.check.registry import Trap
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.solutions.worth import simplified, worth
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import COMPARED, is_written, name, sentence, shown
from cgtlib.core import (
    CgtError,
    Form,
    GameLike,
    Position,
    Relation,
    Sum,
    Value,
    compare,
    game,
    identical,
    identity,
    memoised,
    parts_of,
)


def value(
    g: GameLike, answer: object = ..., *, name: str | None = None, traps: Iterable[Trap] = ()
) -> Verdict:
    """Ask what `g` is worth, in its simplest form, and by name if it is a number or a nimber.

    >>> value("{0|3}", answer="one").status, value("{0|3}", answer="{0|}").status
    ('right', 'wrong')
    """
    return ValueQuestion(g, name=name, traps=traps).mark(answer)


def canonical(
    g: GameLike, answer: object = ..., *, name: str | None = None, traps: Iterable[Trap] = ()
) -> Verdict:
    """Ask for the canonical form of `g`, in braces or by name.

    >>> canonical("{0, -1 | 1}", answer="{0|1}").status
    'right'
    """
    return CanonicalQuestion(g, name=name, traps=traps).mark(answer)


class ValueQuestion(Question):
    kind = "value"
    by_name = True  # Whether a number or a nimber must be given by its name.

    def __init__(self, g: GameLike, **common: Any) -> None:
        self.g = game(g)
        super().__init__(self.g, **common)
        self.truth = self.g.value
        self.entry = TextBox(notation=self.g.can_be_fuzzy or not self.by_name)
        self.wanted = "a form: {… | …}"
        if self.by_name:
            self.wanted = "a value" if self.entry.notation else "a number, such as 5 or −9/16"

    def read(self, answer: Any) -> tuple[Position | Fraction, str]:
        x, reading = read_value(answer)
        if isinstance(x, Form) and not x.value.closed and is_negated(answer):
            raise CgtError("Work out the negative, so that no minus sign stands before the braces.")
        return x, reading

    def judge(self, x: Position | Fraction) -> Verdict:
        if isinstance(x, Fraction):
            return no_such_value(x)
        if x.value is not self.truth:
            words = self.g.why_not_worth(x.value)
            if self._count():  # No play is left to show on a board.
                how = f"{COMPARED[compare(self.truth, x)]} {shown(x)}"
                return self.wrong(x, words or f"The game is over, so count it. The score is {how}.")
            refutation = refute_worth(self.g, x)
            return self.wrong(x, words or ("" if refutation else self._unplayed(x)), refutation)
        restated = set(map(identity, parts_of(x))) == set(map(identity, parts_of(self.g)))
        if unfinished := _unfinished(x if restated else with_names(x), self.by_name):
            return Verdict("wrong", unfinished, trap="not_simplified")
        return right(self._count() or self.why_right(x))

    def _count(self) -> str:
        """Return the counting of a game that is over, if this is one."""
        return "" if self.g.final_score() is None else " ".join(self.g.value_working())

    def _unplayed(self, x: Position) -> str:
        """Say where a wrong value fails, when no board can show it."""
        g, true = name(self.g), compare(self.truth, x.value)
        words = unplayed(true, [Relation("=")], "it beside the negative of your answer")
        return f"You say that {g} is worth {name(x, 'the same as your answer')}. {words}"

    def steps(self, reader: Reader) -> Lines:
        return worth(self.g, reader)

    def why_right(self, x: Position) -> str:
        return sentence(f"{name(self.g)} is worth {shown(x)}: {balance(self.g, x, 'loses')}.")


class CanonicalQuestion(ValueQuestion):
    kind = "canonical"
    by_name = False

    def why_right(self, x: Position) -> str:
        return f"Nothing in {shown(x)} is dominated or reversible, at any depth."

    def steps(self, reader: Reader) -> Lines:
        return simplified(self.g) if is_written(self.g) else worth(self.g, reader)


def no_such_value(x: Fraction) -> Verdict:
    """Return the verdict on a fraction that is not dyadic, where a value is wanted."""
    return Verdict(
        "wrong",
        f"No finite position is worth exactly {shown(x)}. A value that is a fraction has 2, 4, 8 "
        "or another power of two underneath.",
    )


@memoised
def with_names(x: Position) -> Position:
    """Return a form in which each name that is spelt with plus signs has become its value.

    Such a sum has at most one number, one run of arrows, one star, and one other named value.

    >>> with_names(game("{3 + ^ | 1 + 1}"))
    {3↑|1 + 1}
    """
    if isinstance(x, Form):
        return Form([*map(with_names, x.left)], [*map(with_names, x.right)])
    if not isinstance(x, Sum):
        return x
    sorts = []
    for part in x.parts:
        if not isinstance(part, Value) or part == 0 or "{" in shown(part):
            return x
        sorts += [sort for sort, size in enumerate(part.closed or (0, 0, 0, 1)) if size]
    return x.value if len(set(sorts)) == len(sorts) else x


def _unfinished(x: Position, by_name: bool) -> str:
    """Say what is left to do to an answer that has the right value, if anything is."""
    if isinstance(x, Value):
        return ""
    if not is_written(x):
        return "That position has the right value, but the question is what that value is called."
    start = f"{shown(x)} has the right value, but it is not in its simplest form."
    if isinstance(x, Sum):
        return f"{start} It is still a sum: write it as one thing."
    closed = x.value.closed
    if by_name and closed and not closed[1] and not (closed[0] and closed[2]):
        if identical(x, x.value):
            return f"{shown(x)} is right as a form. Now give its name, which needs no braces."
        return f"{start} This value has a name, which needs no braces."
    if identical(x, x.value):
        return ""
    for option in x.left + x.right:
        if not identical(option, option.value):
            return f"{start} Begin with its option {shown(option)}, which can be simplified."
    dominated = any(a >= b for side in (x.left, x.right) for a, b in permutations(side, 2))
    return f"{start} It still has an option that is {'dominated' if dominated else 'reversible'}."
