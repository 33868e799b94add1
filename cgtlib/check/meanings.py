"""What the result of each function means: why the true one holds, and where a wrong one fails.

Each `fails` takes the arguments, the learner's answer and the truth, and keeps the truth back.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from cgtlib.check.asked_about import Call
from cgtlib.check.claims import claim
from cgtlib.check.figures import under_tax
from cgtlib.check.question import Question
from cgtlib.check.reading import RELATIONS
from cgtlib.check.refutations import SIGN, Refutation, refute_worth, unplayed
from cgtlib.check.verdict import Verdict
from cgtlib.check.wording import COMPARED, counted, name, sentence, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    Outcome,
    Player,
    Position,
    closed,
    compare,
    exact,
    game,
    searching,
    simplest,
)
from cgtlib.theory.chilling import counts_points
from cgtlib.theory.impartial import grundy, mex, nim_sum
from cgtlib.theory.infinitesimals import atomic_weight
from cgtlib.theory.misere import misere_outcome
from cgtlib.theory.numbers import simplest_between, stalk_of, stalk_value
from cgtlib.theory.reduced import reduced
from cgtlib.theory.temperature import cool, heat, mean, overheat, stops, temperature
from cgtlib.theory.thermographs import Thermograph
from cgtlib.theory.uptimals import uptimal_digits

LONGEST_GAME = 40  # Nobody learns from being sent to play more moves than this.
SIDE = {LEFT: "left", RIGHT: "right"}

Given = tuple[Any, ...]


class Meaning(NamedTuple):
    """What a result is `called`, and words that finish "It is x:" with the reason.

    `refute` gives the game that a wrong result loses, and `draw` a figure of it. If the result
    `is_heap`, ∗n may be written for n. If it `is_count`, it is one of 0, 1, 2 and so on.
    """

    called: str = "the answer"
    because: str = ""
    fails: Callable[[Given, Any, Any], str] = lambda *_: ""
    refute: Callable[[Given, Any, Any], Refutation | None] = lambda *_: None
    draw: Callable[[Given, Any], Any] | None = None
    is_heap: bool = False
    is_count: bool = False


def _outcome(said: Outcome, truth: Outcome, played: str) -> str:
    (true,) = RELATIONS[SIGN[truth]]
    return unplayed(true, RELATIONS[SIGN[said]], played)


def _temperature(given: Given, said: Fraction, truth: Fraction) -> str:
    start = f"A temperature of {shown(said)} would mean that"
    if truth < 0:
        if said >= 0:
            return f"{start} a move is free or a gain, but here every move is a loss."
        cost = "more" if said > truth else "less"
        return f"{start} the best move costs {shown(-said)}. In this number it costs {cost}."
    if said < 0:
        return f"{start} every move is a loss, as it is in a number. This is not a number."
    start += " the walls first meet at that tax."
    if said > truth:
        return f"{start} But by then they have already met: that height is part way up the mast."
    left, right = map(shown, Thermograph(given[0]).stops(said))
    return f"{start} But there they are still apart, at {left} and {right}, so it pays to move."


def _draw_temperature(given: Given, said: Any) -> Any:
    graph = Thermograph(given[0])
    return under_tax(graph, exact(said)) if min(exact(said), graph.temperature) >= 0 else None


def _passed(graph: Thermograph, x: Fraction) -> tuple[Player, Fraction]:
    """Return the wall that leaves `x` outside, and the simplest tax at which it has done so."""
    player = LEFT if x > graph.mean else RIGHT
    corners = graph.corners(player)
    level = [t + player.sign * (y - x) for y, t in corners if player.sign * (y - x) >= 0]
    return player, simplest(level[-1], graph.temperature) if level else Fraction(0)


def _mean(given: Given, said: Fraction, _: Fraction) -> str:
    player, tax = _passed(Thermograph(given[0]), said)
    return (
        f"A mean of {shown(said)} would put the mast over {shown(said)}, which would then lie "
        f"between the walls at every tax. But at a tax of {shown(tax)} even the {SIDE[player]} "
        f"wall stands at {'less' if player is LEFT else 'more'} than that."
    )


def _draw_mean(given: Given, said: Any) -> Any:
    graph = Thermograph(given[0])
    return under_tax(graph, _passed(graph, exact(said))[1], (exact(said),))


def _stops(given: Given, said: Any, truth: Any) -> str:
    if game(given[0]).value.is_number:
        return "Both stops of a number are that number."
    if said[0] < said[1]:
        return "The left stop comes first, and it is never less than the right stop."
    player, stop, true = next(s for s in zip(Player, said, truth, strict=True) if s[1] != s[2])
    start = (
        f"A {SIDE[player]} stop of {shown(stop)} would mean that when {player} starts, best play "
        f"stops at {shown(stop)}."
    )
    if player.sign * (true - stop) > 0:
        return f"{start} But she has a move that gets her a better score, whatever the reply."
    return f"{start} But whichever move she makes, {player.opponent} can hold her to a worse score."


def _refute_stops(given: Given, said: Any, truth: Any) -> Refutation | None:
    if counts_points(game(given[0])):  # There the stops are scores, found by rounding.
        return None
    # A number that lies between the stop claimed and the true one compares the wrong way.
    signs = (("left", "<=", "|>"), ("right", "<|", ">="))
    for stop, true, (side, above, below) in zip(said, truth, signs, strict=True):
        if stop != true:
            x = closed(simplest(min(stop, true), max(stop, true)))
            refutation = claim(game(given[0]), above if stop < true else below, x).refutation()
            return refutation and replace(
                refutation,
                premise=f"Test those stops against {shown(x)}. {refutation.premise}",
                moral=f"So you have the {side} stop on the wrong side of {shown(x)}.",
            )
    return None


def _with_payments(condition: str) -> Callable[[Given, Any, Any], str]:
    """Make the `fails` of cooling or heating, whose last argument is paid on every move."""

    def fails(given: Given, said: Position, truth: Position) -> str:
        paid = condition.format(shown(given[-1]))
        for player, stop, true in zip(Player, stops(said), stops(truth), strict=True):
            if stop != true:
                return (
                    f"In your answer, play stops at {shown(stop)} when {player} starts. But with "
                    f"{paid}, she does {'better' if player.sign * (true - stop) > 0 else 'worse'} "
                    "than that."
                )
        return (
            f"Your answer has the right stops, but with {paid} the position is "
            f"{COMPARED[compare(truth, said)]} {shown(said)}. The difference is infinitesimal: "
            "a star or an arrow is missing, or is there and should not be."
        )

    return fails


def _draw_cooled(given: Given, said: Position) -> Any:
    return under_tax(Thermograph(given[0]), exact(given[1]), stops(said))


def _birthday(given: Given, said: Fraction, truth: int) -> str:
    g, day = game(given[0]).value, int(said)
    if g.is_number and day < truth:
        reached = stalk_value(stalk_of(g)[:day])
        return f"By day {day} the path to {shown(g)} has got only as far as {shown(reached)}."
    if g.is_number:
        return f"Day {day} would take {counted(day, 'step')}, and the path to {shown(g)} has fewer."
    start = f"A value is born the day after the youngest option of its canonical form, {shown(g)}."
    if day > truth:
        return f"{start} For day {day}, an option would be born on day {day - 1}. All are older."
    late = next(option for option in g.left + g.right if option.birthday >= day)
    return f"{start} Its option {shown(late)} is not born before day {day}."


def _height(given: Given, said: Fraction, truth: int) -> str:
    g, moves = game(given[0]), counted(int(said), "move")
    start = f"A height of {shown(said)} would mean that the longest run has {moves}."
    if said > truth:
        return f"{start} But every run ends sooner, even if one player makes several in a row."
    player, move = next((p, m) for p in Player for m in g.moves(p) if m.to.height >= said)
    return f"{start} But a longer one begins if {player} chooses to {move}."


def _mex(given: Given, said: Fraction, _: int) -> str:
    if said in given[0]:
        return f"The mex is a number that is missing, and {shown(said)} is in the list."
    return f"{shown(said)} is missing from the list, but so is a smaller number. Count up from 0."


def _nim_sum(_: Given, said: Fraction, truth: int) -> str:
    column = 1 << (int(said) ^ truth).bit_length() - 1
    return (
        f"If {shown(said)} were the nim-sum, then writing it under the others in binary would "
        f"make every column even. But the column of {shown(column)}s would be odd."
    )


def _grundy(given: Given, said: Fraction, truth: int) -> str:
    g = game(given[0])
    if words := g.why_not_worth(closed(star=int(said))):
        return words
    start = f"A Grundy value of {shown(said)} would mean that"
    if said > truth:
        return (
            f"{start} each smaller value is one move away. Here one of them is not: "
            "list the options' values, and count up from 0 to the first gap."
        )
    move = next(move for move in g.moves(Player.LEFT) if grundy(move.to) == said)
    twin = name(move.to, "?")
    found = f"{twin} has" if twin != "?" else f"you can {move}, and that leaves one that has"
    return f"{start} no option has that value. But {found}."


def _refute_grundy(given: Given, said: Fraction, _: int) -> Refutation | None:
    g = game(given[0])
    return refute_worth(g, closed(star=int(said))) if g.height <= LONGEST_GAME else None


def _atomic_weight(_: Given, said: Position, truth: Position) -> str:
    ahead = {">": f"{LEFT} would be ahead", "<": f"{RIGHT} would be ahead"}
    return (
        f"Weights add, so if it weighed {shown(said)}, then beside something of weight "
        f"{shown(-said.value)} the total would be 0. "
        f"But {ahead.get(compare(truth, said), 'the total would be confused with 0')}."
    )


def _simplest(given: Given, said: Any, _: object) -> str:
    x = game(said).value
    if not x.is_number:
        return f"{shown(x)} is not a number."
    for end, sign, word in zip(given, (1, -1), ("greater", "less"), strict=True):
        if end is not None and sign * (exact(x) - exact(end)) <= 0:
            return f"{shown(x)} does not fit: it is not {word} than {shown(end)}."
    return ""  # It fits, which a trap says.


def _refute_simplest(given: Given, said: Any, _: object) -> Refutation | None:
    left, right = ([] if end is None else [game(end)] for end in given)
    return refute_worth(Form(left, right), game(said))


def _digits(_: Given, said: Any, truth: Any) -> str:
    for place, (digit, true) in enumerate(zip(said, truth, strict=True), 1):
        if digit != true:
            return (
                f"The first slip is in place {place} of your list. There {LEFT}'s lead is "
                f"{'more' if true > digit else 'less'} than {shown(digit)}."
            )
    return ""


def _count(given: Given, said: Fraction, truth: int) -> str:
    if said > truth:
        return f"Try to list {shown(said)} of them, each just once: they run out before that."
    return f"Try to list them all: when you have {shown(said)}, there is still another."


_MEANINGS: dict[object, Meaning] = {
    "birthday": Meaning(
        "the birthday", "its simplest form takes that many days to build", _birthday, is_count=True
    ),
    "height": Meaning("the height", "no run of moves is longer", _height, is_count=True),
    "value": Meaning("the value", "the values of its parts add up to that"),
    "period": Meaning("the period", "each Grundy value then repeats the one a period before it"),
    "period.length": Meaning("the period", "no shorter run of Grundy values repeats for ever"),
    len: Meaning("the count", "that takes in each of them once", _count, is_count=True),
    atomic_weight: Meaning(
        "the atomic weight",
        "weights add, and a blue flower weighs 1, a red one −1 and a bare stalk 0",
        _atomic_weight,
    ),
    reduced: Meaning("the reduced form", "nothing simpler is within an infinitesimal of it"),
    cool: Meaning(
        "the cooled position",
        "each mover pays the tax, unless it is more than the temperature and only the mean is left",
        _with_payments("a tax of {} on each move"),
        draw=_draw_cooled,
    ),
    grundy: Meaning(
        "the Grundy value",
        "it is the least value that no option has",
        _grundy,
        _refute_grundy,
        is_heap=True,
        is_count=True,
    ),
    heat: Meaning(
        "the heated position",
        "each mover gains the reward, until a number is reached",
        _with_payments("a reward of {} for each move"),
    ),
    mean: Meaning(
        "the mean", "in a sum of many copies, each is worth about that much", _mean, draw=_draw_mean
    ),
    mex: Meaning(
        "the mex", "it is missing, and no smaller number is", _mex, is_heap=True, is_count=True
    ),
    nim_sum: Meaning(
        "the nim-sum", "it makes every binary column even", _nim_sum, is_heap=True, is_count=True
    ),
    overheat: Meaning(
        "the overheated position",
        "each mover gains the reward, until an integer is reached",
        _with_payments("a reward of {} for each move"),
    ),
    simplest_between: Meaning(
        "the simplest number between them",
        "it fits, and nothing that is born earlier does",
        _simplest,
        _refute_simplest,
    ),
    stops: Meaning(
        "the pair of stops",
        "each is the score that best play reaches when that player starts",
        _stops,
        _refute_stops,
    ),
    misere_outcome: Meaning(
        "the misère outcome",
        "that is how best play ends when whoever moves last loses",
        lambda _, said, truth: _outcome(said, truth, "the misère game"),
    ),
    temperature: Meaning(
        "the temperature",
        "it measures what the first move gains, and is below 0 when moving is a loss",
        _temperature,
        draw=_draw_temperature,
    ),
    uptimal_digits: Meaning(
        "the list of digits", "they count the copies of ↑, ↑² and so on, in turn", _digits
    ),
}


def meaning_of(f: object) -> Meaning:
    """Return what is known of a function's result.

    >>> meaning_of(mex).called, meaning_of(divmod).called
    ('the mex', 'the answer')
    """
    if because := getattr(f, "because", ""):  # A lesson's own function may give its reason.
        return Meaning(because=because)
    f = getattr(f, "__wrapped__", None) if f not in [*_MEANINGS] else f
    return next((meaning for known, meaning in _MEANINGS.items() if known == f), Meaning())


def explain(question: Question, call: Call, said: Any, called: str, lead: str = "") -> Verdict:
    """Return the verdict on a wrong result of a call, which opens with any `lead`.

    A trap of the question's own speaks in place of what is known of the function.
    """
    meaning, (about, given, truth) = meaning_of(call.about), call
    words, refutation = "", None
    if meaning.is_count and (said < 0 or said != int(said)):
        words = sentence(f"{called} is one of 0, 1, 2 and so on, and {shown(said)} is not.")
    else:
        with suppress(CgtError), searching():  # The answer may be too large, or no position.
            words = meaning.fails(given, said, truth)
            refutation = meaning.refute(given, said, truth)
    case = {"about": about, "given": given, "truth": truth}
    verdict = question.wrong(said, words, refutation, _how_near(said, truth, called), **case)
    if verdict.trap in [getattr(trap, "__name__", "trap") for trap in question.traps]:
        verdict = question.wrong(said, "", refutation, **case)
    elif draw := meaning.draw:
        verdict = replace(verdict, picture=lambda: draw(given, said))
    return replace(verdict, words=f"{lead} {verdict.words}".strip())


def _how_near(said: Any, truth: Any, called: str) -> str:
    """Say how an answer stands to the truth, when nothing is known of what either means."""
    if isinstance(truth, set | frozenset):
        stray = [shown(x) for x in said if x not in list(truth)]
        if stray:
            return f"{stray[0]} does not belong in it. Put each of yours to the question's test."
        return "Nothing that you gave is out of place, but at least one more belongs."
    if isinstance(truth, tuple | list):
        if list(said)[::-1] == list(truth):
            return "Those are the right entries, but check their order."
        for n, (x, true) in enumerate(zip(said, truth, strict=False), 1):
            if x != true:
                near = _how_near(x, true, "the true one")
                return f"The first slip is at entry {n} of {len(said)}. {near}"
        more = "more" if len(truth) > len(said) else "fewer"
        return f"Nothing is wrong as far as both go, but {called} has {more} entries than yours."
    if isinstance(truth, Position):
        with suppress(CgtError):
            if truth == said:
                return sentence(f"{called} has the same value, but not the same options.")
            return sentence(f"{called} is {COMPARED[compare(truth, said)]} {shown(said)}.")
    if isinstance(truth, Outcome):
        return _outcome(said, truth, "the game")
    if isinstance(truth, Player):
        return f"It is not {said}. Follow the best play for both sides."
    if isinstance(truth, bool) or not isinstance(truth, int | float | Fraction):
        return ""
    words = f"{shown(said)} is too {'large' if said > truth else 'small'} for {called}"
    if truth * exact(said) < 0:
        return f"{words}: it even has the wrong sign."
    if (truth % 1 == 0) != (exact(said) % 1 == 0):
        return f"{words}, which is {'not ' * (truth % 1 != 0)}a whole number."
    return f"{words}, by {_margin(abs(exact(said) - Fraction(truth)))}."


def _margin(gap: Fraction) -> str:
    """Say roughly how wide a gap is, without giving it away."""
    return "less than 1" if gap < 1 else "less than 10" if gap < 10 else "10 or more"
