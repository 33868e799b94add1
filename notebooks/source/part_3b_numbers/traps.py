"""Mistakes that one exercise each is given, with `traps=`."""

from cgtlib.check.registry import Attempt
from cgtlib.check.wording import in_a_list, shown
from cgtlib.core import LEFT, RIGHT, Form, Player, Position, game, identical
from cgtlib.theory.simplify import simplify


def _with(g: Position, player: Player, options: list[Position]) -> Form:
    """Return `g` with these options for one player."""
    return Form(options, g.right) if player is LEFT else Form(g.left, options)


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
