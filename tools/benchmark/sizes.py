"""Time and memory of single requests, each from cold in a fresh process."""

import math
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

import cgtlib
from cgtlib import LEFT, Domineering, Hackenbush, Nim, Player, Subtraction, game, product, ruleset
from tools.benchmark.workloads import forms

BLUE_RED, GREEN, ALL = ["blue", "red"], ["green"], ["blue", "red", "green"]
Request = Callable[[], object]
LONG_FORMS = sorted(forms(random.Random(1))[:20], key=len)[-2:]


def picture(branches: int, nodes: int, colours: list[str], seed: int = 1) -> Hackenbush:
    """A random tree on that many nodes above the ground, with the spare branches thrown in."""
    rng = random.Random(seed)
    ends = [(rng.randrange(max(0, node - 4), node), node) for node in range(1, nodes + 1)]
    ends += [(rng.randint(0, nodes), rng.randint(0, nodes)) for _ in range(branches - nodes)]
    return Hackenbush([(u, v, rng.choice(colours)) for u, v in ends])


@ruleset
def countdown(state: int, player: Player) -> Iterator[int]:
    yield from [state - 1] * (state > 0)


@ruleset
def endless(state: int, player: Player) -> Iterator[int]:
    yield state + 1


def slowest_of_sixteen() -> float:
    pictures = [picture(16, 4 + seed % 10, ALL, seed) for seed in range(40)]
    return max(timed(partial(getattr, g, "value")) for g in pictures)


def reply() -> object:
    from cgtlib.matches.match import Match

    return timed(lambda: Match(picture(100, 100, BLUE_RED), side=LEFT, first=LEFT.opponent))


def timed(request: Request) -> float:
    start = time.perf_counter()
    request()
    return time.perf_counter() - start


def seven_by_seven() -> float:
    """The slowest of 20 boards with 15 squares filled at random, and 3 that keep one open room."""
    squares = [(row, column) for row in range(7) for column in range(7)]
    orders = [random.Random(seed).sample(squares, 49) for seed in range(20)]
    orders.append(squares)
    orders.append(sorted(squares, key=lambda square: -max(square)))
    orders.append(sorted(squares, key=lambda square: -math.dist(square, (3, 3))))
    boards = [
        Domineering(["".join(".#"[(r, c) in order[:15]] for c in range(7)) for r in range(7)])
        for order in orders
    ]
    return max(timed(partial(getattr, board, "outcome")) for board in boards)


# Each grows with n, and the first size is about the largest that a lesson uses.
GROWING: dict[str, tuple[int, Callable[[int], object]]] = {
    "Blue-red tree of {} branches": (20, lambda n: picture(n, n, BLUE_RED).value),
    "Three-colour tree of {} branches": (10, lambda n: picture(n, n, ALL).value),
    "Nim with {} heaps: winning moves": (4, lambda n: cgtlib.winning_moves(Nim(*range(n)), LEFT)),
    "Garden of {} flowers": (
        4,
        lambda n: sum(cgtlib.flower(BLUE_RED[i % 2], 1 + i % 3, 1 + i % 4) for i in range(n)) >= 0,
    ),
    "Thermograph of {} copies of a hot position": (
        12,
        lambda n: cgtlib.thermograph(n * game("{3||2|0}")),
    ),
    "Domineering 2×{}": (5, lambda n: Domineering.empty(2, n).value),
}
REQUESTS: dict[str, Request] = {
    "Blue-red tree of 500 branches": lambda: picture(500, 500, BLUE_RED).value,
    "Green graph of 500 branches": lambda: picture(500, 400, GREEN).value,
    "Slowest of 40 three-colour pictures of 16 branches": slowest_of_sixteen,
    "The computer's reply on a tree of 100 branches": reply,
    "Who wins Domineering 6×6": lambda: Domineering.empty(6, 6).outcome,
    "Who wins 7×7 with 15 squares filled: slowest of 23": seven_by_seven,
    "Nim heaps of 10¹⁸": lambda: Nim(10**18, 10**18 + 1).value,
    "Subtraction heap of 100,000": lambda: Subtraction({2, 4, 7}, 100_000).value,
    "A ruleset 5,000 moves deep": lambda: countdown(5000).value,
    "1000 times 3/8": lambda: product(1000, Fraction(3, 8)).value,
    **{
        name.format(n): partial(request, n)
        for name, (size, request) in GROWING.items()
        for n in (size, 10 * size)
    },
    "Domineering 8×8": lambda: Domineering.empty(8, 8).value,
    "Who wins Domineering 8×8": lambda: Domineering.empty(8, 8).outcome,
    "Dense three-colour picture of 40 branches": lambda: picture(40, 12, ALL).value,
    "Product of two forms of depth 4": lambda: product(*LONG_FORMS).value,
    "A ruleset that never ends": lambda: endless(0).value,
    "Text of 100,001 characters": lambda: game("1+" * 50_000 + "1"),
    "Braces 201 deep": lambda: game("{" * 201 + "|}" * 201),
}


def _measure(name: str) -> None:
    """Print the table row. A request that times itself returns its seconds."""
    start = time.perf_counter()
    try:
        result, end = REQUESTS[name](), "answered"
    except cgtlib.TooLarge:
        result, end = None, "`TooLarge`"
    seconds = result if isinstance(result, float) else time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"| {name} | {end} | {seconds:.3f} s | {megabytes:.0f} MB |")


def table() -> Iterator[str]:
    """Yield the lines of a Markdown table."""
    yield "| Request | Result | Time | Peak memory |"
    yield "| --- | --- | ---: | ---: |"
    clock = "import time; t = time.perf_counter(); import cgtlib; print(time.perf_counter() - t)"
    imports = [float(subprocess.check_output([sys.executable, "-c", clock])) for _ in range(5)]
    yield f"| `import cgtlib` | | {statistics.median(imports):.3f} s | |"
    for name in REQUESTS:
        yield subprocess.check_output([sys.executable, "-m", __name__, name], text=True).strip()


if __name__ == "__main__":
    _measure(sys.argv[1])
