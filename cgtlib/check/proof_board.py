"""The board on which a proof is played. The proof itself is a `Proof`."""

from collections.abc import Callable
from typing import Any

from cgtlib.check import proof_words as words
from cgtlib.check.wording import is_written
from cgtlib.core import Move, Player, Position, searching
from cgtlib.matches.match import Match
from cgtlib.matches.opponents import wins
from cgtlib.matches.proof import MOST_ANSWERS, Case, Proof
from cgtlib.pictures.positions import position
from cgtlib.pictures.render import Drawing
from cgtlib.widgets.screen import (
    Screen,
    Still,
    clickable,
    front_end,
    image,
    notice,
    pieces,
    reporting,
)


class ProofBoard(Still, Screen):
    """Deals the cases one by one, and hands `submit` the answers so far whenever they change.

    It is in one of four phases. A case is "open"; or an answer has just "closed" it; or a bad
    answer is being played out, and is "losing"; or the claim is "proved".
    """

    _esm = front_end("proof.js")

    def __init__(self, proof: Proof, claim: str, aim: str, submit: Callable[[str], None]) -> None:
        super().__init__()
        self.proof, self.claim, self.aim, self._submit = proof, claim, aim, submit
        self.detour: Match | None = None  # The game that follows a bad answer.
        self.closed: Case | None = None  # The case whose ending is on the board.
        self._missed: Case | None = None  # The last case to get a bad answer. It offers a hint.
        self._slip = ""  # That bad answer, in words.
        self._given_up: Proof | None = None  # What Start again put away, and Undo brings back.
        self.figure: Drawing | None = None
        self._moves: list[Move] = []
        self._thumbnails: dict[Case, dict[str, Any]] = {}
        with reporting(self._fail):
            self._redraw()

    @property
    def phase(self) -> str:
        if self.proof.finished:
            return "proved"
        return "losing" if self.detour else "closed" if self.closed else "open"

    def act(self, action: str, **details: Any) -> None:
        """Do what a button or a click asks for, and show the result."""
        with reporting(self._fail):
            if not self.is_current(details):
                return
            before, note = self.proof, ""
            if action == "move" and self.detour:
                self.detour.play(self._moves[details["index"]].label)
            elif action == "move":
                note = self._answer(self._moves[details["index"]])
            elif action != "advise":
                if action == "undo" and not self.detour:
                    self.proof = self.proof.previous or self._given_up or self.proof
                elif action == "restart" and self.proof.previous:
                    self.proof, self._given_up = self.proof.blank, self.proof
                self.detour = self.closed = None
            stays = action == "advise" or (note and self.proof is before)
            self._redraw(note, animate=not stays, hint=action == "advise")
            if self.proof is not before:
                self._submit(words.transcript(self.proof) or "...")

    @searching()
    def _answer(self, move: Move) -> str:
        """Take an answer to the present case, and return what there is to say of it."""
        before, case = self.proof, self.proof.case
        if not wins(move, case.hero):
            self._missed, self._slip = case, words.act(case.position, move)
            self.detour = Match(move.to, side=case.hero, first=case.hero.opponent)
            return ""
        after = before.after(move)
        done = after.done[len(before.done)]
        if done.reason:
            self.proof, self.closed = after, done
            return ""
        if (ending := after.shortest()) is None:
            self._missed = case
            return (
                f"That answer wins, but proving it would take the proof past {MOST_ANSWERS} "
                "answers. Look for one that leaves less to play, or parts that cancel."
            )
        self.proof, best = after, before.shortest() or ending
        note = f"A good answer, but the game is not over yet. {words.why(done)}"
        if (extra := ending.at_least - best.at_least) > 0:
            saved = f"{extra} answer{'s' * (extra > 1)}"
            note += f" Another move could save you {saved}: carry on, or undo and look for it."
        return note

    @searching()
    def _redraw(self, note: str = "", animate: bool = False, hint: bool = False) -> None:
        proof, phase, detour = self.proof, self.phase, self.detour
        self._moves, made = [], None
        if proof.finished and not self.closed:
            shown, hero, status, caption = proof.start, proof.goals[0].hero, "Proved", ""
        elif closed := self.closed:
            assert closed.answer
            shown, hero, caption = closed.answer.to, closed.hero, words.answer(closed)
            status = "Proved" if proof.finished else f"Case {words.number(closed)} is closed"
        elif detour:
            shown, hero, status = detour.position, detour.side, detour.status
            self._moves, last = detour.moves(), detour.history[-1]
            made = last.before, last.move
            caption = f"{last.player} finds a reply: {words.act(*made)}."
            if len(detour.history) == 1:
                caption = f"Your answer was to {self._slip}. {caption}"
            note = "Can you still win? Play on and see, or try the case again."
            if detour.winner:
                note = f"So that answer loses. Case {words.number(proof.case)} needs another."
        else:
            case = proof.case
            shown, hero, self._moves = case.position, case.hero, proof.moves()
            made = (case.before, case.opening) if case.opening else None
            status = f"Case {words.number(case)}: your move, {hero}"
            caption = words.opening(case) or f"{hero} starts. Find a move that wins."
        helps = phase == "open" and proof.case is self._missed
        advice = self._advice() if hint and helps else None
        lit = (hero, advice.label) if advice else None
        self.figure = position(shown, start=proof.start, hint=lit)
        self.show(
            **clickable(self.figure, hero, self._moves),
            image=image(self.figure),
            alt=repr(self.figure) + ".",
            lead=self._lead(hero.opponent, *made) if made else None,
            animate=animate,
            claim=self.claim,
            aim=self.aim,
            phase=phase,
            lost=bool(detour and detour.winner),
            status=status,
            hero=hero.name.title(),
            caption=caption,
            note=f"Try this: {words.act(shown, advice)}." if advice else note,
            helps=helps,
            hint=self._moves.index(advice) if advice else None,
            shortest=proof.finished and not proof.blank.shortest(proof.at_least - 1),
            undo=bool(proof.previous or detour or self._given_up),
            lines=self._lines(),
        )

    def _advice(self) -> Move | None:
        """Return the present case's answer in a shortest way to finish."""
        ending = self.proof.shortest()
        return ending.done[len(self.proof.done)].answer if ending else None

    def _lead(self, player: Player, before: Position, move: Move) -> dict[str, Any]:
        """Return the picture in which the opponent has just moved, and her move there."""
        faced = position(before, start=self.proof.start)
        made = [mark for mark in faced.marks if (mark.player, mark.label) == (player, move.label)]
        return {"image": image(faced), "move": pieces(made[0]) if made else {}}

    def _lines(self) -> list[dict[str, Any]]:
        """Return the proof as far as it is written, and the cases that are left."""
        proof, lines = self.proof, list[dict[str, Any]]()
        for goal in proof.goals:
            lines.append({"state": "goal", "text": words.heading(proof, goal)})
            for case in words.cases_of(proof, goal):
                if case in proof.done:
                    state = "done" if proof.is_settled(case) else "begun"
                    text = f"{words.opening(case)} {words.answer(case)}"
                else:
                    state = "now" if case is proof.case and not self.closed else "left"
                    text = words.opening(case) or f"{case.hero} needs a winning move."
                line = {"state": state, "number": words.number(case), "text": text.strip()}
                lines.append(line | {"image": self._thumbnail(case)})
        return lines

    def _thumbnail(self, case: Case) -> dict[str, Any] | None:
        """Return a picture of what a case's answer left, unless notation says it as well."""
        if case.answer and case not in self._thumbnails and not is_written(self.proof.start):
            self._thumbnails[case] = image(position(case.answer.to, start=self.proof.start))
        return self._thumbnails.get(case)

    def _fail(self, message: str) -> None:
        self._moves = []
        self.show(**self.view | {"moves": [], "animate": False, "undo": True, "error": message})

    def still(self) -> Drawing:
        return self.figure or notice(self.view["error"])

    def __repr__(self) -> str:
        return f"A proof that {self.claim}. {self.view.get('status', '')}."
