import pytest

from cgtlib import LEFT, RIGHT, Domineering, Hackenbush, Nim, budget, game, play, ruleset
from cgtlib.core import brief

stalk = Hackenbush.stalk


def click(board, label):
    board.act("move", index=[move.label for move in board.match.moves()].index(label))


def test_a_move_is_shown_at_once_and_then_the_reply_is_marked():
    board, views = play(stalk("BR") + stalk("B") + stalk("R")), []
    board.observe(lambda change: views.append(change.new), "view")
    click(board, (1, 0))
    faced, replied = views
    assert faced["thinking"] and not faced["moves"]
    assert f'id="{replied["reply"]["target"]}"' in faced["image"]["svg"]
    assert "Ruby: cut red branch 1" in replied["note"]
    assert faced["image"]["size"] == replied["image"]["size"]


def test_a_cut_previews_what_it_would_drop():
    low, high = play(stalk("BRB")).view["moves"]
    assert set(high["drops"]) < set(low["drops"])


def test_a_board_waits_to_be_asked_before_the_computer_starts():
    board = play("*", first=RIGHT)
    assert board.view["waiting"] and not board.match.history
    board.act("reply")
    assert board.view["status"] == "You have no move. Ruby wins."


def test_a_click_on_a_picture_since_replaced_is_ignored():
    board = play(Nim(3, 3))
    seen = board.view["redraws"]
    board.act("move", index=2, seen=seen)
    board.act("move", index=0, seen=seen)
    assert len(board.match.history) == 2


def test_the_board_points_to_the_lost_win_and_goes_back_to_it():
    board = play(Nim(2))
    click(board, (0, 1))
    assert "lost at move 1" in board.view["note"] and board.view["slipped"]
    board.act("rewind")
    assert board.match.moves()[board.view["hint"]].label == (0, 0)
    assert board.match.moves()[board.view["mistake"]].label == (0, 1)


def test_a_finished_game_is_shown_again_move_by_move():
    board = play(stalk("BR") + stalk("R"), first=RIGHT, locked=True, ending="See how she began.")
    board.act("reply")
    click(board, (0, 0))
    end, history = board.view, list(board.match.history)
    for index, turn in enumerate(history):
        board.act("replay", index=index)
        assert str(turn.move) in board.view["status"] and board.view["note"] == end["note"]
        assert (
            board.view["alt"] == f"A picture of {brief(turn.before)}." and not board.view["moves"]
        )
    board.act("replay", index=len(history))
    assert (board.view["image"], board.match.history) == (end["image"], history)


@pytest.mark.parametrize("lit", [{"side": "Lazuli"}, {"first": "Lazuli"}])
def test_choosing_what_is_already_chosen_changes_nothing(lit):
    board = play(Nim(3, 3))
    click(board, (0, 2))
    board.act("choose", **lit)
    assert len(board.match.history) == 2


@pytest.mark.parametrize("change", [{"side": "Ruby"}, {"side": "both"}, {"first": "Ruby"}, {}])
def test_undo_brings_back_a_game_that_was_started_again(change):
    board = play(Nim(3, 3))
    click(board, (0, 2))
    before = board.view
    board.act("choose" if change else "restart", **change)
    assert board.view["undo"] and board.view["played"] < 2
    board.act("undo")
    assert board.view | {"redraws": 0, "reply": 0} == before | {"redraws": 0, "reply": 0}


def test_an_ending_waits_for_the_end_and_may_depend_on_who_won():
    board = play(Nim(2), ending={"Lazuli": "Take all.", RIGHT: "Leave none."})
    assert "Take all" not in f"{board.view} {board!r}"
    click(board, (0, 1))
    assert (
        board.view["note"].startswith("Leave none.\nYou could have won") and board.view["slipped"]
    )
    board.act("undo")
    click(board, (0, 0))
    assert board.view["note"].startswith("Take all.")


def test_choosing_sides_starter_and_two_players():
    board = play(Nim(2, 2))
    board.act("choose", side="Ruby")
    assert [turn.player for turn in board.match.history] == [LEFT]
    board.act("choose", first="Ruby")
    assert board.view["status"] == "Your move, Ruby." and not board.match.history
    board.act("choose", side="both")
    click(board, (0, 1))
    assert board.view["status"] == "Lazuli to move."


def test_a_locked_board_gives_no_help_and_keeps_its_sides():
    board = play(Nim(2), locked=True, ending="So there.")
    for action, details in [("hint", {}), ("values", {}), ("choose", {"side": "Ruby"})]:
        board.act(action, **details)
        assert board.view["hint"] is None and "total" not in board.view
    assert board.match.side is LEFT
    click(board, (0, 1))
    assert board.view["note"] == "So there."


def test_a_hidden_board_gives_nothing_away_until_revealed():
    board = play(stalk("BR") + stalk("B"), values=True, hidden=True)
    board.act("hint")
    assert board.view["hint"] is None and "total" not in board.view
    board.act("reveal")
    board.act("hint")
    assert (board.view["hint"], board.view["total"]) == (0, "3/2")


def test_each_part_shows_its_value_on_request():
    board = play(stalk("BR") + stalk("RRB"))
    assert not {"1/2", "−3/2"} & set(board.figure.sketch.texts())
    board.act("values")
    assert {"1/2", "−3/2"} <= set(board.figure.sketch.texts())


def test_plants_of_one_picture_and_regions_of_one_board_are_valued_apart():
    plants = play(Hackenbush([(0, 1, "blue"), (1, 2, "red"), (0, 3, "red")]), values=True)
    assert [patch["badge"] for patch in plants.view["patches"]] == ["1/2", "−1"]
    regions = play(Domineering("..#.|..#."), values="temperature").view["patches"]
    assert [p["legend"] for p in regions] == ["±1, temperature 1", "1, temperature −1"]
    assert [len(p["pieces"]) for p in regions] == [4, 1]


def test_moves_that_do_not_fit_in_the_picture_can_still_be_made():
    board = play(game("*40"))
    unmarked = [i for i, move in enumerate(board.view["moves"]) if "target" not in move]
    board.act("move", index=unmarked[-1])
    assert board.match.winner is RIGHT


@pytest.mark.parametrize("g", [Nim(10**18, 3), game("*6000")], ids=["heap", "nimber"])
def test_a_giant_position_is_drawn_with_a_message(g):
    board = play(g)
    assert "too many for a board" in board.view["error"] and board.view["image"]


def test_too_large_shows_in_the_board_which_then_carries_on():
    board = play(Domineering.empty(7, 7))
    with budget(20_000):
        click(board, (0, 0))
    assert "budget" in board.view["error"] and board.view["undo"]
    board.act("choose", side="both")
    click(board, (0, 0))
    assert "error" not in board.view and board.match.turn is RIGHT


def test_a_bug_in_a_learners_rule_shows_in_the_board():
    @ruleset
    def countdown(n, player):
        yield n - n // n

    board = play(countdown(2))
    board.act("move", index=0)
    assert "ZeroDivisionError" in board.view["error"]


def test_the_still_picture_has_fixed_text_and_a_png():
    data, _ = play(stalk("B"))._repr_mimebundle_()
    assert data["text/plain"] == 'A board for Hackenbush.stalk("B"). Your move, Lazuli.'
    assert data["image/png"].startswith("iVBOR")


def finished(board):
    while board.match.winner is None:
        board.act("reply") if board.match.waiting else board.act("move", index=0)
    return board.view


@pytest.mark.parametrize("change", [{"side": "Ruby"}, {"first": "Ruby"}, {"side": "both"}])
def test_words_for_a_win_or_a_loss_are_only_for_the_game_as_it_was_set_up(change):
    board = play(Nim(3, 4, 5), ending={"Lazuli": "Well played.", "Ruby": "Bad luck."})
    assert finished(board)["note"].startswith("Bad luck.")
    board.act("choose", **change)
    note = finished(board)["note"]
    assert "Well played" not in note and "Bad luck" not in note and note


def test_a_loss_on_the_other_side_is_called_a_loss_and_a_plain_ending_stays():
    board = play(Nim(3, 4, 5), ending="Nim is a sum.")
    board.act("choose", side="Ruby")
    view = finished(board)
    assert view["status"] == "You have no move. Lazuli wins."
    assert view["note"] == "Nim is a sum.\nYou never had a winning move, with Lazuli starting."


def test_a_faultless_win_is_put_down_to_the_winner():
    board = play(Nim(2))
    click(board, (0, 0))
    assert board.view["note"] == "You had a win from the start, and never let it go."
