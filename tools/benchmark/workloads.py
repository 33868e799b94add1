"""One workload on one engine. Run as a script, in a fresh process; prints seconds and results.

It needs only the standard library and the engine, because the peers have their own environment.
"""

import json
import operator
import random
import sys
import time
from collections.abc import Callable, Hashable
from functools import partial, reduce
from hashlib import sha256
from importlib import import_module
from itertools import combinations
from typing import Any, NamedTuple


class Engine(NamedTuple):
    read: Callable[[str], Any]  # from text to canonical form
    add: Callable[[Any, Any], Any]
    games: dict[str, Callable[[Any], Any]]  # from a board or a list of edges to canonical form
    thermograph: Callable[[Any], Any]
    temperature: Callable[[Any], str]
    sides: Callable[[Any], tuple[Any, Any]]
    key: Callable[[Any], Hashable]


def cgtlib() -> Engine:
    lib = import_module("cgtlib")
    return Engine(
        lambda text: lib.game(text).value,
        lambda g, h: (g + h).value,
        {name: partial(lambda kind, x: kind(x).value, getattr(lib, name)) for name in GAMES},
        lib.thermograph,
        lambda g: str(lib.temperature(g)),
        lambda g: (g.left, g.right),
        lambda g: g.key,
    )


def cgt_py() -> Engine:
    lib = import_module("cgt_py")
    return Engine(
        lib.CanonicalForm,
        operator.add,
        {
            "Domineering": lambda board: lib.Domineering(board).canonical_form,
            "Amazons": lambda board: lib.Amazons(board).canonical_form,
            "Col": lambda edges: lib.Col(1 + max(map(max, edges)), edges).canonical_form,
            "Snort": lambda edges: lib.Snort(1 + max(map(max, edges)), edges).canonical_form,
        },
        lambda g: g.thermograph,
        lambda g: repr(g.temperature).split("'")[1],
        lambda g: (g.left_options, g.right_options),
        repr,
    )


def pycgt() -> Engine:
    lib = import_module("pycgt")
    domineering = import_module("pycgt.rulesets.domineering").parse
    clobber = import_module("pycgt.rulesets.clobber").parse
    return Engine(
        lambda text: lib.canonical(lib.parse(text)),
        operator.add,
        {
            "Domineering": lambda board: domineering(board.replace("|", "\n")),
            "Clobber": clobber,
        },
        lib.thermograph,
        lambda g: str(lib.temperature(g)),
        lambda g: (g.left, g.right),
        lambda g: g,
    )


ENGINES = {"cgtlib": cgtlib, "cgt-py": cgt_py, "pycgt": pycgt}
GAMES = ["Domineering", "Clobber", "Amazons", "Col", "Snort"]
LEAVES = ["0", "1", "-1", "2", "-2", "3", "-3", "1/2", "-1/2", "1/4", "-3/4", "*", "^", "v"]


def random_form(rng: random.Random, depth: int) -> str:
    """Each side has one to three options, and below the root an option is a leaf 1 time in 4."""
    if depth == 0 or (depth < 4 and rng.random() < 0.25):
        return rng.choice(LEAVES)
    sides = [[random_form(rng, depth - 1) for _ in range(rng.randint(1, 3))] for _ in range(2)]
    return "{" + "|".join(",".join(side) for side in sides) + "}"


def forms(rng: random.Random) -> list[str]:
    return [random_form(rng, 4) for _ in range(200)]


def hot_parts() -> list[str]:
    return [f"{{{{{3 * i + 2}|{i}}}|{{{1 - i}|{-2 * i - 1}}}}}" for i in range(1, 7)]


def tinies() -> list[str]:
    return [f"{{0|{{0|-{i}}}}}" if i % 2 else f"{{{{{i}|0}}|0}}" for i in range(1, 8)]


Work = Callable[[], list[Any]]


def board(rows: int, columns: int, pieces: str, rng: random.Random) -> str:
    """Scatter the pieces, and leave the other squares empty."""
    squares = "".join(rng.sample(pieces.ljust(rows * columns, "."), rows * columns))
    return "|".join(squares[i : i + columns] for i in range(0, len(squares), columns))


def graph(nodes: int, edges: int, rng: random.Random) -> list[tuple[int, int]]:
    """A random tree, with more edges added at random."""
    tree = [(rng.randrange(node), node) for node in range(1, nodes)]
    others = [edge for edge in combinations(range(nodes), 2) if edge not in tree]
    return tree + rng.sample(others, edges - len(tree))


def positions(
    game: str,
    copies: int,
    make: Callable[[random.Random], object],
    engine: Engine,
    rng: random.Random,
) -> Work | None:
    """There is no work for an engine that lacks the game."""
    given = [make(rng) for _ in range(copies)]
    return (lambda: [*map(engine.games[game], given)]) if game in engine.games else None


def from_text(engine: Engine, rng: random.Random) -> Work:
    texts = forms(rng)
    return lambda: [engine.read(text) for text in texts]


def total(parts: list[str], engine: Engine, _: random.Random) -> Work:
    return lambda: [reduce(engine.add, map(engine.read, parts))]


def thermographs(engine: Engine, rng: random.Random) -> Work:
    """The values are made before the clock starts."""
    values = from_text(engine, rng)()

    def work() -> list[Any]:
        for g in values:
            engine.thermograph(g)
        return values

    return work


BOARDS = [
    ("Domineering", 1, 4, 5, ""),
    ("Domineering", 4, 5, 5, "####"),
    ("Domineering", 4, 3, 8, "###"),
    ("Domineering", 4, 6, 6, "#" * 11),
    ("Clobber", 3, 3, 4, "xxxxxooooo"),
    ("Amazons", 2, 3, 4, "xo#"),
    ("Amazons", 3, 3, 4, "xo###"),
    ("Amazons", 3, 4, 4, "xo#######"),
    ("Amazons", 3, 3, 4, "xxoo##"),
]
WORKLOADS: dict[str, Callable[[Engine, random.Random], Work | None]] = {
    **{
        f"{game} {rows}×{columns} {f'with `{pieces}`' if pieces else 'empty'}": partial(
            positions, game, copies, partial(board, rows, columns, pieces)
        )
        for game, copies, rows, columns, pieces in BOARDS
    },
    **{
        f"{game}, 12 nodes and 16 edges": partial(positions, game, 3, partial(graph, 12, 16))
        for game in ("Col", "Snort")
    },
    "200 forms from text": from_text,
    "Sum of 6 hot positions": partial(total, hot_parts()),
    "Sum of 7 tinies and minies": partial(total, tinies()),
    "Thermographs of 200 forms": thermographs,
}


def fingerprint(engine: Engine, known: dict[Hashable, str], g: Any) -> str:
    """A digest of the whole canonical tree, which two engines share only if they agree."""
    key = engine.key(g)
    if key not in known:
        sides = [sorted(fingerprint(engine, known, x) for x in side) for side in engine.sides(g)]
        known[key] = sha256(str(sides).encode()).hexdigest()
    return known[key]


def main(engine_name: str, workload: str, seed: str) -> None:
    engine = ENGINES[engine_name]()
    work = WORKLOADS[workload](engine, random.Random(seed))
    if work is None:
        return print("null")
    start = time.process_time()
    values = work()
    seconds = time.process_time() - start
    describe: Callable[[Any], str] = partial(fingerprint, engine, {})
    if workload.startswith("Thermograph"):
        describe = engine.temperature
    results = [describe(g) for g in values]
    print(json.dumps({"seconds": seconds, "results": results}))


if __name__ == "__main__":
    main(*sys.argv[1:])
