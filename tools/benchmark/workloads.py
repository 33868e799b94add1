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
LADDER = [*[(i, i + 7) for i in range(7)], *[(i, i + 1) for i in range(13) if i != 6]]


def random_form(rng: random.Random, depth: int) -> str:
    """Each side has one to three options, and below the root an option is a leaf 1 time in 4."""
    if depth == 0 or (depth < 4 and rng.random() < 0.25):
        return rng.choice(LEAVES)
    sides = [[random_form(rng, depth - 1) for _ in range(rng.randint(1, 3))] for _ in range(2)]
    return "{" + "|".join(",".join(side) for side in sides) + "}"


def forms(count: int = 200) -> list[str]:
    rng = random.Random(1)
    return [random_form(rng, 4) for _ in range(count)]


def hot_parts() -> list[str]:
    return [f"{{{{{3 * i + 2}|{i}}}|{{{1 - i}|{-2 * i - 1}}}}}" for i in range(1, 8)]


def tinies() -> list[str]:
    return [f"{{0|{{0|-{i}}}}}" if i % 2 else f"{{{{{i}|0}}|0}}" for i in range(1, 10)]


Work = Callable[[], list[Any]]


def empty(rows: int, columns: int) -> str:
    return "|".join(["." * columns] * rows)


def position(game: str, given: object, engine: Engine) -> Work | None:
    """There is no work for an engine that lacks the game."""
    return (lambda: [engine.games[game](given)]) if game in engine.games else None


def from_text(engine: Engine) -> Work:
    texts = forms()
    return lambda: [engine.read(text) for text in texts]


def total(parts: list[str], engine: Engine) -> Work:
    return lambda: [reduce(engine.add, map(engine.read, parts))]


def thermographs(engine: Engine) -> Work:
    """The values are made before the clock starts."""
    values = [*map(engine.games["Domineering"], [empty(3, 7), empty(2, 12)]), *from_text(engine)()]

    def work() -> list[Any]:
        for g in values:
            engine.thermograph(g)
        return values

    return work


WORKLOADS: dict[str, Callable[[Engine], Work | None]] = {
    **{
        f"Domineering {rows}×{columns}": partial(position, "Domineering", empty(rows, columns))
        for rows, columns in [(4, 5), (3, 7), (2, 12), (5, 5)]
    },
    "Domineering 5×5 less a corner": partial(position, "Domineering", "#" + empty(5, 5)[1:]),
    "Clobber 3×4": partial(position, "Clobber", "xoxo|oxox|xoxo"),
    "Amazons 3×4": partial(position, "Amazons", "x...|....|...o"),
    "Col on a ladder of 14 nodes": partial(position, "Col", LADDER),
    "Snort on a ladder of 14 nodes": partial(position, "Snort", LADDER),
    "200 forms from text": from_text,
    "Sum of 7 hot positions": partial(total, hot_parts()),
    "Sum of 9 tinies and minies": partial(total, tinies()),
    "Thermographs of boards and forms": thermographs,
}


def fingerprint(engine: Engine, known: dict[Hashable, str], g: Any) -> str:
    """A digest of the whole canonical tree, which two engines share only if they agree."""
    key = engine.key(g)
    if key not in known:
        sides = [sorted(fingerprint(engine, known, x) for x in side) for side in engine.sides(g)]
        known[key] = sha256(str(sides).encode()).hexdigest()
    return known[key]


def main(engine_name: str, workload: str) -> None:
    engine = ENGINES[engine_name]()
    begun = time.perf_counter()
    work = WORKLOADS[workload](engine)
    if work is None:
        return print("null")
    start = time.perf_counter()
    values = work()
    seconds = time.perf_counter() - start
    describe: Callable[[Any], str] = partial(fingerprint, engine, {})
    if workload.startswith("Thermograph"):
        describe = engine.temperature
    results = [describe(g) for g in values]
    print(json.dumps({"seconds": seconds, "setup": start - begun, "results": results}))


if __name__ == "__main__":
    main(*sys.argv[1:])
