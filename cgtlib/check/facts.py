"""What is true of a thing that a test has judged, found by watching the test at work."""

from contextlib import suppress
from fractions import Fraction

from cgtlib.check.asked_about import Call
from cgtlib.check.claims import Claim
from cgtlib.check.meanings import meaning_of
from cgtlib.check.refutations import MEANING, SIGN
from cgtlib.check.wording import is_written, minus, name, names, sentence, shown
from cgtlib.core import LEFT, RIGHT, CgtError, Player, Position, compare, exact, game, identical
from cgtlib.theory.impartial import is_impartial
from cgtlib.theory.infinitesimals import is_dicotic, is_infinitesimal
from cgtlib.theory.reciprocals import reciprocal
from cgtlib.theory.temperature import stops, temperature

MOST_FACTS = 2
_COMPARISONS = ("__eq__", "__ge__", "__gt__", "__le__", "__lt__")


def comparison(g: Position, h: Position) -> str:
    """Say how two positions compare, and what that means in play.

    >>> comparison(game("*"), game(1))
    '∗ < 1: in ∗ − 1, Ruby wins, whoever starts.'
    """
    sign, (first, second) = compare(g, h).replace("||", "‖"), names(g, h)
    if first == second:
        return f"Both come to {first}."
    if second == "0" and first == "G":
        return sentence(f"{name(g)} is {g.outcome}: {MEANING[sign]}.")
    return sentence(f"{first} {sign} {second}: in {minus(first, second)}, {MEANING[sign]}.")


def worth(g: Position, called: str = "", in_numbers: bool = True) -> str:
    """Say what a position is worth. `in_numbers` is for a reader who may know no other value."""
    called = called or name(g)
    if g.value.is_number and shown(g.value) == called:
        return f"{called} is a number."
    if g.value.is_number or not in_numbers:
        return sentence(f"{called} is worth {shown(g.value)}.")
    return sentence(f"{called} is not worth any number, and {MEANING[SIGN[g.outcome]]}.")


def measurements(calls: list[Call], called: str = "") -> str:
    """Say what a test found out from the theory, such as a temperature."""
    if isinstance(claim := calls[-1].truth, Claim):
        return comparison(claim.g, claim.h)
    found = []
    for call in calls:
        with suppress(CgtError):
            found.append(_fact(call, called))
    return " ".join([*dict.fromkeys(filter(None, found))][:MOST_FACTS])


def facts(calls: list[Call]) -> str:
    """Say what a test measured, or else what it compared, or else what its positions are worth."""
    if words := measurements(calls):
        return words
    with suppress(CgtError):
        for about, given, _ in reversed(calls):
            if about in _COMPARISONS and len(given) == 2:
                return comparison(*map(game, given))
        return " ".join(worth(g) for g in calls[-1].given[:MOST_FACTS] if isinstance(g, Position))
    return ""


def _fact(call: Call, called: str) -> str:
    about, given, truth = call
    if about is identical:
        return _difference(game(given[0]), game(given[1]))
    if not given or not isinstance(given[0], Position | int | Fraction):
        return ""
    g = game(given[0])
    it = called or name(g)
    if about is is_dicotic and truth:
        return f"Wherever play goes in {it}, either both players can move or neither can."
    if about is is_dicotic:
        while g.left and g.right:
            g = next(option for option in g.left + g.right if not is_dicotic(option))
        where = f"In {it}," if g is given[0] else f"From {it}, play can reach {name(g)}, where"
        return f"{where} only {LEFT if g.left else RIGHT} can move."
    if about is is_impartial:
        fair = "the same options wherever play goes" if truth else "different options at some point"
        return f"In {it}, the two players have {fair}."
    if about is is_infinitesimal:
        left, right = map(shown, stops(g))
        return f"Best play in {it} ends at {left} if {LEFT} starts, and at {right} if {RIGHT} does."
    if about is reciprocal:
        x = 1 / exact(g)
        dyadic = "is not" if x.denominator.bit_count() > 1 else "is"
        return f"The rounds for {it} close in on its reciprocal, {shown(x)}, which {dyadic} dyadic."
    if about is temperature and g.value.is_number:
        return sentence(f"{it} is a number, so nobody gains by moving in it.")
    meaning = meaning_of(about)
    if meaning.because and about != "value" and len(given) == 1:
        return sentence(f"{meaning.called} of {it} is {shown(truth)}.")
    return ""


def _difference(g: Position, h: Position) -> str:
    """Say where two forms differ, if they do."""
    first, second = names(g, h)
    for (x, has), (y, lacks) in ((g, first), (h, second)), ((h, second), (g, first)):
        for player in Player:
            for option in x.options(player):
                if not any(identical(option, other) for other in y.options(player)):
                    to = f" to {shown(option)}" if is_written(option) else ""
                    return f"In {has}, {player} has a move{to} that she does not have in {lacks}."
    return sentence("the two give each player the very same options, all the way down.")
