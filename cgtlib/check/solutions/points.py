"""Games that end with a count: chill each part, add, and round for the player who is to move."""

from cgtlib.check.solutions.lines import Lines, listing, pieces
from cgtlib.check.solutions.play import PLAYERS, clearest_win
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, Player, Position
from cgtlib.matches.opponents import moves_of
from cgtlib.theory.chilling import chilled_name
from cgtlib.theory.temperature import cool, mean, stops, temperature


def rounded(g: Position, mover: Player) -> str:
    """Say what the chilled total of `g` comes to, in words that follow it."""
    score, way = (stops(g)[0], "up") if mover is LEFT else (stops(g)[1], "down")
    return f"which rounds {way} to {shown(score)} with {mover} to move"


def _total(g: Position) -> Lines:
    yield f"The parts chill to {listing(chilled_name([part]) for part in pieces(g))}."
    yield f"Add the numbers, then the ups and stars, then the rest: {chilled_name(pieces(g))}."


def scores(g: Position) -> Lines:
    """Find the final score when each player starts."""
    yield from _total(g)
    for mover, side in zip(PLAYERS, ("at least", "at most"), strict=True):
        yield f"Take the nearest whole number that is {side} this total, {rounded(g, mover)}."


def move(g: Position, player: Player) -> Lines:
    """Find a winning move by the chilled total that each move leaves."""
    yield from _total(g)
    rival, best = player.opponent, clearest_win(g, player)
    for tried in moves_of(g, player):
        left = f"leaves {chilled_name(pieces(tried.to))}"
        if temperature(cool(tried.to, 1)) > 0 >= temperature(cool(g, 1)):
            reply = max(tried.to.options(rival), key=lambda h: rival.sign * mean(h))
            left = f"is a threat, and the answer leaves {chilled_name(pieces(reply))}"
            yield f"To {tried} {left}, {rounded(reply, player)}."
        else:
            yield f"To {tried} {left}, {rounded(tried.to, rival)}."
    yield f"So {player} should {best}." if best else f"So {player} has no winning move."
