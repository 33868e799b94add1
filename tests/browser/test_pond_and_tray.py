"""The pictures of Parts 6 and 6b, clicked with a real mouse."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def boards(lab):
    return lab.new(
        "from cgtlib import Hackenbush, Nim, ToadsAndFrogs, ordinal_sum, play",
        'play(ToadsAndFrogs("T.TFF"), opponent="human", first="Ruby")',
        'play(ordinal_sum(Hackenbush.stalk("GR"), Nim(1)), opponent="human")',
    )


def point_at(board, phrase):
    target = board.locator(f".cgt-move[data-phrase*='{phrase}']")
    target.evaluate("path => path.closest('svg').scrollIntoView({block: 'center'})")
    box = target.bounding_box()
    board.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def click(board, played):
    board.page.mouse.down()
    board.page.mouse.up()
    expect(board).to_have_attribute("data-played", str(played))
    expect(board).to_have_attribute("data-busy", "false")


def test_an_animal_shows_where_it_will_land_and_hops_when_clicked(boards):
    board = boards.output(1).locator(".cgt-board")
    for played, phrase in enumerate(["frog from square 3", "toad from square 2"], 1):
        point_at(board, phrase)
        expect(board.locator(".cgt-placed")).to_have_count(1)
        click(board, played)
    assert not boards.errors()


def test_a_counter_on_the_tray_and_then_the_stalk_under_it(boards):
    board = boards.output(2).locator(".cgt-board")
    for played, phrase in enumerate(["in the top", "green branch"], 1):
        point_at(board, phrase)
        click(board, played)
    expect(board).to_have_attribute("data-winner", "Ruby")
    assert not boards.errors()
