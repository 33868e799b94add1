"""`check.position` with a game of the author's own as its kind."""

import pytest

from cgtlib import LEFT, check, ruleset


@ruleset
def row(text, player):
    yield from (text[:i] for i, c in enumerate(text) if c == "01"[player is LEFT])


@ruleset
def pile(n, player):
    yield from [n - 1] if n > 0 and player is LEFT else []


@pytest.mark.parametrize(
    ("kind", "answer", "status"),
    [
        *[(row, answer, "right") for answer in ("11", "'11'", 'row("11")', row("11"))],
        *[(pile, answer, "right") for answer in (2, "2", "Pile(2).", pile(1) + pile(1))],
        *[(row, answer, "wrong") for answer in ("110", "2", pile(2))],
        *[(pile, answer, "unreadable") for answer in ("pile(1 + 1)", "pile(", "exit()")],
    ],
)
def test_a_state_or_a_call_is_read(kind, answer, status):
    assert check.position(worth=2, kind=kind, answer=answer).status == status
