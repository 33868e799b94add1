import threading
from fractions import Fraction

import pytest
from cgtlib.lessons.part_9_go.endgame import CORNER
from matplotlib.figure import Figure

from cgtlib import CgtError, Nim, draw, explore, game, play


def recording(**controls):
    calls = []
    explorer = explore(lambda **values: calls.append(values) or Figure((1, 1)), **controls)
    return explorer, calls


@pytest.mark.parametrize(
    "asked, settings",
    [
        ((0, 3), [0, 1, 2, 3]),
        ((1, 6, 2), [1, 3, 5]),
        ((-4, -2, 2), [-4, -2]),
        ((2, 2), [2]),
        (range(3, 0, -1), [3, 2, 1]),
        ((0, 1, "1/3"), [0, Fraction(1, 3), Fraction(2, 3), 1]),
        ((-0.5, 0.5, 0.5), [Fraction(-1, 2), 0, Fraction(1, 2)]),
        (["a", "<b>"], ["a", "<b>"]),
        ({"one": 1, "none": None}, [1, None]),
        (True, [False, True]),
    ],
)
def test_every_setting_reaches_the_figure_exactly(asked, settings):
    explorer, calls = recording(x=asked)
    assert list(explorer.choices("x")) == settings
    for setting in settings:
        explorer.set(x=setting)
        assert calls[-1] == {"x": setting} and not isinstance(calls[-1]["x"], float)


def test_equal_positions_are_different_choices():
    zero, form = game("0"), game("{-1|1}")
    explorer, calls = recording(g=[zero, form])
    explorer.controls["g"].widget.index = 1
    assert calls[-1]["g"] is form


def test_starting_values():
    def figure(a, b=2, c=9, t=Fraction(1, 2), d=1):
        return Figure()

    explorer = explore(
        figure, a=(1, 5), b=(1, 5), c=(1, 5), t=(0, 1, "1/4"), d=(1, 5), start={"d": 4}
    )
    assert explorer.values == {"a": 1, "b": 2, "c": 1, "t": Fraction(1, 2), "d": 4}


def test_a_slider_follows_the_control_that_it_depends_on():
    explorer, calls = recording(step=lambda text: (0, len(text)), text="abc")
    explorer.set(step=3)
    explorer.controls["text"].widget.value = "a"
    assert list(explorer.choices("step")) == [0, 1]
    assert calls[2:] == [{"text": "a", "step": 0}]
    explorer.set(text="abcde", step=5)
    assert calls[3:] == [{"text": "abcde", "step": 5}]


def test_bad_text_shows_in_the_widget_over_the_last_picture():
    explorer = explore(lambda text: draw.position(text), text="{1|0}")
    before = explorer.picture.view["image"]
    explorer.set(text="{1|")
    assert explorer.picture.view["error"] and explorer.picture.view["image"] == before
    explorer.set(text="{1|}")
    assert not explorer.picture.view["error"]


def test_bad_text_at_the_start_leaves_a_working_stepper():
    explorer, _ = recording(text="{1|", step=lambda text: (0, game(text).height))
    assert explorer.error and explorer.still()
    explorer.set(text="{1|}")
    assert (explorer.error, list(explorer.choices("step"))) == ("", [0, 1, 2])


def test_a_bug_shows_in_the_widget_and_is_raised():
    explorer = explore(lambda n: Nim(1 // (1 - n)), n=(0, 1))
    with pytest.raises(ZeroDivisionError):
        explorer.set(n=1)
    assert explorer.picture.view["error"].startswith("ZeroDivisionError")


def test_sliders_change_the_game_on_one_board():
    explorer = explore(lambda n: (play(Nim(n)), f"{n} counters"), n=(1, 4))
    board = explorer.board
    explorer.set(n=3)
    board.act("move", index=1)
    assert explorer.board is board and board.match.start.heaps == (3,)
    assert (len(board.match.history), explorer.caption) == (2, "3 counters")


def test_an_option_that_only_changes_the_picture_keeps_the_game_and_its_undo():
    explorer = explore(
        lambda ledger: play(CORNER.with_ledger() if ledger else CORNER), ledger=False
    )
    board = explorer.board
    board.act("choose", side="both")
    for action in ["move", "restart", "move", "move"]:
        board.act(action, index=0)
    rows, picture = board.match.position.rows, board.view["image"]
    explorer.set(ledger=True)
    assert board.match.position.rows == rows and board.match.position.ledger
    assert board.view["image"] != picture and board.view["side"] == "both"
    for played in [1, 0, 1]:  # The last is the game that was started again.
        board.act("undo")
        assert board.view["played"] == played and board.match.position.ledger


@pytest.mark.parametrize(
    ("make", "played"),
    [
        (lambda tick: play(Nim(4, 4), values=tick), 2),
        (lambda tick: play(Nim(4, 4 + tick)), 0),
        (lambda tick: play(Nim(4, 4), side="Ruby" if tick else "Lazuli"), 0),
    ],
)
def test_only_another_position_or_seating_starts_a_new_game(make, played):
    explorer = explore(make, tick=False)
    explorer.board.act("move", index=0)
    explorer.set(tick=True)
    assert explorer.board.view["played"] == played
    assert explorer.board.view["values"] == make(True).view["values"]


def test_only_one_thread_draws_at_a_time():
    inside, overlapped = threading.Lock(), []

    def figure(n):
        overlapped.append(inside.locked())
        with inside:
            threading.Event().wait(0.01)
        return Figure((1, 1))

    explorers = [explore(figure, n=(0, 1)) for _ in range(3)]
    threads = [threading.Thread(target=e.set, kwargs={"n": 1}) for e in explorers]
    for step in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            step(thread)
    assert overlapped == [False] * 6


@pytest.mark.parametrize(
    "controls, cause",
    [
        ({"n": 3}, "should be"),
        ({"n": (5, 0)}, "low to high"),
        ({"n": (0, 1, 0)}, "positive steps"),
        ({"n": (0, 1, 2, 3)}, "use a list"),
        ({"n": []}, "no settings"),
        ({"n": (0, 10**9, "1/2")}, "more than"),
        ({"n": (0, 10**30)}, "more than"),
        ({"n": (0, 3), "start": {"n": 7}}, "not a setting"),
        ({"n": (0, 3), "labels": {"m": "x"}}, "no control called m"),
        ({"n": lambda m: (0, m)}, "depends on m"),
    ],
)
def test_bad_controls_are_refused_with_the_cause(controls, cause):
    with pytest.raises(CgtError, match=cause):
        recording(**controls)


def test_a_function_that_returns_nothing_or_lacks_the_control_is_refused():
    with pytest.raises(CgtError, match="should return a figure"):
        explore(lambda n: None, n=(0, 1))
    with pytest.raises(CgtError, match="do not fit"):
        explore(lambda n: Figure(), m=(0, 1))


def test_figures_made_with_pyplot_do_not_pile_up():
    from matplotlib import pyplot

    pyplot.switch_backend("agg")
    explorer = explore(lambda n: pyplot.figure(figsize=(1, 1)), n=(0, 1))
    explorer.set(n=1)
    assert explorer.still() and not pyplot.get_fignums()


def test_a_figure_brings_its_own_caption():
    explorer = explore(lambda step: draw.product_tree(2, "1/2", step), step=(1, 2))
    assert explorer.caption.startswith("Lazuli, from 1 and 0")


@pytest.mark.parametrize(("top", "needed"), [(9, 3), (1, 1)])
def test_an_ending_appears_only_after_some_exploring(top, needed):
    heaps = explore(lambda n: Nim(n), n=(0, top), ending="So there.")
    for n in range(1, needed + 1):
        heaps.set(n=0)
        assert "So there" not in f"{heaps.picture.view} {heaps!r}"
        heaps.set(n=n)
    heaps.set(n=0)
    assert heaps.picture.view["ending"] == "So there."


def test_a_control_may_still_be_called_ending():
    assert explore(lambda ending: ending, ending=[Nim(1)]).values == {"ending": Nim(1)}
