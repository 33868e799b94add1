import pytest
from IPython import display

from cgtlib import LEFT, Clobber, Domineering, Hackenbush, Nim, check, gallery, game, stops
from cgtlib.check.card import Exercise, Marked
from cgtlib.check.question import Question
from cgtlib.widgets import answer_file
from cgtlib.widgets.answer_file import AnswerFile

STALKS = [Hackenbush.stalk("B"), Hackenbush.stalk("R")]
BLANKS = {
    "outcome": (lambda: check.outcome(gallery("table")), "zero"),
    "winner": (lambda: check.winner("*", "Ruby"), "Lazuli"),
    "relation": (lambda: check.relation("*", 0), "<"),
    "whether": (lambda: check.whether(lambda g: game(g) > 0, "^"), "no"),
    "pictures": (lambda: check.choice(STALKS, such_that=lambda g: g > 0), "(b)"),
    "several": (lambda: check.choice([1, 2, 0], such_that=bool, every=True), "(a)"),
    "value": (lambda: check.value("{0|3}"), "3/2"),
    "form": (lambda: check.form("1 + 1"), "{0|}"),
    "numbers": (lambda: check.number(stops, "{3|0}"), "0, 3"),
    "move": (lambda: check.winning_move(Nim(1, 2), LEFT), "none"),
    "drawing": (lambda: check.position(worth="1/2", kind=Hackenbush), "BB"),
    "position": (lambda: check.position(worth="*"), "0"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(answer_file, "current", lambda: AnswerFile(tmp_path))
    return tmp_path


def displayed(verdict, monkeypatch):
    shown = []
    monkeypatch.setattr(display, "display", lambda thing, **_: shown.append(thing))
    verdict._ipython_display_()
    return shown


@pytest.mark.parametrize(("ask", "wrong"), BLANKS.values(), ids=BLANKS)
def test_each_kind_is_answered_kept_and_saved_as_a_blank(ask, wrong, monkeypatch):
    (card,) = displayed(ask(), monkeypatch)
    blank = card._repr_mimebundle_()[0]
    assert blank["text/plain"].startswith("unattempted:")
    assert "image/png" in blank if card.figure else "dots" not in blank["text/html"]
    for text, status in (wrong, "wrong"), (card.question.right_answer(), "right"):
        card.act("answer", text=text)
        again = Exercise(ask())
        assert card.card.view["status"] == again.card.view["status"] == status
    saved = again._repr_mimebundle_()[0]
    assert all(saved.get(kind) == blank.get(kind) for kind in ("text/plain", "text/html"))


def test_a_picture_is_repeated_only_if_it_is_needed_to_answer():
    pictured = {kind for kind, (ask, _) in BLANKS.items() if Exercise(ask()).figure}
    assert pictured == {"pictures", "move"}


@pytest.mark.parametrize("g", [gallery("hedge"), Nim(1, 2), Clobber("xox"), game("{0, *|0} + *")])
def test_every_move_is_marked_as_the_move_that_was_clicked(g):
    card = Exercise(check.winning_move(g, LEFT))
    for index, move in enumerate(card.question.legal):
        card.act("move", index=index)
        assert bool(card.verdict) == any(move is good for good in card.question.truth)
        assert card.card.view["chosen"] == index


def test_the_words_come_before_the_board_and_old_boards_are_closed():
    card, seen = Exercise(check.value("{0|3}")), []
    card.card.observe(lambda change: seen.append((change.new["status"], card.board)), "view")
    card.act("answer", text="2")
    assert seen[0] == ("wrong", None) and (board := card.board).options.locked
    card.act("answer", text="1")
    assert board.comm is None and card.children == (card.card,)


def test_a_stored_answer_is_marked_afresh_and_draws_nothing_until_asked():
    Exercise(check.value("{0|1}", name="x")).act("answer", text="1")
    assert Exercise(check.value("{0|3}", name="x")).verdict is None  # It is another question.
    changed = Exercise(check.value("{0|1}", name="x"))
    assert changed.verdict.status == "wrong" and changed.board is None
    assert changed.card.view["boardless"] and not changed.card.view["given"]
    changed.act("board")
    assert changed.board and not changed.card.view["boardless"]


def test_a_failure_to_store_is_said_beside_the_verdict(folder):
    card = Exercise(check.value(1))
    (folder / "answers.json").write_text('{"format": 99}')
    card.act("answer", text="1")
    assert card.verdict and card.card.view["error"].startswith("Not saved")


def test_each_drawing_has_its_own_pad_which_is_kept_and_tells_nothing():
    def ask(name, **wanted):
        return Exercise(check.position(kind=Hackenbush, name=name, **wanted))

    card = ask("one", worth=1)
    card.act("answer", text="")
    assert card.verdict is None and card.card.view["note"]
    card.above.act("grow", spot=(3, 0), colour="blue")
    assert not card.above.paper.view["verdict"] and not ask("other", worth=1).above.text
    again = ask("one", worth=1)
    again.act("answer", text="")
    assert again.verdict and not again.card.view["text"]
    again.above.act("grow", spot=(3, 1), colour="red")
    assert again.verdict is None
    assert "green" not in card.above.colours and "green" in ask("up", worth="^").above.colours


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("{0,-1|3}", "{0, −1 | 3}"),
        ("^+^+*", "↑ + ↑ + ∗"),
        ("*2 + *3", "∗2 + ∗3"),
        ("{{|}|}", "{{|}|}"),
        ("*:1", "(∗ : 1)"),
        ("0.75", "3/4"),
    ],
)
def test_text_is_read_back_unsimplified(text, read):
    words = Exercise(check.value("*")).reading(text)["words"]
    assert words.replace(" ", "") == f"Readas{read}".replace(" ", "")


def test_a_caret_is_previewed_as_it_will_be_marked():
    assert Exercise(check.value(gallery("house"))).reading("1/2^3")["words"] == "Read as 1/8"
    assert "could mean a power" in Exercise(check.value("*")).reading("1/2^3")["words"]


def test_reading_gives_nothing_away_and_draws_a_board():
    assert Exercise(check.form(-game("{0|1}"))).reading("-{0|1}") == {"words": "Not readable yet."}
    assert "<svg" in Exercise(check.position(kind=Domineering)).reading("..|.#")["image"]["svg"]


def test_the_solution_is_lazy_and_waits_for_a_try(monkeypatch):
    asked = []
    kind = type(check.value(1).question)
    for owner in Question, kind:
        monkeypatch.setattr(owner, "solution", lambda self: asked.append(1) or "By <b>magic.")
    verdict = check.value("{0|3}", answer=2)
    assert "magic" not in verdict.message and not asked
    assert verdict.solution == "By <b>magic."
    assert "By &lt;b&gt;magic." in Marked(verdict)._repr_mimebundle_()[0]["text/html"]

    card = Exercise(check.value("{0|3}"))
    for action, text, opens in [
        ("tell", "", False),
        ("answer", "{", False),
        ("tell", "", False),
        ("answer", "2", False),
        ("tell", "", True),
        ("answer", "3", False),
        ("answer", "1", True),
    ]:
        card.act(action, text=text)
        assert ("magic" in card.card.view.get("solution", "")) == opens


def test_a_python_exercise_stays_in_code(monkeypatch):
    assert isinstance(displayed(check.function("mex"), monkeypatch)[0], Marked)


@pytest.mark.parametrize("spelt", ["", "BB"])
def test_a_picture_that_was_drawn_on_after_its_check_comes_back_unmarked(spelt):
    ask, _ = BLANKS["drawing"]
    card = Exercise(ask())
    card.above.act("grow", spot=(3, 0), colour="blue")
    card.act("answer", text=spelt)
    again = Exercise(ask()).card.view
    assert (again["text"], again["status"]) == (spelt, "wrong")
    card.above.act("grow", spot=(3, 1), colour="red")
    card = Exercise(ask())
    assert (card.card.view["text"], card.card.view["status"]) == ("", "")
    card.act("answer", text=card.card.view["text"])
    assert card.verdict.status == "right"


@pytest.mark.parametrize(
    ("kind", "spelt", "pressed"),
    [
        ("outcome", "Zero", ["zero"]),
        ("winner", "left", ["Lazuli"]),
        ("pictures", "b", ["(b)"]),
        ("several", "b and a", ["(a)", "(b)"]),
        ("several", "none", []),
    ],
)
def test_a_stored_answer_presses_its_buttons_however_it_was_spelt(kind, spelt, pressed):
    ask, _ = BLANKS[kind]
    Exercise(ask()).act("answer", text=spelt)
    view = Exercise(ask()).card.view
    assert view["status"] in ("right", "wrong") and view["pressed"] == pressed


@pytest.mark.parametrize(
    ("name", "keys"), [("3-x", "∗{|}"), ("6-x", "∗↑↓{|}"), ("7-x", "∗↑↓±{|}"), ("hw", "∗↑↓±{|}")]
)
def test_a_card_offers_only_the_symbols_that_its_lesson_has_met(name, keys):
    assert Exercise(check.value("{0|0}", name=name)).card.view["keys"] == keys
