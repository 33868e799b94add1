"""Questions whose answer is notation: a value, a canonical form, or a form as it stands."""

from itertools import permutations

from cgtlib.check.claims import LONGEST_STALK, Refutation, difference, refute, stand_in, starts
from cgtlib.check.reading import RELATIONS, read_position
from cgtlib.check.registry import Attempt
from cgtlib.check.verdict import Verdict, mark, right, wrong
from cgtlib.check.wording import (
    is_blue_red,
    is_picture,
    is_written,
    minus,
    name,
    sentence,
    shown,
)
from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    GameLike,
    Player,
    Position,
    Sum,
    Value,
    braces,
    game,
    identical,
)
from cgtlib.pictures.positions import own_picture


def value(g: GameLike, answer: object = ...) -> Verdict:
    """Ask what `g` is worth, in its simplest form, and by name if it is a number or a nimber.

    >>> value("{0|3}", answer="one").status, value("{0|3}", answer="{0|}").status
    ('right', 'wrong')
    """
    g = game(g)
    wanted = 'a number, such as 5 or "-9/16".' if is_blue_red(g) else "a value, in quotes."
    return _simplest("value", g, answer, wanted)


def canonical(g: GameLike, answer: object = ...) -> Verdict:
    """Ask for the canonical form of `g`, in braces or by name.

    >>> canonical("{0, -1 | 1}", answer="{0|1}").status
    'right'
    """
    return _simplest("canonical", game(g), answer, 'a form, in quotes: "{… | …}".')


def _simplest(kind: str, g: Position, answer: object, wanted: str) -> Verdict:
    truth = g.value

    def judge(x: Position) -> Verdict:
        attempt = Attempt(kind, (g,), x, truth)
        if x.value is not truth:
            return wrong(attempt, "", refute_worth(g, x), sentence(f"{name(g)} is not worth that."))
        if unfinished := _unfinished(x, by_name=kind == "value"):
            return Verdict("wrong", unfinished, trap="not_simplified")
        if kind == "canonical":
            return right(f"Nothing in {shown(x)} is dominated or reversible, at any depth.")
        return right(sentence(f"{name(g)} is worth {shown(x)}: {_balance(g, x, 'loses')}."))

    return mark(answer, wanted, read_position, judge)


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
        return f"{start} This value has a name, which needs no braces."
    if identical(x, x.value):
        return ""
    for option in x.left + x.right:
        if not identical(option, option.value):
            return f"{start} Begin with its option {shown(option)}, which can be simplified."
    dominated = any(a >= b for side in (x.left, x.right) for a, b in permutations(side, 2))
    return f"{start} It still has an option that is {'dominated' if dominated else 'reversible'}."


def _balance(g: Position, x: Position, loses: str) -> str:
    """Say what it means for `g` to be worth `x`."""
    if isinstance(x, Value) and x == 0:
        return f"whoever starts {loses}"
    if is_picture(stand_in(-x, beside=g)) and isinstance(x, Value):
        return f"beside a stalk worth {shown(-x)}, whoever starts {loses}"
    if name(g, "?") == "?" or name(x, "?") == "?":
        return f"beside the negative of {name(x, 'your answer')}, whoever starts {loses}"
    return f"whoever starts in {minus(name(g), name(x))} {loses}"


def refute_worth(g: Position, x: Position, called: str = "") -> Refutation | None:
    """Refute the claim that `g` is worth `x`, with the game G − x."""
    if is_picture(g) and x.value.is_number and x.birthday > LONGEST_STALK:
        return None
    subject, worth = called or name(g), name(x, "the same as your answer")

    def moral(winner: Player, first: Player) -> str:
        if g.value.is_number and x.value.is_number:
            how = "more" if winner is LEFT else "less"
            return f"{winner} wins even when she starts, so {subject} is worth {how} than {worth}."
        return (
            f"{starts(winner, first)}, so the two do not balance: {subject} gives her something "
            f"that {name(x, 'your answer')} does not. Look at how she began."
        )

    premise = f"If {subject} were worth {worth}, then {_balance(g, x, 'would lose')}."
    return refute(difference(g, x), RELATIONS["="], premise, moral)


def form(g: GameLike, answer: object = ...) -> Verdict:
    """Ask for the options of `g` as they stand. An option may be given as anything equal to it.

    >>> form("1 + 1", answer="{1, 1 |}").status, form("1 - 1", answer="{|}").status
    ('right', 'wrong')
    """
    g = game(g)
    options = {player: {option.value for option in g.options(player)} for player in (LEFT, RIGHT)}

    def read(answer: object) -> tuple[Position, str]:
        x, reading = read_position(answer)
        negated = isinstance(answer, str) and answer.strip().startswith(("-{", "−{", "-(", "−("))
        if negated or not isinstance(x, Form):
            raise CgtError(
                "This question asks for the options themselves. Write one pair of braces, in "
                "quotes, with Lazuli's options before the bar and Ruby's after it."
            )
        return x, reading

    def judge(x: Position) -> Verdict:
        slips = [slip for player in options if (slip := _slip(x, player, options[player]))]
        if not slips:
            return right(f"{braces(x)} lists every option that each player has.")
        return wrong(Attempt("form", (g,), x, g), " ".join(slips), _refute_form(g, x))

    return mark(answer, 'the options in braces, in quotes: "{… | …}".', read, judge)


def _refute_form(g: Position, x: Position) -> Refutation | None:
    """Refute a wrong form, on a board that does not spell out the right one."""
    if own_picture(g):  # Drawn, but not as its options.
        return refute_worth(g, x)
    if not isinstance(g, Form):
        return None
    h = -g  # To ask for the form of a `Form` is to ask for a negative.
    premise = f"If {shown(x)} cancelled {shown(h)}, then whoever starts in their sum would lose."
    moral = "{}, so the two do not cancel. You had no way to copy her moves."
    return refute(h + x, RELATIONS["="], premise, lambda *who: moral.format(starts(*who)))


def _slip(x: Position, player: Player, options: set[Value]) -> str:
    for option in x.options(player):
        if option.value not in options:
            return f"{player} has no move to {shown(option)}."
    if options - {option.value for option in x.options(player)}:
        return f"{player} has an option that you have left out."
    return ""
