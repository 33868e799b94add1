import re
import sys

import pytest

from cgtlib import check, identical
from cgtlib.check.kinds import functions
from cgtlib.check.samples import small_forms


def ask(f):
    return check.function("wins_moving_first", answer=f)


def test_a_right_function_passes():
    def wins(g, player):
        return any(not wins(to, player.opponent) for to in g.options(player))

    assert ask(wins).status == "right"


def test_a_wrong_function_gets_its_smallest_failing_input_drawn():
    def wins(g, player):
        return bool(g.options(player))

    verdict = ask(wins)
    assert re.search(
        r"wins\((\{\|1\}, Ruby|\{−1\|\}, Lazuli)\), which returns True", verdict.message
    )
    assert repr(verdict.exhibits()[0]).startswith("A picture of {")


def test_only_looking_at_the_first_move_is_caught():
    def wins(g, player):
        for to in g.options(player):
            return not wins(to, player.opponent)
        return False

    assert ask(wins).status == "wrong"


def dots(g, player):
    """Not begun."""
    ...


def passes(g, player):
    pass


def half_done(g, player):
    return True if g.left else ...


@pytest.mark.parametrize("f", [..., dots, passes, half_done, lambda g, player: ...])
def test_a_body_of_dots_is_unattempted(f):
    assert ask(f).status == "unattempted"


def spins(g, player):
    while True: pass  # noqa: E701 # fmt: skip


def spins_and_catches(g, player):
    while True:
        try:
            g.options(player)
        except Exception:
            continue


def spins_and_catches_all(g, player):
    while True:
        try:
            sum(n for n in range(10))
        except:  # noqa: E722
            continue


def recurses(g, player):
    return not recurses(g, player.opponent)


def raises(g, player):
    options = g.options(player)
    return options[0]


def prints(g, player):
    print(False)


@pytest.mark.parametrize(
    ("f", "words"),
    [
        (spins, "still running"),
        (spins_and_catches, "still running"),
        (spins_and_catches_all, "still running"),
        (recurses, "calls itself without end"),
        (raises, "raised IndexError on its line 3"),
        (prints, "use return instead"),
        (lambda g, player: sys.exit(), "raised SystemExit"),
        (lambda g: True, "raised TypeError"),
        (lambda g, player: "no", "should return True or False"),
    ],
)
def test_a_broken_function_gets_a_sentence(f, words, monkeypatch, capsys):
    monkeypatch.setattr(functions, "MOST_STEPS", 100_000)
    hooks = sys.gettrace()
    verdict = ask(f)
    assert verdict.status == "wrong" and words in verdict.message
    assert "RecursionError" not in verdict.message
    assert sys.gettrace() is hooks and not capsys.readouterr().out


def test_an_instructors_own_function_and_comparison():
    inputs = small_forms()[:30]
    assert check.function(lambda g: -g, lambda g: -g.value, inputs=inputs)
    assert not check.function(lambda g: -g, lambda g: -g.value, inputs=inputs, same=identical)


def test_a_function_cannot_spoil_the_inputs():
    inputs = [([1, 2],)]
    assert not check.function(len, lambda xs: xs.clear() or 0, inputs=inputs)
    assert inputs == [([1, 2],)]
