"""The board, `explore` and the pad, worked with a real mouse and keyboard in JupyterLab."""

import json
import re

import pytest
from playwright.sync_api import expect

SET_UP = """
from cgtlib import Domineering, Hackenbush, Nim, calculator, check, draw, explore, flower
from cgtlib import ToadsAndFrogs, garden, ordinal_sum, pad, play, ruleset
stalk = Hackenbush.stalk
@ruleset
def halve(n, player):
    if n:
        yield n // 2
"""
MIDDLE = """path => {
    const box = path.getBoundingClientRect();
    if (path.matches(".cgt-solid")) return [box.x + box.width / 2, box.y + box.height / 2];
    const middle = path.getPointAtLength(path.getTotalLength() / 2);
    const at = middle.matrixTransform(path.getScreenCTM());
    return [at.x, at.y];
}"""


@pytest.fixture(scope="module")
def scratch(lab):
    return lab.new(SET_UP, "None", "None")


@pytest.fixture
def show(scratch):
    """Run code in the scratch notebook and give its output; nothing may go wrong meanwhile."""
    yield lambda code, cell=1: scratch.run(cell, code)
    assert not scratch.errors()


def point_at(target):
    target.evaluate("path => path.closest('svg').scrollIntoView({block: 'center'})")
    target.page.mouse.move(*target.evaluate(MIDDLE))


def click_move(board, phrase=""):
    """Click the first move whose phrase holds these words, and wait for the reply."""
    played = board.get_attribute("data-played")
    point_at(board.locator(f".cgt-move[data-phrase*='{phrase}']" if phrase else ".cgt-move").first)
    board.page.mouse.down()
    board.page.mouse.up()
    expect(board).not_to_have_attribute("data-played", played)
    expect(board).to_have_attribute("data-busy", "false")


def play_out(board):
    while not board.get_attribute("data-winner"):
        click_move(board)
    return board.get_attribute("data-winner")


def board_in(output):
    board = output.locator(".cgt-board[data-redraws]")
    expect(board).to_be_visible()
    return board


def expect_setting(output, name, text):
    pair = re.escape(json.dumps({name: text}, separators=(",", ":"), ensure_ascii=False)[1:-1])
    expect(output.locator(".cgt-picture")).to_have_attribute("data-settings", re.compile(pair))


def drag(output, name, fractions):
    """Drag a slider's handle through these fractions of its track."""
    handle, mouse = output.locator(f".cgt-control-{name} .noUi-handle"), output.page.mouse
    handle.hover()
    track = output.locator(f".cgt-control-{name} .noUi-base").bounding_box()
    mouse.down()
    for fraction in fractions:
        mouse.move(track["x"] + fraction * track["width"], track["y"], steps=12)
    mouse.up()


def test_cut_a_branch_see_the_reply_and_go_back_to_the_slip(show):
    board = board_in(show('play(stalk("BRB") + stalk("BR") + stalk("R"))'))
    point_at(board.locator(".cgt-move").first)
    expect(board.locator(".cgt-dropped")).to_have_count(6)  # Three branches and their joints.
    click_move(board, "branch 0 in the 1st")
    expect(board.locator(".cgt-note")).to_contain_text("Ruby: cut red")
    expect(board.locator(".cgt-trace path").first).to_be_attached()
    assert play_out(board) == "Ruby"
    expect(board.locator(".cgt-note")).to_contain_text("lost at move 1")
    board.get_by_text("Take me back there").click()
    expect(board.locator(".cgt-note")).to_contain_text("A winning move: cut blue branch 2")
    expect(board.locator(".cgt-mistake")).to_be_visible()


def test_the_keyboard_plays_and_leaves_the_notebook_alone(show, scratch):
    board = board_in(show('play(Nim(2), opponent="human")'))
    before = scratch.cells()
    board.locator(".cgt-stage").focus()
    for key in ["ArrowDown", "ArrowUp", "ArrowUp", "Enter"]:
        scratch.page.keyboard.press(key)
    expect(board).to_have_attribute("data-played", "1")
    for key, note in [("u", ""), ("h", re.compile("A winning move"))]:
        scratch.page.keyboard.press(key)
        expect(board.locator(".cgt-note")).to_have_text(note)
    scratch.page.keyboard.press("Enter")
    expect(board).to_have_attribute("data-winner", "Lazuli")
    scratch.page.keyboard.press("r")
    expect(board).to_have_attribute("data-played", "0")
    assert scratch.cells() == before


def test_a_wrong_answer_is_played_and_lost(show):
    board = board_in(show('check.value("{0|3}", answer="3/2")'))
    expect(board.locator(".cgt-hint")).to_be_hidden()
    expect(board.locator(".cgt-pick-side")).to_be_hidden()
    if board.locator(".cgt-reply").is_visible():
        board.locator(".cgt-reply").click()
        expect(board).to_have_attribute("data-played", "1")
    play_out(board)
    expect(board.locator(".cgt-status")).to_contain_text("You have no move")
    board.get_by_text("Show how it began").click()
    expect(board.locator(".cgt-status")).to_contain_text("Move 1 of")


def test_reveal_stays_where_it_is(show):
    board = board_in(show('play(stalk("BR") + stalk("R"), hidden=True)'))
    reveal = board.locator(".cgt-reveal")
    reveal.hover()
    before = reveal.bounding_box()
    reveal.click()
    expect(board.locator(".cgt-hint")).to_be_visible()
    assert reveal.bounding_box() == before


def test_what_no_longer_answers_the_text_is_dimmed(show, lab):
    output = show("""import os, time
def board(text):
    while text == "*3" and not os.path.exists("go"):
        time.sleep(0.05)
    return play(text)
explore(board, text="*2")""")
    board, said = board_in(output), output.locator(".cgt-picture .cgt-error")
    for text, words in ("{1|", "never closed"), ("*3", "Working"):
        output.locator("input").fill(text)
        expect(said).to_contain_text(words)
        expect(board).to_have_css("opacity", "0.25")
        expect(board).to_have_attribute("inert", "")
    (lab.folder / "go").touch()
    expect(said).to_be_empty()
    expect(board).to_have_css("opacity", "1")
    click_move(board)


def test_a_garden_a_heap_and_a_game_of_ones_own_share_a_board(show):
    code = 'play(garden(flower("blue"), flower("red")) + Nim(2) + halve(3), opponent="human")'
    board = board_in(show(code))
    for part in ["3rd", "2nd", "1st"]:
        click_move(board, part)
        expect(board.locator(".cgt-note")).to_contain_text(part)
    assert play_out(board)


def test_an_animal_shows_where_it_will_land_and_hops_when_clicked(show):
    board = board_in(show('play(ToadsAndFrogs("T.TFF"), opponent="human", first="Ruby")'))
    for phrase in "frog from square 3", "toad from square 2":
        point_at(board.locator(f".cgt-move[data-phrase*='{phrase}']"))
        expect(board.locator(".cgt-placed")).to_have_count(1)
        click_move(board, phrase)


def test_a_counter_on_the_tray_and_then_the_stalk_under_it(show):
    board = board_in(show('play(ordinal_sum(stalk("GR"), Nim(1)), opponent="human")'))
    for phrase in "in the top", "green branch":
        click_move(board, phrase)
    expect(board).to_have_attribute("data-winner", "Ruby")


def test_domineering_to_the_end_with_the_value_of_each_region(show):
    board = board_in(show('play(Domineering("..#...|..#..."), values="temperature")'))
    expect(board.locator(".cgt-badge")).to_have_count(2)
    expect(board.locator(".cgt-legend")).to_contain_text("±1, temperature 1")
    point_at(board.locator(".cgt-move").first)
    expect(board.locator(".cgt-placed")).to_have_count(1)
    assert play_out(board)


def test_a_board_whose_script_was_slow_to_load_still_plays(show, lab):
    lab.page.evaluate("""() => {
        const {timeout} = AbortSignal;
        AbortSignal.timeout = () => ((AbortSignal.timeout = timeout), timeout.call(AbortSignal, 0));
    }""")
    assert play_out(board_in(show("play(Nim(1, 1))"))) == "Ruby"


def test_a_card_and_its_pad_wait_for_a_view_that_comes_late(show, lab):
    # Every script misses anywidget's limit, and the kernel is too busy to send the views again.
    lab.page.evaluate("""() => {
        const timeout = (window.timeout = AbortSignal.timeout);
        AbortSignal.timeout = () => timeout.call(AbortSignal, 0);
    }""")
    try:
        card = show(
            """import time
display(check.position(worth=3, kind=Hackenbush))
time.sleep(2)"""
        )
    finally:
        lab.page.evaluate("() => void (AbortSignal.timeout = window.timeout)")
    expect(card.locator(".cgt-paper svg")).to_be_visible()
    parts = [".cgt-heading", ".cgt-paper", ".cgt-answering", ".cgt-reading"]
    tops = [card.locator(part).bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)


def test_a_hopeless_request_ends_in_the_board(show):
    expect(board_in(show("play(Nim(10**18))")).locator(".cgt-error")).to_contain_text("too many")


def test_a_learners_labels_stay_text(show):
    output = show(
        """odd = '<b id="bold">$x$ "</b>'
words = ruleset(lambda state, player: [odd[1:]] if state == odd else [])
explore(lambda w: (play(words(odd), caption=odd), odd), w=[odd, "<i>"], labels={"w": odd})"""
    )
    board = board_in(output)
    expect(board.locator(".cgt-caption")).to_have_text('<b id="bold">$x$ "</b>')
    click_move(board)
    expect(output.locator("#bold, i:not(:empty), mjx-container")).to_have_count(0)


def test_a_fast_drag_leaves_one_steady_picture_and_no_backlog(show):
    output = show(
        """import time
def slow(n):
    time.sleep(0.3)
    return Nim(1 + n % 7)
explore(slow, n=(0, 60), start={"n": 6})"""
    )
    picture = output.locator(".cgt-picture[data-redraws]")
    picture.evaluate("""el => {
        window.seen = new Set();
        const note = () => seen.add(`${el.offsetHeight} ${el.querySelectorAll("img").length}`);
        new MutationObserver(note).observe(el, {attributes: true});
    }""")
    drag(output, "n", [1, 0, 1, 0, 1.1])
    at_release = int(picture.get_attribute("data-redraws"))
    expect_setting(output, "n", "60")
    # One picture may be on its way, one being drawn, and one waiting: not one for each notch.
    assert int(picture.get_attribute("data-redraws")) <= at_release + 3
    (only,) = output.page.evaluate("[...seen]")
    assert only.endswith(" 1")


def test_the_calculator_reports_bad_text_and_steps_by_keyboard(show):
    output = show("calculator()")
    box = output.locator("input[type=text]")
    box.fill("")
    box.press_sequentially("{1|")
    expect(output.locator(".cgt-picture .cgt-error")).to_contain_text("never closed")
    box.press_sequentially("3,4}")
    expect(output.locator(".cgt-picture .cgt-caption")).to_contain_text("= 2")
    output.get_by_text("Simplification").click()
    expect(output.locator(".cgt-control-step")).to_be_visible()
    output.locator(".noUi-handle").press("ArrowRight")
    expect_setting(output, "step", "1")


def test_draw_on_the_pad_play_it_and_hand_it_in(show):
    output = show("drawing = pad()\ndrawing")
    paper, mouse = output.locator(".cgt-pad[data-redraws]"), output.page.mouse

    def stroke(start, end, worth):
        paper.locator(".cgt-paper").scroll_into_view_if_needed()
        box = paper.locator(".cgt-paper svg").bounding_box()
        unit = box["width"] / 15.9
        for (x, y), then in [(start, mouse.down), (end, mouse.up)]:
            mouse.move(box["x"] + (x + 0.95) * unit, box["y"] + (6.9 - y) * unit, steps=2)
            then()
        expect(paper.locator(".cgt-verdict-line")).to_contain_text(f"Worth {worth}.")

    stroke((4, 0), (4, 0), "1")
    paper.get_by_role("button", name="Red").click()
    stroke((4, 1), (5, 2), "1/2")
    stroke((4, 1), (5, 2), "1/4")
    stroke((4, 0.5), (4, 0.5), "−3")
    paper.get_by_text("Undo").click()
    paper.get_by_text("Loop", exact=True).click()
    stroke((5, 2), (5, 2), "1/8")
    paper.get_by_text("Branch", exact=True).click()
    stroke((9, 0), (9, 2), "−7/8")
    paper.get_by_text("Rub out", exact=True).click()
    stroke((9, 1), (9, 1), "1/8")
    expect(paper.locator(".cgt-code")).to_contain_text('(2, 2, "red")')
    paper.get_by_text("Play it").click()
    assert play_out(board_in(output)) == "Lazuli"
    verdict = show('check.position(worth="1/8", branches=4, answer=drawing)', cell=2)
    expect(verdict.locator(".cgt-right")).to_be_visible()


def test_the_pad_works_by_keyboard(show):
    paper = show("pad()", cell=2).locator(".cgt-pad[data-redraws]")
    for keys, worth in [
        (["Enter"], "1"),
        (["ArrowUp", "Enter"], "−1"),
        (["ArrowUp", "Space", "ArrowRight", "ArrowRight", "Space"], "−1/2"),
        (["Control+z"], "−1"),
    ]:
        for key in keys:
            paper.locator(".cgt-paper").press(key)
        expect(paper.locator(".cgt-verdict-line")).to_contain_text(f"Worth {worth}.")


def test_each_stroke_waits_for_the_picture_of_the_one_before(show):
    paper = show("""import time
slow = pad(Hackenbush())
slow.on_change = lambda _: time.sleep(0.3)
slow""").locator(".cgt-pad[data-redraws]")
    for key in "Enter", "ArrowUp", "Enter":
        paper.locator(".cgt-paper").press(key)
    expect(paper.locator(".cgt-verdict-line")).to_contain_text("Worth −1.")


def test_a_slider_of_temperatures_is_dragged_to_its_end(show):
    output = show('explore(lambda t: draw.cooling("{4|0}", t), t=(0, 3, "1/4"))')
    before = output.locator(".cgt-picture img").get_attribute("alt")
    drag(output, "t", [0.9, 0.1, 1.1])
    expect_setting(output, "t", "3")
    assert output.locator(".cgt-picture img").get_attribute("alt") != before
