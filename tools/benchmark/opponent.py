"""The computer against a player who moves at random, on boards too large to solve."""

import random
import statistics
import time
from collections.abc import Iterator

from cgtlib import LEFT, RIGHT, Amazons, Clobber, Domineering, Position
from cgtlib.matches.match import Match

GAMES = 20
BOARDS: dict[str, Position] = {
    "Domineering 8×8": Domineering.empty(8, 8),
    "Clobber 6×6": Clobber(["xoxoxo", "oxoxox"] * 3),
    "Amazons 6×6, two a side": Amazons(".o....|.....o|......|......|x.....|....x."),
}


def table() -> Iterator[str]:
    """Yield the lines of a Markdown table. The computer starts in every other game."""
    yield "| Board | Games won | Guessed replies a game | Median of those | Slowest reply |"
    yield "| --- | ---: | ---: | ---: | ---: |"
    for name, board in BOARDS.items():
        won, guessed, slowest = 0, [], 0.0
        for seed in range(GAMES):
            pick = random.Random(seed)
            match = Match(board, first=[LEFT, RIGHT][seed % 2], patient=False, reply=False)
            while match.winner is None:
                if not match.waiting:
                    match.play(pick.choice(match.moves()).label, reply=False)
                    continue
                start = time.perf_counter()
                match.reply()
                seconds = time.perf_counter() - start
                slowest = max(slowest, seconds)
                guessed += [seconds] * match.history[-1].guessed
            won += match.winner is not match.side
        times = f"{statistics.median(guessed):.2f} s | {slowest:.2f} s"
        yield f"| {name} | {won} of {GAMES} | {len(guessed) / GAMES:.1f} | {times} |"
