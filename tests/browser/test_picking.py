"""Moves of several clicks, picked with a real mouse and keyboard in JupyterLab."""

import pytest
from playwright.sync_api import expect

from tools.lab import WIDGET
from tools.learner import make_a_move

SET_UP = '''
from cgtlib import LEFT, RIGHT, Clobber, Hackenbush, Move, Nim, explore, play
from cgtlib.pictures.grid import GridPicture
from cgtlib.rulesets.grid import STONE, StoneGame

class Archers(StoneGame):
    """A stone goes to any empty square, and then blocks another, perhaps the one that it left."""

    def moves(self, player):
        for start in self.squares(STONE[player]):
            for end in self.squares("."):
                moved = self.changed({start: ".", end: STONE[player]})
                for shot in moved.squares("."):
                    words = f"go from {start} to {end} and shoot {shot}"
                    yield Move((start, end, shot), moved.changed({shot: "#"}), words)

    def to_sketch(self):
        board = GridPicture(self.rows)
        for player in LEFT, RIGHT:
            for move in self.moves(player):
                board.mark(player, move.label, move.label, move.to.rows)
        return board.sketch
'''


@pytest.fixture(scope="module")
def scratch(lab):
    return lab.new(SET_UP, "None")


@pytest.fixture
def show(scratch):
    yield lambda code: scratch.run(1, code).locator(".cgt-board")
    assert not scratch.errors()


def middle(target):
    box = target.first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def step(board, words):
    """Return where the next target is, of a move whose phrase holds these words."""
    return middle(board.locator(f".cgt-move[data-phrase*='{words}']"))


def expect_picked(board, selected, lit):
    expect(board.locator(".cgt-selected")).to_have_count(selected)
    expect(board.locator(".cgt-lit")).to_have_count(lit)


def play_out(board):
    while not board.get_attribute("data-winner"):
        assert make_a_move(board)
        expect(board).to_have_attribute("data-busy", "false")
    return board.get_attribute("data-winner")


def test_clobber_is_played_to_its_end_by_mouse(show):
    board = show('play(Clobber("xoxo|oxox|xoxo"))')
    mouse, aside = board.page.mouse, board.locator(".cgt-aside")
    corner, centre = step(board, "at (0, 0)"), step(board, "at (1, 1)")
    theirs = middle(board.locator(".cgt-theirs").last)
    mouse.click(*theirs)
    expect(aside).to_contain_text("your own")
    mouse.click(*corner)
    expect_picked(board, 1, 2)
    mouse.click(*corner)
    expect_picked(board, 0, 0)
    mouse.click(*corner)
    board.page.keyboard.press("Escape")
    expect_picked(board, 0, 0)
    mouse.click(*corner)
    mouse.click(*centre)
    expect_picked(board, 1, 4)
    mouse.click(*theirs)
    expect(aside).to_contain_text("Not there")
    victim = step(board, "onto (1, 2)")
    mouse.move(*victim)
    expect(aside).to_have_text("move the stone at (1, 1) onto (1, 2)")
    expect(board.locator(".cgt-dropped")).to_have_count(2)
    expect(board.locator(".cgt-halo")).to_have_count(2)
    assert board.get_attribute("data-redraws") == "1"  # Python has heard nothing yet.
    board.evaluate("""board => new MutationObserver(() => {
        if (board.dataset.busy === "true") board.halos = Math.max(
            board.halos ?? 0, board.querySelectorAll(".cgt-halo").length);
    }).observe(board, {childList: true, subtree: true})""")
    mouse.click(*victim)
    expect(board).to_have_attribute("data-played", "2")
    expect(board.locator(".cgt-note")).to_contain_text("You: move the stone at (1, 1) onto (1, 2)")
    assert board.evaluate("board => board.halos") == 2  # Both ends of the computer's move.
    assert play_out(board)


def test_clobber_is_won_by_keyboard(show, scratch):
    board = show('play(Clobber("xoxo|ox.."))')
    before, press, aside = scratch.cells(), board.page.keyboard.press, board.locator(".cgt-aside")
    board.page.mouse.move(0, 0)
    board.locator(".cgt-stage").focus()
    for key, said in [
        ("ArrowRight", "move the stone at (0, 0) onto … (2 moves)"),
        ("Enter", "Selected. Next: move the stone at (0, 0) onto (0, 1)"),
        ("ArrowLeft", "move the stone at (0, 0) onto (1, 0)"),
        ("Escape", "Taken back: move the stone at (0, 0) onto … (2 moves)"),
    ]:
        press(key)
        expect(aside).to_have_text(said)
    assert aside.get_attribute("aria-live") == "polite"
    while not board.get_attribute("data-winner"):
        played = board.get_attribute("data-played")
        press("h")
        expect(board.locator(".cgt-note")).to_contain_text("A winning move")
        for key in ["ArrowRight", "Enter", "Enter"]:
            press(key)
        expect(board).not_to_have_attribute("data-played", played)
        expect(board).to_have_attribute("data-busy", "false")
    assert board.get_attribute("data-winner") == "Lazuli"
    assert scratch.cells() == before


def test_clobber_shares_a_board_with_games_of_one_click(show):
    g = 'Clobber("xo.xx|...ox") + Nim(2) + Hackenbush([(0, 1, "blue"), (0, 2, "red")])'
    board = show(f'play({g}, opponent="human", values=True)')
    expect(board.locator(".cgt-badge")).to_have_count(4)
    board.page.mouse.click(*step(board, "at (0, 0)"))
    expect_picked(board, 1, 1)
    board.page.mouse.click(*middle(board.locator(".cgt-other.cgt-solid").last))
    expect(board.locator(".cgt-note")).to_contain_text("2nd")
    assert make_a_move(board, words="1st")
    assert play_out(board)


def test_three_clicks_among_a_thousand_moves_may_end_where_they_began(show):
    board = show('play(Archers("x.....|" + "......|" * 4 + ".....o"), opponent="human")')
    mouse = board.page.mouse
    expect(board.locator(".cgt-more")).to_be_hidden()
    mouse.move(*(start := step(board, "from (0, 0)")))
    expect(board.locator(".cgt-aside")).to_contain_text("(1156 moves)")
    mouse.click(*start)
    expect_picked(board, 1, 34)
    mouse.click(*(end := step(board, "to (2, 3)")))
    expect_picked(board, 2, 34)
    expect(board.locator(".cgt-placed")).to_have_count(1)
    mouse.click(*end)
    expect_picked(board, 1, 34)
    mouse.click(*end)
    mouse.click(*start)
    expect(board.locator(".cgt-note")).to_contain_text("from (0, 0) to (2, 3) and shoot (0, 0)")


def test_a_cell_has_not_settled_until_its_widgets_are_drawn(scratch):
    scratch.page.evaluate("""() => {
        const decode = Image.prototype.decode;
        Image.prototype.decode = function () {
            Image.prototype.decode = decode;
            return new Promise(done => setTimeout(done, 700));
        };
    }""")
    output = scratch.run(1, "explore(lambda n: Nim(n), n=(1, 3))")
    assert output.locator(WIDGET).count() == output.locator(".cgt-picture img").count() == 1
