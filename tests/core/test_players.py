"""`players` renames both players everywhere, and nothing else."""

import ast
import re
from contextlib import suppress
from inspect import signature
from pathlib import Path

import pytest

import cgtlib
from cgtlib import LEFT, RIGHT, CgtError, Hackenbush, Nim, check, draw, game, play, players
from cgtlib.check.card import Exercise
from cgtlib.check.syllabus import lessons
from tests.check.test_diagnoses import all_words, exercises, guesses
from tests.pictures.labels import sketches
from tools.sources import source_of

OLD = re.compile(".{0,40}(?:Lazuli|Ruby).{0,40}")


@pytest.fixture(autouse=True)
def renamed():
    players("Ann", "Zoë")
    yield
    players()


def test_no_sentence_spells_out_a_name_or_takes_one_on_import():
    package = Path(cgtlib.__file__).parent
    for file in set(package.rglob("*.py")) - {
        package / "core/players.py",
        package / "definitions.py",
    }:
        waiting = [(ast.parse(file.read_text("utf-8")), False)]
        for node, deferred in waiting:
            match node:
                case ast.Expr(value=ast.Constant()):
                    continue
                case ast.Constant(value=str(text)):
                    assert not OLD.search(text), f"{file}: write {{LEFT}} or {{RIGHT}}"
                case ast.FormattedValue(value=ast.Name(id="LEFT" | "RIGHT")):
                    assert deferred, f"{file}:{node.lineno}: use Sayings"
            deferred = deferred or isinstance(node, ast.FunctionDef | ast.Lambda)
            waiting += [(child, deferred) for child in ast.iter_child_nodes(node)]
    assert not [
        js
        for js in package.rglob("*.js")
        if re.search("[\"'`](Lazuli|Ruby)", js.read_text("utf-8"))
    ]


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)
def test_no_verdict_or_solution_has_an_old_name(lesson):
    said = []
    for verdict in exercises.__wrapped__(lesson):
        question = verdict.question
        said += [verdict.words, verdict.solution, question.wanted]
        said += [all_words(question.mark(guess)) for guess in guesses(question)[:3]]
    # What a lesson itself writes into a question, such as the options of a choice, is its own.
    source = source_of(lesson.notebook).read_text("utf-8")
    source = re.sub(r'"\n\s*"', "", source)
    own = re.findall(r'"([^"\n]*(?:Lazuli|Ruby)[^"\n]+|[^"\n]+(?:Lazuli|Ruby))"', source)
    text = "\n".join(said)
    for words in sorted(own, key=len, reverse=True):
        text = re.sub(re.escape(words.rstrip(".")), "", text, flags=re.IGNORECASE)
    assert OLD.findall(text) == []
    assert "Ann" in text or "Zoë" in text


def test_no_figure_has_an_old_name():
    said = []
    for name in set(draw.__all__) - {"presentation", "sum_steps"}:
        figure_of = getattr(draw, name)
        needed = [p for p in signature(figure_of).parameters.values() if p.default is p.empty]
        with suppress(CgtError):
            figure = figure_of(*[Hackenbush.stalk("BR")] * len(needed))
            said += [repr(figure), figure.caption, *sketches(figure)[0].texts()]
    assert OLD.findall("\n".join(said)) == []
    assert {"Ann", "Zoë", "Ann wins", "too large: Zoë's options"} <= set(said)


def test_a_board_and_a_card_use_the_names_and_leave_a_callers_words_alone():
    board = play(Nim(1, 2), side="zoë", caption="Ruby's game")
    views = [board.view]
    for action, details in [("hint", {}), ("move", {"index": 0}), ("choose", {"side": "Left"})]:
        board.act(action, **details)
        views.append(board.view)
    assert (views[0]["status"], views[0]["caption"]) == ("Your move, Zoë.", "Ruby's game")
    assert board.match.side is LEFT
    assert not OLD.findall(str([view | {"caption": ""} for view in views]))
    card = Exercise(check.winner("*", LEFT))
    (stored, label), _ = card.card.view["buttons"]
    card.act("answer", text=stored)
    assert (label, card.verdict.message) == (
        "Ann",
        "Right. Ann wins when she starts, however well Zoë plays.",
    )
    players()
    assert check.winner("*", LEFT, answer=stored)


@pytest.mark.parametrize(
    "names",
    [("Left", "Right"), ("Ruby", "Lazuli"), ("A", "B"), ("P", "N"), ("Player 1", "Player 2"),
     ("Black", "White"), ("Émile", "Zoë"), ("甲", "乙"), ("<b>&", "$x$")],
)  # fmt: skip
def test_the_names_are_read_as_answers(names):
    players(*names)
    for name, other, g in (*names, "1"), (*names[::-1], "-1"):
        assert check.winner(g, other, answer=name.lower())
        assert check.outcome(g, answer=name).words.endswith(f"{name} wins, whoever starts.")
        assert check.winner(g, name, answer=other).status == "wrong"
        assert "<b>&" not in check.winner(g, name, answer=other)._repr_html_()
    assert check.winner("1", RIGHT, answer=LEFT)


def test_errors_use_the_names_until_they_are_restored():
    with pytest.raises(CgtError, match="Ann's options and Zoë's"):
        game("{1}")
    assert check.winner("1", "Ruby", answer="Lazuli")
    players()
    assert check.outcome("1", answer="+").words.endswith("Lazuli wins, whoever starts.")
    assert check.winner("1", LEFT, answer="Ann").status == "unreadable"


@pytest.mark.parametrize(
    "names",
    [["Al"], ["Al", "al"], ["", "Al"], [1, 2], ["Right", "Left"], ["First", "Al"], ["{}", "Al"],
     ["A" * 17, "Al"]],
)  # fmt: skip
def test_names_that_would_confuse_are_refused(names):
    with pytest.raises(CgtError):
        players(*names)
    assert (str(LEFT), str(RIGHT)) == ("Ann", "Zoë")


def test_a_name_stays_text_in_written_feedback():
    players("<b>&", "Lazuli")
    verdict = check.winner(Hackenbush.stalk("BRRB"), RIGHT, answer=LEFT, name="1-stalk-winner")
    question = verdict.question
    assert verdict.solution.startswith("Lazuli can only cut")
    assert "<b>& wins" in verdict.solution
    assert "&lt;b&gt;&amp; wins" in question.solution_html()
    assert r"\& wins" in f"{question:latex}"
