"""Games that end with a count: chill each part, add, and round for the player who is to move."""

from fractions import Fraction

from cgtlib.check.solutions.lines import Lines, listing, pieces
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, Player, Position
from cgtlib.matches.opponents import moves_of, winning_move
from cgtlib.theory.chilling import chilled_name
from cgtlib.theory.temperature import stops, temperature


def rounded(g: Position, mover: Player) -> str:
    """Say what the chilled total of `g` comes to, in words that follow it."""
    left, right = stops(g)
    if left == right:
        return f"which is a whole number, so the score is {shown(left)}"
    score, way = (left, "up") if mover is LEFT else (right, "down")
    why = f"is confused with {shown(right + 1)}, and so " * (left - right == 2)
    return f"which {why}rounds {way} to {shown(score)} with {mover} to move"


def total(g: Position) -> Lines:
    """Chill the parts, and add them."""
    yield f"The parts chill to {listing(chilled_name([part]) for part in pieces(g))}."
    yield f"Add the numbers, then the ups and stars, then the rest: {chilled_name(pieces(g))}."


def _hottest(g: Position) -> Fraction:
    return max(map(temperature, pieces(g)))


def move(g: Position, player: Player) -> Lines:
    """Find a winning move by the chilled total that each move leaves."""
    yield from total(g)
    rival, best = player.opponent, winning_move(g, player)
    for tried in moves_of(g, player):
        left = f"leaves {chilled_name(pieces(tried.to))}"
        if _hottest(tried.to) > 1 >= _hottest(g):
            reply = min(tried.to.options(rival), key=_hottest)
            left = f"is a threat, and the answer leaves {chilled_name(pieces(reply))}"
            yield f"If she chooses to {tried}, that {left}, {rounded(reply, player)}."
        else:
            yield f"If she chooses to {tried}, that {left}, {rounded(tried.to, rival)}."
    yield f"So {player} should {best}." if best else f"So {player} has no winning move."
