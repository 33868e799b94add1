"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from cgtlib.core import LEFT, RIGHT

Size = tuple[int, int]


def solutions() -> dict[str, list[str]]:
    return {
        "10-snort-star": [
            f"If {LEFT} paints the centre, all 10 outer nodes are hers alone: 10 spare moves.",
            "Painting an outer node instead would leave the other 9 open to both players.",
            f"In the same way, {RIGHT} does best to paint the centre and leave −10.",
            "So the star is {10|−10}, which is ±10.",
        ]
    }


def cuts(rows: int, columns: int, down: bool) -> list[tuple[Size, Size]]:
    """A cut down the cake shares out its columns, and a cut across it shares out its rows."""
    if down:
        return [((rows, n), (rows, columns - n)) for n in range(1, columns)]
    return [((n, columns), (rows - n, columns)) for n in range(1, rows)]


def jumps(board: str, start: int, step: int) -> list[str]:
    """While an enemy and then a gap lie ahead, make the jump and note the board."""
    now, at, found = dict(enumerate(board)), start, []
    enemy = "o" if board[start] == "x" else "x"
    while now.get(at + step) == enemy and now.get(at + 2 * step) == ".":
        now[at], now[at + step], now[at + 2 * step] = ".", ".", board[start]
        at += 2 * step
        found.append("".join(now.values()))
    return found
