import random

import pytest

from cgtlib import CgtError, Hackenbush, check, identical, pad
from cgtlib.rulesets.hackenbush.layout import layout
from cgtlib.widgets import answer_file, cells, pad_for
from cgtlib.widgets.hackenbush_pad.doodle import HEIGHT, WIDTH, Doodle


def drawn(*strokes, **options):
    drawing = pad(**options)
    for start, end, colour in strokes:
        drawing.act("add", start=start, end=end, colour=colour)
    return drawing


def test_the_pad_values_the_whole_and_each_part():
    drawing = drawn(((2, 0), (2, 1), "blue"), ((2, 1), (3, 2), "red"), ((6, 0), (6, 1), "red"))
    assert drawing.verdict == "Worth −1/2. Ruby wins, whoever starts."
    assert drawing.figure.sketch.texts() == ["1/2", "−1"]


def test_without_values_it_says_only_who_wins():
    drawing = drawn(((2, 0), (2, 1), "green"), values=False)
    assert (drawing.verdict, drawing.figure.sketch.texts()) == ("Whoever starts wins.", [])


def test_parallel_branches_and_loops():
    drawing = drawn(*[((2, 0), (2, 1), "blue")] * 2, ((2, 1), (2, 1), "red"))
    assert drawing.position.original == ((0, 1, "blue"), (0, 1, "blue"), (1, 1, "red"))
    assert drawing.position == 1


def test_a_stroke_may_be_drawn_from_either_end_but_not_in_mid_air():
    drawing = drawn(((2.2, 1.1), (2, 0.1), "blue"), ((2, 2), (2, 1), "red"))
    assert drawing.code == 'Hackenbush.stalk("BR")'
    drawing.act("add", start=(8, 3), end=(9, 4), colour="red")
    assert "Nothing would hold" in drawing.paper.view["advice"]
    assert drawing.code == 'Hackenbush.stalk("BR")'


def test_recolour_remove_clear_and_undo():
    drawing = pad(Hackenbush.stalk("BRB"), colours=["blue", "red"])
    steps = [
        ("recolour", {"index": 2, "colour": "red"}, "BRR"),
        ("recolour", {"index": 2, "colour": "red"}, "BRB"),
        ("remove", {"index": 1}, "B"),
        ("clear", {}, ""),
        ("undo", {}, "B"),
        ("undo", {}, "BRB"),
    ]
    for action, details, letters in steps:
        drawing.act(action, **details)
        assert identical(drawing.position, Hackenbush.stalk(letters))


@pytest.mark.parametrize("seed", range(10))
def test_the_code_remakes_any_doodle_and_a_pad_takes_it_up_again(seed):
    rng, doodle = random.Random(seed), Doodle()
    for _ in range(40):
        ends = [(rng.uniform(-1, 4), rng.uniform(-1, 3)) for _ in range(2)]
        try:
            rng.choice([doodle.add, lambda a, _, c: doodle.grow(a, c)])(*ends, "green")
        except CgtError:
            doodle.undo() if rng.random() < 0.2 else None
    again = eval(repr(doodle.position), {"Hackenbush": Hackenbush})
    assert again.key == doodle.position.key
    assert pad(again).position.original == again.original
    assert pad_for(Hackenbush)(repr(doodle.placed), print).doodle.branches == doodle.branches


def test_a_large_starting_picture_is_shrunk_onto_the_pad():
    start = Hackenbush(
        [(0, n, "red") for n in range(31, 61)] + [(n, n + 1, "blue") for n in range(30)]
    )
    doodle = Doodle(start)
    assert doodle.position == start
    assert all(0 <= x <= WIDTH and 0 < y <= HEIGHT for x, y in doodle.joints)


def test_the_picture_can_be_played_and_handed_to_a_check():
    drawing = pad(Hackenbush.stalk("BRBR"))
    drawing.act("play")
    assert drawing.board.match.start.key == drawing.position.key
    drawing.act("draw")
    assert drawing.board is None
    assert check.position(worth="5/8", branches=4, answer=drawing).status == "right"


@pytest.mark.parametrize("options", [{"start": "BR"}, {"colours": ["pink"]}, {"colours": []}])
def test_bad_options_are_refused(options):
    with pytest.raises(CgtError):
        pad(**options)


def test_two_parts_on_one_foot_both_show_their_values():
    strokes = ((2, 0), (2, 1), "blue"), ((2, 1), (2, 1), "red"), ((2, 0), (2, 2), "red")
    assert drawn(*strokes).figure.sketch.texts() == ["1/2, −1"]


def test_a_tent_keeps_its_feet_on_the_pad_in_its_code_and_after_a_cut():
    drawing = drawn(((2, 0), (3, 2), "blue"), ((3, 2), (4, 0), "red"))
    assert [branch.start for branch in drawing.doodle.branches] == [(2, 0), (4, 0)]
    tent = Hackenbush.from_text(drawing.code)
    for picture, feet in (tent, [2, 4]), (Hackenbush.from_text(repr(tent.cut(0))), [4]):
        curves = layout(picture.original, tuple(picture.places.items()))
        assert [curve[0] for curve in curves.values()] == feet


def test_a_pad_in_an_exercise_reports_each_change_and_gives_nothing_away():
    texts = []
    drawing = pad_for(Hackenbush)("not a picture", texts.append)
    drawing.act("grow", spot=(3, 0), colour="blue")
    drawing.act("grow", spot=(9, 4), colour="blue")
    assert (drawing.verdict, drawing.figure.sketch.texts()) == ("", [])
    drawing.act("clear")
    assert texts == ['Hackenbush([(0, 1, "blue")], places=[(1, 3, 1)])', ""]


def test_a_lone_pad_comes_back_as_it_was_left_and_says_if_it_could_not(monkeypatch, tmp_path):
    monkeypatch.setattr(answer_file, "current", lambda: answer_file.AnswerFile(tmp_path))
    monkeypatch.setattr(cells, "next_key", str)
    start = Hackenbush.stalk("BR")
    pad(start).act("remove", index=1)
    assert (pad(start).position, pad().position) == (1, 0)
    pad(start).act("clear")
    drawing = pad(start)
    assert not drawing.doodle.branches
    (tmp_path / answer_file.NAME).write_text('{"format": 99}')
    drawing.act("undo")
    assert drawing.position == start and "Not saved" in drawing.paper.view["advice"]
