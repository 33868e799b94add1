import pytest

from cgtlib import LEFT, RIGHT, CgtError, ruleset

TAKES = {"Left": 1, "Right": 2}


def by_case(player):
    match player:
        case "Lazuli":
            return True
    return False


@pytest.mark.parametrize(
    "is_hers",
    [
        lambda player: player == "Lazuli",
        lambda player: player != "Rubi",
        lambda player: player in ("Lazuli", "Left"),
        lambda player: player in {"Lazuli", "Left"},
        lambda player: player in {"L", "blue"},
        lambda player: TAKES.get(player),
        lambda player: TAKES[player],
        lambda player: {LEFT: 1, RIGHT: 1}[player] and player in {"LEFT"},
        by_case,
    ],
)
def test_a_player_taken_for_text_is_refused(is_hers):
    rule = ruleset(lambda n, player: [n - 1] if n and is_hers(player) else [])
    for _ in range(2):
        with pytest.raises(CgtError, match="player is LEFT"):
            _ = rule(3).value
    assert LEFT != "Lazuli" and LEFT not in {"LEFT"}


@pytest.mark.parametrize(
    "is_hers",
    [
        lambda player: str(player) == "Lazuli",
        lambda player: player in {LEFT},
        lambda player: {LEFT: True, RIGHT: False}[player],
    ],
)
def test_sound_tests_of_a_player_pass(is_hers, capsys):
    rule = ruleset(lambda n, player: print(n) or ([n - 1] if n and is_hers(player) else []))
    assert rule(3) == 3
    assert len(capsys.readouterr().out.split()) == 2 * 4


@pytest.mark.parametrize("gap", [".", "empty"])
def test_a_board_may_hold_players_beside_text(gap):
    @ruleset
    def clear(row, player):
        return [(*row[:i], gap, *row[i + 1 :]) for i, cell in enumerate(row) if cell == player]

    assert clear((LEFT, gap, LEFT, RIGHT)) == 1
