"""What are its options? The answer is a form as it stands."""

from collections.abc import Iterable
from typing import Any

from cgtlib.check.question import Question, TextBox
from cgtlib.check.reading import RELATIONS, is_negated, read_position
from cgtlib.check.refutations import Refutation, refute, starts
from cgtlib.check.registry import Trap
from cgtlib.check.solutions.lines import Lines, Reader, is_named, some
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import is_written, name, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    GameLike,
    Move,
    Player,
    Position,
    Value,
    braces,
    game,
    identical,
)
from cgtlib.pictures.options import options
from cgtlib.pictures.positions import own_picture
from cgtlib.theory.adding import by_values


def form(
    g: GameLike, answer: object = ..., *, name: str | None = None, traps: Iterable[Trap] = ()
) -> Verdict:
    """Ask for the options of `g` as they stand. An option may be given as anything equal to it.

    >>> form("1 + 1", answer="{1, 1 |}").status, form("1 - 1", answer="{|}").status
    ('right', 'wrong')
    """
    return FormQuestion(g, name=name, traps=traps).mark(answer)


class FormQuestion(Question):
    kind = "form"
    wanted = "the options in braces: {… | …}"
    entry = TextBox(notation=True)

    def __init__(self, g: GameLike, **common: Any) -> None:
        self.g = self.truth = game(g)
        super().__init__(self.g, **common)
        self.options = {p: [option.value for option in self.g.options(p)] for p in (LEFT, RIGHT)}

    def read(self, answer: Any) -> tuple[Position, str]:
        x, reading = read_position(answer)
        if not isinstance(x, Form) or is_negated(answer):
            raise CgtError(
                "This question asks for the options themselves. Write one pair of braces, "
                f"with {LEFT}'s options before the bar and {RIGHT}'s after it."
            )
        return x, reading

    def judge(self, x: Position) -> Verdict:
        slips = [slip for p, true in self.options.items() if (slip := _slip(x, p, true))]
        if not slips:
            return right(f"It is {braces(x)}.")
        if isinstance(self.g, Value) and x == self.g:
            words = f"Your form is equal to {shown(self.g)}, but it is not the canonical one."
            return self.wrong(x, words)
        return self.wrong(x, " ".join(slips), _refute_form(self.g, x))

    def same(self, x: Position, y: Position) -> bool:
        return identical(by_values(x), by_values(y))

    def steps(self, reader: Reader) -> Lines:
        g = self.g
        if isinstance(g, Form):  # To ask for the form of a `Form` is to ask for a negative.
            yield f"It is the negative of {braces(-g)}. Swap the sides, and negate every option."
        else:
            for player in LEFT, RIGHT:
                said = some([*dict.fromkeys(map(_and_result, g.moves(player)))], "moves")
                can = f"can {'; or '.join(said).rstrip('.')}" if said else "has no move"
                yield f"{player} {can}."
            if own_picture(g) and not is_written(g):
                yield lambda: options(g)
        yield f"So the form is {braces(by_values(g))}."

    def right_answer(self) -> str:
        sides = (", ".join(map(str, dict.fromkeys(side))) for side in self.options.values())
        return "{" + " | ".join(sides) + "}"


def _and_result(move: Move) -> str:
    if not is_written(move.to):
        return f"{move}, leaving {shown(move.to.value)}"
    return f"move to {shown(move.to)}" + f" = {shown(move.to.value)}" * (not is_named(move.to))


def _refute_form(g: Position, x: Position) -> Refutation | None:
    """Refute a wrong form, on a board that does not spell out the right one."""
    if own_picture(g):  # Drawn, but not as its options.
        # The learner may know no negative but a picture's, so her own form is left as it is.
        premise = (
            f"The board puts your {shown(x)} beside {name(g)} with its players swapped. "
            "If you were right, the two would cancel, and whoever starts would lose."
        )
        moral = "{}, so the two do not balance. One of her moves had no copy in the other part."
        return refute(x + -g, RELATIONS["="], premise, lambda *who: moral.format(starts(*who)))
    if not isinstance(g, Form):
        return None
    h = -g  # To ask for the form of a `Form` is to ask for a negative.
    premise = f"If {shown(x)} cancelled {shown(h)}, then whoever starts in their sum would lose."
    moral = "{}, so the two do not cancel. There is no way to copy her moves."
    return refute(h + x, RELATIONS["="], premise, lambda *who: moral.format(starts(*who)))


def _slip(x: Position, player: Player, true: list[Value]) -> str:
    """Say where one player's options first go wrong, if they do."""
    each = f"each of {player}'s {len(true)} moves" if true[1:] else f"{player}'s one move"
    for option in x.options(player):
        if option.value not in true:
            if not true:
                return f"You give {player} a move to {shown(option)}, but she cannot move at all."
            return f"Try {each}: she cannot reach {shown(option)}."
    if set(true) - {option.value for option in x.options(player)}:
        return f"Try {each}: you have left out an option."
    return ""
