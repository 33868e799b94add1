import pytest

from cgtlib import LEFT, RIGHT, CgtError, Move, TooLarge, game, ruleset
from cgtlib.pictures.grid import SIDE
from cgtlib.pictures.positions import paint, position
from tests.cases import load
from tests.pictures.labels import sketches
from tests.rulesets.custom.examples import EXAMPLES, GAMES


def middle(piece):
    return piece.shapes[0].path.box.centre


@pytest.mark.parametrize("g", EXAMPLES[2:], ids=repr)
def test_every_move_has_its_own_clicks_and_no_button(g):
    sketch = paint(g)
    assert sketch.with_buttons is None
    for player in LEFT, RIGHT:
        targets = [sketch.targets[player, move.label] for move in g.moves(player)]
        assert len({(*target.via, target.piece) for target in targets}) == len(targets)


def test_konane_is_right_in_both_forms():
    for row in [row for row in load("games") if row["kind"] == "konane"]:
        board, value = row["board"], game(row["result"]).value
        assert GAMES["konane"](tuple(board.split("|"))).value is value
        assert GAMES["Konane"](board).value is value


def test_a_jump_previews_the_stones_that_go_and_come():
    jump = paint(GAMES["konane"](("xo.o.",))).targets[LEFT, ((0, 0), (0, 4))]
    pieces = [*jump.via, jump.piece, *jump.drops, *jump.shows]
    assert [middle(piece)[0] / SIDE - 0.5 for piece in pieces] == pytest.approx([0, 4, 0, 1, 3, 4])


def test_a_cut_lies_along_its_line():
    cut = paint(GAMES["cutcake"]((2, 3))).targets[LEFT, (..., 1.5)].piece
    assert middle(cut) == pytest.approx((2 * SIDE, SIDE))


def test_a_cake_in_many_pieces_stays_large_enough_to_click():
    cake = GAMES["cutcake"]
    figure = position(6 * cake((1, 2)), start=cake((3, 4)))
    cut = sketches(figure)[0].targets[LEFT, (0, (..., 0.5))].piece
    assert cut.shapes[0].path.box.height > SIDE / 3


def test_a_still_figure_has_no_buttons_and_no_room_for_them():
    g = GAMES["uneven"](3)
    still, board = paint(g), paint(g, playing=True)
    assert (still.texts(), board.texts()) == (["uneven(3)"], ["1", "2", "uneven(3)"])
    assert still.bounds().height < board.bounds().height / 3


def test_buttons_that_would_look_alike_are_lettered():
    rule = ruleset(picture=lambda n: "?")(lambda n, player: range(n))
    assert paint(rule(2), playing=True).texts() == ["?", "(a)", "?", "(b)", "?"]


def test_moves_that_cannot_be_clicked_get_buttons():
    moves = [Move((0, 0), 1), Move([(0, 0), (0, 1)], 2), 3]
    rule = ruleset(grid=lambda n: "xo")(lambda n, player: moves * (n == 0))
    board = paint(rule(0), playing=True)
    assert {label for _, label in board.targets} == {(0, 0), ((0, 0), (0, 1)), 0}
    assert board.texts()[:2] == ["1", "3"]


def test_nodes_stay_put_as_edges_go():
    rule = ruleset(graph=lambda edges: edges)(lambda s, player: [Move(e, s - {e}) for e in s])
    g = rule(frozenset({(0, 1), (1, 2), (2, 0), (2, 3)}))
    after = next(move.to for move in g.moves(LEFT) if move.label == (0, 1))
    lines = [paint(h).targets[LEFT, (2, 3)].piece for h in (g, after)]
    assert middle(lines[0]) == pytest.approx(middle(lines[1]))


@pytest.mark.parametrize(
    ("pictures", "moves", "words"),
    [
        ({"grid": lambda n: "xo"}, [Move((0, 2), 1)], r"\(0, 2\) is not a place on this board"),
        ({"grid": lambda n: "xo"}, [Move(1, 1)], "1 is not a place"),
        ({"grid": lambda n: "xo"}, [Move([[0, 1]], 1)], "Give one place"),
        ({"grid": lambda n: "xo"}, [Move((0, 1), 1), Move((0, 1), 2)], "two moves are made by"),
        ({"grid": lambda n: n}, [], "grid= gave 0"),
        ({"grid": lambda n: 1 / n}, [], "raised ZeroDivisionError"),
        ({"grid": "xo"}, [], "not callable"),
        ({"grid": str, "picture": str}, [], "only one of"),
        ({"graph": lambda n: [1, 2]}, [], "graph= gave"),
        ({"graph": lambda n: [(1, 2)]}, [Move(3, 1)], "neither a node nor an edge"),
    ],
)
def test_each_slip_gets_its_own_sentence(pictures, moves, words):
    with pytest.raises(CgtError, match=words):
        paint(ruleset(**pictures)(lambda n, player: moves * (n == 0))(0))


def test_a_huge_board_is_refused():
    with pytest.raises(TooLarge):
        paint(ruleset(grid=lambda n: ["." * n] * n)(lambda n, player: [])(5000))
