from IPython import display

from cgtlib import LEFT, check, ruleset


def test_the_note_comes_first_and_the_board_leaves_a_still(monkeypatch):
    shown = []
    monkeypatch.setattr(display, "display", lambda thing, **_: shown.append(thing))
    check.value("{0|3}", answer=2)._ipython_display_()
    card, board = shown
    note = card._repr_mimebundle_()[0]
    assert note["text/plain"].startswith("wrong: Not quite.") and "cgt-wrong" in note["text/html"]
    assert board.still().png().startswith(b"\x89PNG")


def test_a_learners_text_stays_text():
    @ruleset
    def rule(state, player):
        if state == "start":
            yield '<b>$x$"'

    for verdict in (
        check.outcome("*", answer='<b>$x$"'),
        check.value("*", answer='<b>$x$"'),
        check.winning_move(rule("start"), LEFT, answer=rule('<b>$x$"')),
    ):
        html = verdict._repr_html_()
        assert html.count("<b>") == 1 and "&lt;b&gt;" in html and "$x$" not in html


def test_only_a_right_verdict_is_true():
    assert [bool(check.value(1, answer=x)) for x in (1, 2, ..., "?")] == [True, False, False, False]
