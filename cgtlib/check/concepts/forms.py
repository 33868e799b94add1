"""Forms and their values: outcomes, signs, identity, deleting and bypassing."""

from itertools import combinations

from cgtlib.check.concepts.records import Attempt, Concept, Scope
from cgtlib.check.solutions.lines import Lines, Reader, is_named
from cgtlib.check.wording import is_written, name, names, sentence, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    STAR,
    ZERO,
    Form,
    GameLike,
    Outcome,
    Player,
    Position,
    as_good_for,
    game,
    identical,
)
from cgtlib.theory.simplify import simplify


def first_valued(g: Position) -> Lines:
    """Give a position's value, unless that is how it is written."""
    if not is_named(g):
        yield sentence(f"{name(g)} has the value {shown(g.value)}.")


def is_form(g: Position) -> bool:
    return isinstance(g, Form)


def _identical_steps(reader: Reader, a: GameLike, b: GameLike) -> Lines:
    g, h = game(a), game(b)
    first, second = names(g, h)
    for (x, has), (y, lacks) in ((g, first), (h, second)), ((h, second), (g, first)):
        for player in Player:
            for option in x.options(player):
                if not any(identical(option, other) for other in y.options(player)):
                    to = f" to {shown(option)}" if is_written(option) else ""
                    if g == h:
                        yield "They are equal, but equal is not identical."
                    yield f"In {has}, {player} has a move{to} that she does not have in {lacks}."
                    return
    yield "The two give each player the very same options, all the way down."


CONCEPTS = (Concept(identical, steps=_identical_steps),)


def _with(g: Position, player: Player, options: list[Position]) -> Form:
    """Return `g` with these options for one player."""
    return Form(options, g.right) if player is LEFT else Form(g.left, options)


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


def star_is_not_zero(attempt: Attempt) -> str | None:
    if attempt.kind == "outcome":
        missed = attempt.answer is Outcome.ZERO and attempt.g == STAR
    elif attempt.kind == "relation":
        missed = attempt.answer == "=" and attempt.g - attempt.given[1] == STAR
    else:
        missed = attempt.answer == ZERO and attempt.truth == STAR
    if missed:
        return "Treating both players alike is not the same as being 0. In 0, whoever starts loses."
    return None


def same_outcome(attempt: Attempt) -> str | None:
    g, h = attempt.given
    if attempt.answer == "=" and g.outcome is h.outcome:
        return f"Both are {g.outcome}, but the same outcome is not the same value."
    return None


def value_is_an_option(attempt: Attempt) -> str | None:
    g, x = attempt.g, attempt.answer
    options: tuple[Position, ...] = g.left + g.right
    twins = [option for option in options if option == x]
    if not twins:
        return None
    said = f"{shown(x)} is an option"
    if shown(x) not in map(shown, twins):
        said = f"{shown(x)} is equal to the option {shown(twins[0])}"
    if g.value.is_number and all(option.value.is_number for option in options):
        return f"{said}, and a value lies strictly between the options when it is a number."
    return f"{said}, and no position is equal to one of its own options."


def wrong_sign(attempt: Attempt) -> str | None:
    if attempt.answer == -attempt.truth:
        return f"Mind the sign: good for {LEFT} is positive, and good for {RIGHT} is negative."
    return None


TRAPS = (
    Scope(deleted_a_reversible_move, ("value", "canonical"), is_form),
    Scope(deleted_too_much, ("value", "canonical"), is_form),
    Scope(kept_the_worse_option, ("value", "canonical"), is_form),
)
# These fit many answers, so every topic's own traps are asked first.
LAST_TRAPS = (
    Scope(star_is_not_zero, ("value", "canonical", "outcome", "relation"), is_written),
    Scope(same_outcome, ("relation",)),
    Scope(value_is_an_option, ("value", "canonical"), is_form),
    Scope(wrong_sign, ("value",)),
)
