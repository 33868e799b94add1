"""Mistakes in deleting and bypassing, and the code exercise on ≥."""

from itertools import combinations, product
from typing import NoReturn

from cgtlib.check.claims import claim
from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.samples import small_forms
from cgtlib.check.wording import in_a_list, shown
from cgtlib.core import LEFT, RIGHT, Form, Player, Position, as_good_for, game, identical
from cgtlib.theory.simplify import simplify


class Bare:
    """A position that is only its options, so that `at_least` cannot ask the library."""

    def __init__(self, g: Position) -> None:
        self._written = str(g)
        self.left, self.right = tuple(map(Bare, g.left)), tuple(map(Bare, g.right))

    def options(self, player: Player) -> tuple["Bare", ...]:
        return self.left if player is LEFT else self.right

    def __repr__(self) -> str:
        return self._written

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError(
            "Here a position has only .left and .right. To compare two, call your own function."
        )

    __ge__ = __gt__ = __le__ = __lt__ = __add__ = __sub__ = __neg__ = _refuse
    value = outcome = property(_refuse)


task(
    "at_least",
    lambda g, h: g >= h,
    lambda: sorted(product(small_forms()[:30], repeat=2), key=lambda p: p[0].height + p[1].height),
    claim=lambda g, h: claim(g, ">=", h),
    handed=Bare,
)


def _with(g: Position, player: Player, options: list[Position]) -> Form:
    """Return `g` with these options for one player."""
    return Form(options, g.right) if player is LEFT else Form(g.left, options)


@spots("value", "canonical", of=Form)
def deleted_a_reversible_move(attempt: Attempt) -> str | None:
    for step in simplify(attempt.g):
        g, player, option = step.before, step.flaw.player, step.flaw.option
        if len(step.path) == 1 and step.flaw.replacements:
            rest = [other for i, other in enumerate(g.options(player)) if i != step.flaw.place]
            if attempt.answer == _with(g, player, rest):
                return (
                    f"{player}'s move to {shown(option)} is reversible, but a reversible move is "
                    f"bypassed, not deleted. Find {player.opponent}'s answer to it, and put "
                    f"{player}'s options from there in its place."
                )
    return None


@spots("value", "canonical", of=Form)
def deleted_too_much(attempt: Attempt) -> str | None:
    """Spot a form that has lost both of two equal options, or one of two that are confused."""
    g, x = attempt.g, attempt.answer
    if not isinstance(x, Form):
        return None
    for player in (LEFT, RIGHT):
        kept = x.options(player)
        if any(option not in g.options(player) for option in kept):  # `in` compares values.
            return None
        for a, b in combinations(g.options(player), 2):
            if a == b and not any(as_good_for(player, k.value, a.value) for k in kept):
                return f"{shown(a)} and {shown(b)} are equal. Of two equal options, only one goes."
            both_needed = all(option in attempt.truth.options(player) for option in (a, b))
            if both_needed and (a in kept) != (b in kept):
                return f"{shown(a)} and {shown(b)} are confused, so neither dominates the other."
    return None


@spots("value", "canonical", of=Form)
def kept_the_worse_option(attempt: Attempt) -> str | None:
    g, x = attempt.g, attempt.answer
    if x in g.left + g.right:  # An option as the answer is another slip.
        return None
    for player, likes, keeps in (RIGHT, "small", "smaller"), (LEFT, "large", "larger"):
        options = g.options(player)
        for option in options:
            worse = any(other > option if player is LEFT else other < option for other in options)
            if worse and x == _with(g, player, [option]):
                return (
                    f"It looks as if {player} kept her move to {shown(option)}. But {player} "
                    f"likes {likes} values, so of two options she keeps the {keeps}."
                )
    return None


def not_reversible(attempt: Attempt) -> str | None:
    """For a question that asks in which of some forms Ruby's one option is reversible."""
    if (g := attempt.answer) is None:
        return None
    option, start = g.right[0], f"For {RIGHT}'s move to be reversible, {LEFT} needs an answer"
    if not option.left:
        return f"{start} to it. In {shown(option)} she has no move at all."
    answers = in_a_list([shown(answer) for answer in option.left], "or")
    return (
        f"{start} D with D ≥ {shown(g)}. From {shown(option)} she can reach only {answers}, and "
        f"that fails the test: {RIGHT}, starting in D − {shown(g)}, wins."
    )


def brought_in_the_answer(attempt: Attempt) -> str | None:
    """For a form that needs one bypass: spot D itself, or the wrong player's options from D."""
    g, flaw = attempt.g, next(iter(simplify(attempt.g))).flaw
    player, rival = flaw.player, flaw.player.opponent
    rest = [other for i, other in enumerate(g.options(player)) if i != flaw.place]
    for d in flaw.option.options(rival):
        if identical(attempt.answer, _with(g, player, [*rest, d])):
            return (
                f"{shown(d)} is {rival}'s answer, D. A bypass goes one move further: what comes "
                f"in is not D itself, but {player}'s options from D."
            )
        if identical(attempt.answer, _with(g, player, [*rest, *d.options(rival)])):
            return f"You brought in {rival}'s options from D. The bypass is {player}'s: use hers."
    return None


def answered_with(n: int) -> Form:
    """Return {2 | {n|0}}, in which Lazuli answers Ruby's move by moving to n."""
    return Form([2], [Form([n], [0])])


def does_not_just_reverse(attempt: Attempt) -> str | None:
    """For the question of the least n that makes Ruby's option in `answered_with` reversible."""
    if attempt.answer != int(attempt.answer):
        return "That is not a whole number. Use the slider's notches."
    n = game(attempt.answer)
    if attempt.answer > attempt.truth:
        return f"With n = {n} her option is reversible, but a smaller whole number will do."
    return (
        f"With n = {n}, {RIGHT} starts in D − G by moving −G to −2. That leaves {(n - 2).value} "
        f"with {LEFT} to move, and {LEFT} loses. So D ≥ G is false."
    )


def stopped_inside(attempt: Attempt) -> str | None:
    """For the form whose option {−1,−2|−3} is easily taken for a number."""
    if attempt.answer not in (game("{2|-3}"), game("{2|-1}")):
        return None
    return (
        f"{RIGHT}'s inner form is not a number. Deleting leaves it with one option for each "
        "player, and neither can go. Keep it whole, in its braces."
    )


def one_twig_only(attempt: Attempt) -> str | None:
    """For the shrub: spot T, the stalk with one twig."""
    if attempt.answer != game("{1/2|1/2}"):
        return None
    return (
        "That is T, the stalk with one twig. The shrub is {T|T}, with two reversible options. "
        "Bypass each: what comes in is not the answer D, but the mover's option from D."
    )
