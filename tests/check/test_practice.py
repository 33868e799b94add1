from itertools import permutations

import pytest

from cgtlib import CgtError, Player, check, identical
from cgtlib.check.practising import Practice, topics
from cgtlib.check.question import Buttons


@pytest.mark.parametrize("topic", topics())
@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_questions_can_be_answered_and_any_ten_differ_by_more_than_a_shuffle(topic, difficulty):
    run, seen = Practice(topic, difficulty, seed=1), []
    for _ in range(20):
        question = run.current
        assert not any(is_same(question, earlier) for earlier in seen[-9:]), question.given
        assert question.key not in [earlier.key for earlier in seen[-9:]]
        seen.append(question)
        assert run.answer(question.right_answer()).status == "right", question.given
        assert question.prompt
        if isinstance(question.entry, Buttons):
            assert sum(bool(question.mark(text)) for text in question.entry.texts) == 1
        run.next()


def is_same(a, b):
    """Whether two questions ask one thing of the same games, in any order and whoever starts."""
    first, second = ([x for x in q.given if not isinstance(x, Player)] for q in (a, b))
    return (a.kind, a.about, len(first)) == (b.kind, b.about, len(second)) and any(
        all(map(is_alike, first, order)) for order in permutations(second)
    )


def is_alike(x, y):
    return sorted(repr(x)) == sorted(repr(y)) and (
        x == y if isinstance(x, str) else identical(x, y)
    )


def test_a_topic_with_few_questions_repeats_rather_than_hangs(monkeypatch):
    monkeypatch.setitem(topics(), "numbers", lambda pick, level: check.value(0).question)
    run = Practice("numbers")
    run.next()
    assert run.number == 2


def prompts(run):
    return [(run.question.prompt, run.question.key, run.next()) for _ in range(8)]


def test_a_seed_gives_the_same_questions_whatever_came_before():
    wandered = Practice("flowers", 3, seed=5)
    wandered.next()
    wandered.choose("everything", 2)
    assert prompts(wandered) == prompts(Practice(None, 2, seed=5)) != prompts(Practice(None, 2, 6))


def test_only_the_first_readable_answer_is_scored():
    run = Practice("numbers", seed=1)
    for answer in ("?", "37/64", run.question.right_answer()):
        run.answer(answer)
    run.next()
    run.answer("?")
    run.answer(run.question.right_answer())
    assert run.score == "1 of 2 right first time"


@pytest.mark.parametrize("asked", [{"topic": "chess"}, {"difficulty": 4}, {"difficulty": [1]}])
def test_bad_settings_are_refused(asked):
    with pytest.raises(CgtError):
        check.practice(**asked)


def test_the_widget_offers_a_board_and_tells_only_after_a_try():
    widget = check.practice("fractions", seed=1)
    widget.act("tell")
    assert not widget.card.view["told"] and widget.still().png().startswith(b"\x89PNG")
    widget.act("answer", text="37/64")
    assert widget.children[1].options.locked
    widget.act("tell")
    assert widget.card.view["told"] == widget.run.question.right_answer()
    widget.act("next")
    widget.act("answer", text="37/64", question=1)
    assert len(widget.children) == 1 and not widget.card.view["verdict"]


def test_choosing_the_same_difficulty_or_coming_back_neither_restarts_nor_recounts():
    widget = check.practice("numbers", seed=1)
    widget.act("next")
    right = widget.run.question.right_answer()
    widget.act("answer", text=right)
    for difficulty in 1, 2, 1:
        widget.act("choose", topic="numbers", difficulty=difficulty)
    widget.act("answer", text=right)
    assert (widget.run.number, widget.run.score) == (2, "1 of 1 right first time")


def test_a_list_of_topics_asks_of_just_those(monkeypatch):
    asked = set()
    for topic, ask in topics().items():
        monkeypatch.setitem(topics(), topic, lambda *a, t=topic, f=ask: asked.add(t) or f(*a))
    widget = check.practice(["Nimbers", "fractions"], seed=1)
    prompts(widget.run)
    assert asked == {"fractions", "nimbers"} and widget.run.topic in widget.card.view["topics"]
    with pytest.raises(CgtError, match="chess"):
        check.practice(["nimbers", "chess"])
