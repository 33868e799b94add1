"""Questions about who wins: an outcome, one game, or a comparison."""

from cgtlib.check.claims import WOULD_WIN, Claim, Refutation, refute, starts
from cgtlib.check.reading import RELATIONS, read_outcome, read_player, read_relation
from cgtlib.check.registry import Attempt
from cgtlib.check.verdict import Verdict, mark, right, wrong
from cgtlib.check.wording import is_blue_red, minus, name, names, sentence
from cgtlib.core import (
    LEFT,
    WHO_WINS,
    GameLike,
    Outcome,
    Player,
    Position,
    Relation,
    compare,
    game,
    winner_of,
)

_SIGN = {Outcome.POSITIVE: ">", Outcome.NEGATIVE: "<", Outcome.ZERO: "=", Outcome.FUZZY: "‖"}
_MEANING = {sign: WHO_WINS[said].replace("Whoever", "whoever") for said, sign in _SIGN.items()}


def outcome(g: GameLike, answer: object = ...) -> Verdict:
    """Ask whether `g` is positive, negative, zero or fuzzy.

    >>> outcome("*", answer="first player").status
    'right'
    """
    g = game(g)
    truth = g.outcome
    wanted = '"positive", "negative"' + (
        ' or "zero".' if is_blue_red(g) else ', "zero" or "fuzzy".'
    )

    def judge(said: Outcome) -> Verdict:
        if said is truth:
            return right(sentence(f"{name(g)} is {said}: {_MEANING[_SIGN[said]]}."))
        return wrong(Attempt("outcome", (g,), said, truth), "", refute_outcome(g, said))

    return mark(answer, wanted, lambda answer: read_outcome(answer, wanted), judge)


def refute_outcome(g: Position, said: Outcome, called: str = "") -> Refutation | None:
    """Refute the claim that `g` has this outcome, with `g` itself."""
    sign, subject = _SIGN[said], called or name(g)

    def moral(winner: Player, first: Player) -> str:
        return (
            f"{starts(winner, first)}, so {subject} is not {said}. That is half of the outcome. "
            f"For the other half, ask who wins when {first.opponent} starts."
        )

    premise = f"If {subject} were {said}, {WOULD_WIN[sign].replace(' in {}', '').format('it')}."
    return refute(g, RELATIONS[sign], premise, moral)


def winner(g: GameLike, first: Player | str, answer: object = ...) -> Verdict:
    """Ask who wins `g` when `first` starts.

    >>> winner("*", "Ruby", answer="red").status
    'right'
    """
    g, starter = game(g), read_player(first)[0]
    truth = winner_of(g, starter)

    def judge(said: Player) -> Verdict:
        if said is truth:
            return right(f"{starts(truth, starter)}, however well {truth.opponent} plays.")
        refutation = refute_winner(g, starter, said, f"You say that {starts(said, starter)}.")
        return wrong(Attempt("winner", (g, starter), said, truth), "", refutation)

    return mark(answer, '"Lazuli" or "Ruby".', lambda answer: read_player(answer, starter), judge)


def refute_winner(
    g: Position, first: Player, said: Player, premise: str, moral: str = ""
) -> Refutation | None:
    """Refute the claim that `said` wins `g` when `first` starts."""
    sign = ("‖>" if first is LEFT else "≥") if said is LEFT else ("≤" if first is LEFT else "<‖")
    moral = moral or f"So {starts(said.opponent, first)}."
    return refute(g, RELATIONS[sign], premise, lambda *_: moral)


def relation(g: GameLike, h: GameLike, answer: object = ...) -> Verdict:
    """Ask whether `g` is less than, greater than, equal to or confused with `h`.

    >>> relation("*", 0, answer="confused with").status
    'right'
    """
    g, h = game(g), game(h)
    truth = compare(g, h)

    def judge(said: Relation) -> Verdict:
        if said is not truth:
            refutation = Claim(g, frozenset({said}), h).refutation()
            return wrong(Attempt("relation", (g, h), said, truth), "", refutation)
        (first, second), sign = names(g, h), said.replace("||", "‖")
        meaning = _MEANING[sign]
        return right(sentence(f"{first} {sign} {second}. In {minus(first, second)}, {meaning}."))

    return mark(answer, '"<", ">", "=" or "||", which means confused.', read_relation, judge)
