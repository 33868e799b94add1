"""The card in which a question is answered with no Python, and in which any verdict is shown."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cgtlib.check import remembering
from cgtlib.check.kinds.moves import MoveQuestion
from cgtlib.check.kinds.positions import PositionQuestion
from cgtlib.check.question import Buttons, Code, MoveOn, PositionOf, Question, TextBox
from cgtlib.check.reading import Ambiguous, powers_and_ups
from cgtlib.check.sitting import as_told, sitting
from cgtlib.check.solutions.lines import Reader
from cgtlib.check.verdict import Verdict
from cgtlib.check.wording import in_a_list, is_written, name, shown
from cgtlib.core import CgtError, Move, Outcome, Position, budget
from cgtlib.matches.opponents import moves_of
from cgtlib.pictures.positions import position
from cgtlib.pictures.render import Drawing
from cgtlib.widgets import answer_file, pad_for
from cgtlib.widgets.answer_file import AnswerFile
from cgtlib.widgets.card import Face, Frame, captioned
from cgtlib.widgets.screen import DRAWING, Screen, clickable, image, reporting

GLANCE = 100_000  # The search budget for showing how text is read, at each keystroke.


def keys_for(question: Question) -> str:
    """Return the symbols to offer beside a box: those that its lesson has met."""
    knows = Reader(question.lesson).knows
    return "∗" + "↑↓" * knows("ups") + "±" * knows("stops") + "{|}"


class Card(Frame):
    """A question and its answer. Every click arrives as a call of `act`, which tests can make too.

    >>> from cgtlib import check
    >>> card = Exercise(check.outcome("*"))
    >>> card.act("answer", text="zero")
    >>> card.verdict.status, card.board
    ('wrong', A board for ∗. Ruby to move.)
    """

    question: Question
    face: type[Screen] = Face

    def __init__(self, kept: AnswerFile) -> None:
        super().__init__(self.face(self.act))
        self._kept, self._posed = kept, 0

    def _begin(self, question: Question) -> None:
        self.question, self._posed = question, self._posed + 1
        self.verdict: Verdict | None = None
        self.figure: Drawing | None = None
        self._tried, self._text, self._note, self._problem = False, "", "", ""
        self._moves: list[Move] = []
        self._asked: dict[str, Any] = {}
        self._under: dict[str, Any] = {}  # The pictures and solution that go under the verdict.

    def _pose(self, question: Question, pictured: bool = False) -> None:
        """Ask a question. Unless it is to be `pictured`, only what is needed to answer is drawn."""
        self._begin(question)
        entry, asked, above = question.entry, self._asked, None
        with DRAWING, suppress(CgtError):  # Too large to draw. It can still be answered in words.
            if isinstance(entry, MoveOn):
                self._moves = moves_of(entry.position, entry.player)
                self.figure = position(entry.position, start=entry.position)
                asked |= clickable(self.figure, entry.player, self._moves)
            elif pictured or question.shows_figure(Verdict("unattempted", "")):
                self.figure = question.figure()
            if self.figure:
                asked |= {"image": image(self.figure), "alt": repr(self.figure)}
        match entry:
            case Buttons(texts, labels, several):
                asked |= {"buttons": list(zip(texts, labels, strict=True)), "several": several}
            case TextBox(notation):
                asked |= {"box": "your answer", "keys": keys_for(question) * notation}
            case MoveOn(g):
                asked |= {
                    "box": "or type a move",
                    "none": True,
                    "keys": keys_for(question) * is_written(g),
                }
            case PositionOf(game) if make := pad_for(game):
                above = make(
                    self._kept.drawing(question.key) or "",
                    self._drew,
                    _colours(question),
                    (self._kept, question.key),
                )
                asked |= {"box": "or spell it", "pad": True}
            case PositionOf(game):
                asked |= {"box": "your position", "keys": keys_for(question) * (game is None)}
            case _:  # An entry of a question's own brings the widget to answer in.
                own: Any = entry
                stored = self._kept.answer(question.key, question.digest) or ""
                above = own.widget(stored, lambda text: self.act("answer", text=text))
        self.seat(above, None)
        asked |= {"prompt": question.prompt, "how": self._how(), "under": above is not None}

    def _how(self) -> str:
        match self.question.entry:
            case Buttons(several=several):
                return "Choose all that are right, or none." if several else "Choose one."
            case MoveOn(player=player):
                return f"Pick a winning move for {player}, if she has one."
            case PositionOf() if self.above:
                return "Draw your answer, and then check it."
            case TextBox() | PositionOf():
                return f"Answer with {self.question.wanted}."
        return ""

    def act(self, action: str, **details: Any) -> None:
        """Do what the front end asks for: "answer", "move", "read", "board" or "tell"."""
        with reporting(lambda message: self._show(error=message)):
            if details.pop("question", self._posed) == self._posed:  # Or else it has since gone.
                self._do(action, **details)

    def _do(self, action: str, text: Any = "", index: int = 0, **_: Any) -> None:
        if action == "read":
            self.card.send({"text": text, **self.reading(text)})
        elif action == "move" and isinstance(self.question, MoveQuestion):
            self._answer(self.question.text_of(self._moves[index]))
        elif action == "answer":
            self._answer(self.above.text if text == "" and "pad" in self._asked else text)
        elif action == "board":
            self._exhibit()
        elif action == "tell" and self._tried:
            self._solve(tell=True)

    def reading(self, text: str) -> dict[str, Any]:
        """Return how typed text is being read: in words, and as a picture if it is a board."""
        power, ups = powers_and_ups(text)
        try:
            with budget(GLANCE):
                if power != ups and self._asked.get("keys"):
                    raise Ambiguous(text, {power: "a power", ups: "an arrow"})
                said = self.question.read(power)[0]
                if isinstance(said, Position) and not is_written(said):
                    if not isinstance(self.question.entry, PositionOf):
                        return {"words": f"Read as {name(said)}"}
                    return {"image": image(figure := position(said)), "alt": repr(figure)}
        except Ambiguous as doubt:
            return {"words": str(doubt)}
        except Exception:  # Half-typed text is no mistake. Checking it says what is amiss.
            return {"words": "Not readable yet." if text.strip() else ""}
        items = said if isinstance(said, tuple) and not isinstance(said, Move) else (said,)
        words = [str(x) if isinstance(x, Move) else shown(x) for x in items if x is not None]
        return {"words": f"Read as {', '.join(words) or 'none'}"}

    def _answer(self, text: str) -> None:
        """Keep an answer, and say the words at once. What takes drawing comes after them."""
        self._note = self._problem = ""
        if text == "" and "box" in self._asked:
            self._note = "There is no answer to check yet."
            return self._show()
        self._keep(str(text))  # Before it is marked, which may be interrupted.
        self._take(self._mark(text), str(text))
        if self.verdict:
            self._keep(str(text), right=True)
        self._show(busy=True)
        self._exhibit()

    def _keep(self, text: str, right: bool = False) -> None:
        question = self.question
        try:
            self._kept.save_answer(question.key, text, question=question.digest, right=right)
        except CgtError as failure:
            self._problem = str(failure)

    def _mark(self, text: str) -> Verdict:
        return self.question.mark(text)

    def _take(self, verdict: Verdict | None, text: str = "") -> None:
        self.verdict = None if verdict is None or verdict.status == "unattempted" else verdict
        self._tried |= verdict is not None and verdict.status in ("right", "wrong")
        self._text, self._under = text, {}
        self.seat(self.above, None)

    def _exhibit(self) -> None:
        """Show the verdict's picture, unless the card has it already, and its board."""
        if (verdict := self.verdict) is not None:
            drawn = verdict.picture == self.question.figure
            drawn |= isinstance(self.question.entry, PositionOf)
            with suppress(CgtError):  # Too large to show. The words stand without it.
                if verdict.refutation:
                    self.seat(self.above, verdict.refutation.board())
                if verdict.picture and not drawn:
                    self._under["pictures"] = _images([verdict.picture()])
        if verdict:
            self._solve(tell=False)
        else:
            self._show()

    def _solve(self, tell: bool) -> None:
        question = self.question
        self._under |= {"solution": question.solution_html(), "solved": True}
        if tell and not (self.verdict and self._under["solution"]):
            self._under["told"] = question.right_answer() or ""
        if tell and not (self._under["solution"] or self._under["told"]):
            self._under["solution"] = "<p>There is no worked solution to this one.</p>"
        self._under["figures"] = _images(question.solution_figures())
        self._show()

    def _drew(self, text: str) -> None:
        """Keep a drawing, and take away the verdict on the one before."""
        self._note = self._problem = ""
        try:
            self._kept.save_drawing(self.question.key, text)
        except CgtError as failure:
            self._problem = str(failure)
        self._take(None)
        self._show(drew=True)

    def _pressed(self) -> list[str]:
        """Return the buttons that give the marked answer, however that was spelt."""
        entry, read = self.question.entry, self.question.read
        if isinstance(entry, Buttons) and self.verdict is not None and self._text:
            with suppress(CgtError):
                said = read(self._text)[0]
                meant = [[item] for item in said] if entry.several else [said]
                return [text for text in entry.texts if read(text)[0] in meant]
        return []

    def _show(self, error: str = "", **more: Any) -> None:
        verdict, spelt = self.verdict, self._text
        if "pad" in self._asked and spelt == self.above.text:
            spelt = ""
        chosen = [i for i, move in enumerate(self._moves) if str(move) == spelt]
        self.card.show(
            **self._asked,
            **{"told": ""} | self._under,
            **more,
            question=self._posed,
            key=self.question.key,
            text=spelt,
            chosen=chosen[0] if chosen else None,
            pressed=self._pressed(),
            status="" if verdict is None else verdict.status,
            verdict="" if verdict is None else verdict._repr_html_(),
            boardless=bool(verdict is not None and verdict.refutation and not self.board),
            tried=self._tried,
            note=self._note,
            error=error or self._problem,
        )


def _colours(question: Question) -> tuple[str, ...]:
    """Return a pad's colours. Green is taught late, so it is offered only where it may help."""
    assert isinstance(question, PositionQuestion)
    is_number = question.truth is None or question.truth.value.is_number
    open_ended = question.tests and question.outcome is None
    plain = is_number and not open_ended and question.outcome is not Outcome.FUZZY
    return ("blue", "red") if plain else ("blue", "red", "green")


def _images(figures: Sequence[Drawing | None]) -> list[dict[str, Any]]:
    return [{**image(figure), "alt": repr(figure)} for figure in figures if figure]


class Exercise(Card):
    """A blank exercise. A stored answer is marked afresh, and its board waits to be asked for."""

    def __init__(self, blank: Verdict) -> None:
        assert blank.question
        super().__init__(remembering.learners_file())
        self._blank = blank
        self._restore(blank.question)

    def _restore(self, question: Question) -> None:
        self._pose(question)
        if stored := self._kept.answer(self.question.key, self.question.digest):
            self._take(self._mark(stored), stored)
            if self._kept.is_drawn_over(self.question.key, self.question.digest):
                self._take(None)
        self._show(given=False)

    def _mark(self, text: str) -> Verdict:
        return as_told(super()._mark(text))

    def _stored(self) -> tuple[str | None, list[str]]:
        question = self.question
        return self._kept.answer(question.key, question.digest), self._kept.drawings(question.key)

    def _do(self, action: str, text: Any = "", index: int = 0, **_: Any) -> None:
        """Also take "refresh", which shows whatever a load or another notebook has stored."""
        if action == "refresh" and self._stored() not in (self._seen, (None, [])):
            self._restore(self.question)
        super()._do(action, text, index)

    def _show(self, error: str = "", **more: Any) -> None:
        self._seen = self._stored()
        super()._show(error, **more, stored=True)

    def _still_words(self) -> str:
        words = " ".join(filter(None, [self.question.prompt, self._how()]))
        match self.question.entry:
            case Buttons(_, labels) if not self.figure and max(map(len, labels)) > 12:
                return "\n".join([words, *labels])
            case Buttons(_, labels, False) if not self.figure:
                return f"{words[:-1]}: {in_a_list([*labels], 'or')}."
            case Buttons(_, labels) if not self.figure:
                return f"{words} {'; '.join(labels)}"
        return words

    def still(self) -> Drawing:
        figure = self.figure
        if isinstance(self.question.entry, MoveOn):
            figure = self.question.figure() or figure  # With its labels, for a reader to name.
        return captioned(f"Your turn. {self._still_words()}", figure)

    def still_bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        if self.figure:
            return super().still_bundle()
        return {"text/html": Verdict("unattempted", self._still_words())._repr_html_()}, {}

    def __repr__(self) -> str:
        return repr(self._blank)


class Marked(Card):
    """The verdict on `answer=`, which brings itself into view and offers the solution."""

    def __init__(self, verdict: Verdict) -> None:
        assert verdict.question
        super().__init__(AnswerFile(None))
        self._begin(verdict.question)
        self._problem = remembering.remember(verdict, verdict.answer)
        self.verdict = self._given = verdict
        self._tried = verdict.status in ("right", "wrong") and bool(verdict.solution)
        self.add_class("cgt-marked")
        self._show(given=True)

    def still_bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        html = self._given._repr_html_()
        if self._tried:  # It opens at a click, with no kernel.
            html += (
                '<details class="tex2jax_ignore mathjax_ignore"><summary>Worked solution</summary>'
                f"{self.question.solution_html()}</details>"
            )
        return {"text/html": html}, {}

    def __repr__(self) -> str:
        return repr(self._given)


def shown_for(verdict: Verdict) -> list[Any]:
    """Return what a notebook displays for a verdict on a question."""
    assert verdict.question
    sitting.posed[verdict.question.key] = verdict.question.digest
    is_hers = verdict.status == "unattempted" or answer_file.current().folder  # Or a solved twin's.
    if sitting.drawn_for == "" and is_hers:
        return [Verdict("unattempted", "This question opens once you have given your ID, above.")]
    verdict = as_told(verdict)
    blank = verdict.answer is ... or isinstance(verdict.answer, str)
    if verdict.status == "unattempted" and blank and not isinstance(verdict.question.entry, Code):
        return [Exercise(verdict)]
    return [Marked(verdict), *verdict.exhibits()]


Verdict.on_screen = shown_for
