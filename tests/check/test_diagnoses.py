"""Many wrong answers to every exercise and to practice: each is told something true."""

import re
from functools import cache

import pytest

from cgtlib import Hackenbush, Subtraction, check, grundy, temperature
from cgtlib.check.syllabus import lessons
from cgtlib.check.wording import shown
from tests.pictures.labels import sketches
from tools.record import exercises, guesses, questions

# The words that each lesson is the first to explain.
NEW_WORDS = {
    "3": r"[{∗]|fuzzy|identical|confused|\bforms?\b",
    "3b": r"dominat|reversible|bypass|canonical",
    "4": r"\bfits?\b|\bborn\b|birthday|simplicity|number tree",
    "5": r"nimber|\bmex\b|heap|nim-sum|Grundy",
    "6": r"\barrow|dicotic|infinitesimal|\btiny\b|[↑↓⇑⇓]",
    "6b": r"petal|colon|atomic",
    "7": r"switch|\b[Tt]he mean\b|the stops|temperature|hott",
    "7b": r"\btax\b|[hH]eating|\bwalls?\b|\bmast\b|thermograph",
}
NOTHING_KNOWN = check.outcome(0).question.wrong(None).words


@cache
def wrong_answers(lesson):
    marked = ((q, answer, q.mark(answer)) for q in questions(lesson) for answer in guesses(q))
    return [row for row in marked if row[2].status == "wrong"]


def all_words(verdict):
    return f"{verdict.words} {verdict.refutation.ending if verdict.refutation else ''}"


each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)


@each_lesson
def test_exercises_are_named_and_solved(lesson):
    names = {verdict.question.name for verdict in exercises(lesson)}
    assert len(names) == len(exercises(lesson)) > 0
    assert all(re.fullmatch(rf"{lesson.number}(-[a-z]+)+", name) for name in names)
    assert all(exercises(lesson))


@each_lesson
def test_every_wrong_answer_is_diagnosed_and_nonsense_is_never_right(lesson):
    for question, answer, verdict in wrong_answers(lesson):
        assert verdict.words not in ("", NOTHING_KNOWN), (question, answer)
    tried = {question.key for question, _, _ in wrong_answers(lesson)}
    for question in questions(lesson):
        assert question.key in tried or not guesses(question)
        assert question.mark("no idea").status in ("wrong", "unreadable")


@each_lesson
def test_no_message_runs_ahead_of_its_lesson(lesson):
    later = [NEW_WORDS.get(other.number) for other in lessons()[lessons().index(lesson) + 1 :]]
    unknown = "|".join(filter(None, later)) or "$^"
    right = [(verdict.question, "", verdict) for verdict in exercises(lesson)]
    for question, answer, verdict in right + wrong_answers(lesson):
        if verdict.html:  # The lesson's author wrote these words.
            continue
        # The learner's own notation may be repeated to her, and so may the names of the moves.
        own = {"*": "∗", "{": "{", "^": "↑↓"}
        hers = str(answer) + "".join(sign for typed, sign in own.items() if typed in str(answer))
        moves = " ".join(map(str, getattr(question, "legal", ())))
        found = set(re.findall(unknown, all_words(verdict))) - {*hers, *re.findall(unknown, moves)}
        assert not found, (question, answer, all_words(verdict))


@each_lesson
def test_no_message_states_the_right_answer(lesson):
    for question, answer, verdict in wrong_answers(lesson):
        if question.kind in ("value", "canonical", "number") and not verdict.html:
            truth = re.escape(shown(question.truth))
            told = rf"(?<!it )(?<!that )\b(is|is worth|equals) {truth}[.,:]( |$)"
            assert not re.search(told, verdict.words), (question, answer, verdict)


def test_a_wrong_temperature_is_drawn_with_no_label_on_the_right_one():
    (figure,) = check.number(temperature, "{9|-2}", answer=3).exhibits()
    assert set(sketches(figure)[0].texts()) == {"value", "tax", "9", "−2", "3"}


def test_nobody_is_sent_to_play_a_heap_of_102():
    verdict = check.number(grundy, Subtraction({1, 3, 4}, 102), answer=1)
    assert verdict.status == "wrong" and verdict.refutation is None


def test_a_pictures_form_is_refuted_with_no_negative_of_a_form():
    verdict = check.form(Hackenbush.stalk("GB"), answer="{1|0}")
    assert "negative" not in all_words(verdict)
    assert str(verdict.refutation.position.parts[0]) == "{1|0}"
    assert "puts your {1|0} beside the picture" in all_words(verdict)
