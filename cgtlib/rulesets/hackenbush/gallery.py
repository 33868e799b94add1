"""Some Hackenbush pictures that look like something."""

import re

from cgtlib.core import CgtError
from cgtlib.rulesets.hackenbush.rules import Hackenbush

# Each picture is its branches, then the places of nodes 1, 2, 3... In "1B2", nodes 1 and 2 are
# joined by a blue branch.
PICTURES: dict[str, tuple[str, list[tuple[float, float]]]] = {
    "giraffe": (
        "0R1 0B2 1B2 1R3 3B4 2R4 3B5 4R6 6B7 7R8 7R8 7B9",
        [
            *[(0, 1.4), (2, 1.4), (0.1, 2.3), (1.9, 2.6), (-0.8, 1.7)],
            *[(2.3, 3.7), (2.7, 4.8), (3.9, 4.4), (2.3, 5.5)],
        ],
    ),
    "tree": (
        "0B1 1R2 1B3 2B4 2R5 3R6 3B7 7R7",
        [(0, 1.2), (-1, 2), (1, 2), (-1.9, 2.6), (-0.8, 3.1), (0.5, 3), (1.7, 2.8)],
    ),
    "house": ("0B1 1R2 2R3 0B3", [(0, 1.4), (1, 2.4), (2, 1.4)]),
    "table": ("0B1 1R2 0R2", [(0, 1.2), (1.8, 1.2)]),
    "lighthouse": (
        "0B1 0R2 1R2 1B3 2R4 3B4 3R5 4B5 5R5",
        [(0, 1.1), (1.5, 1.1), (0.2, 2.2), (1.3, 2.2), (0.75, 3)],
    ),
    "dancer": (
        "0B1 0R1 1B2 2R3 2B4 2R5 5B5",
        [(0, 1.4), (0, 2.4), (-1.1, 3), (1.1, 1.9), (0, 2.95)],
    ),
    "fork": ("0B1 1R2 1R3", []),
    "lollipop": ("0B1 1R1", []),
    "daisy": ("0B1 1R1 1R1 1R1 1R1 1R1", []),
    "cactus": ("0B1 1B2 2R3 2R4", []),
    "hedge": ("0B1 1B2 0R3 3R4 4B5 0B6 0R7", []),
    "cousins": ("0R1 1B2 2R3 2B4 0B5 5R6 6B7 6R8 8B9", []),
    "grove": ("0B1 1R2 2B3 0R4 4R5 5B6 0B7 7R8 8B9 9R10", []),
}


def gallery(name: str) -> Hackenbush:
    """Return one of the lessons' pictures, such as "giraffe", "house" or "lighthouse".

    >>> print(gallery("house").value)
    1
    """
    if not isinstance(name, str) or name not in PICTURES:
        raise CgtError(f"The gallery has no {name!r}. It has: {', '.join(PICTURES)}.")
    branches, places = PICTURES[name]
    edges = [(int(u), int(v), c) for u, c, v in re.findall(r"(\d+)(\D)(\d+)", branches)]
    return Hackenbush(edges, dict(enumerate(places, start=1)))
