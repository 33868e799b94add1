"""Model answers to the code exercises. A worked solution shows the docstring and the body."""


def queen_moves(row: int, column: int) -> set[tuple[int, int]]:
    """Try every distance in each of the three directions, and keep what is on the board."""
    found = set()
    for n in range(1, max(row, column) + 1):
        for r, c in (row - n, column), (row, column - n), (row - n, column - n):
            if r >= 0 and c >= 0:
                found.add((r, c))
    return found


def bite(rows: list[int], row: int, column: int) -> list[int]:
    """Keep the rows above the bite. Cut the others back to its column, if they reach so far."""
    return rows[:row] + [min(length, column) for length in rows[row:]]
