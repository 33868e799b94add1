"""The plain rules of Go, which know nothing of corridors. A board maps points to x, o or a dot."""

OTHER = {"x": "o", "o": "x"}
SIGN = {"x": 1, "o": -1}


def read(rows):
    """Return a diagram without its marks. A comma, outside the puzzle, is kept."""
    plain = str.maketrans("bwXO", "..xo")
    return {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row.translate(plain))}


def beside(board, points):
    near = {p for r, c in points for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
    return (near & board.keys()) - set(points)


def joined(board, letters):
    """Yield the connected sets of points that hold any of these letters."""
    rest = {p for p in board if board[p] in letters}
    while rest:
        found = edge = {rest.pop()}
        while edge := beside(board, edge) & rest:
            found, rest = found | edge, rest - edge
        yield found


def groups(board):
    return [(colour, group) for colour in OTHER for group in joined(board, colour)]


def liberties(board, group):
    return {p for p in beside(board, group) if board[p] in ".,"}


def is_legal(board):
    return all(liberties(board, group) for _, group in groups(board))


def living(board):
    """Return the stones of each group that has two eyes which no enemy could ever fill.

    An eye is an empty patch that touches only the group, each of whose points is a liberty.
    """
    patches = list(joined(board, "."))
    return {
        point
        for _, group in groups(board)
        if sum(beside(board, p) <= group and p <= beside(board, group) for p in patches) >= 2
        for point in group
    }


def played(board, colour, point):
    """Return the board after a move and the prisoners taken, or None if it is not allowed."""
    if board[point] != ".":
        return None
    after = board | {point: colour}
    taken = [p for g in joined(after, OTHER[colour]) if not liberties(after, g) for p in g]
    after |= dict.fromkeys(taken, ".")
    return (after, len(taken)) if is_legal(after) else None


def count(board, alive):
    """Return Black's points less White's, once all but the groups at `alive` are lifted off."""
    dead = [p for _, group in groups(board) if not group & alive for p in group]
    score, board = -sum(SIGN[board[p]] for p in dead), board | dict.fromkeys(dead, ".")
    for patch in joined(board, "."):
        if len(walls := {board[p] for p in beside(board, patch)}) == 1:
            score += SIGN[walls.pop()] * len(patch)
    return score
