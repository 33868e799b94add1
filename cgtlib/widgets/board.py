"""`play`: one board for every ruleset and every sum. The game itself is a `Match`."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Move,
    Player,
    brief,
    parts_of,
    player_named,
    searching,
)
from cgtlib.matches import commentary
from cgtlib.matches.match import Match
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

Values = bool | Literal["temperature"] | None


@dataclass
class Options:
    """What a board lets its players see and change, as `play` describes."""

    values: Values = False
    hidden: bool = False
    locked: bool = False
    caption: str = ""
    ending: str | dict[Player, str] = ""  # For any game, or by the winner for the game as set up.


class Board(Still, Screen):
    """A picture to play on. Every click arrives as a call of `act`, which tests can make too."""

    _esm = front_end("board.js")

    def __init__(self, match: Match, options: Options) -> None:
        super().__init__()
        self._seat(match, options)
        with reporting(self._fail):
            self._redraw()

    def _seat(self, match: Match, options: Options) -> None:
        self.match, self.options = match, options
        self._set_up = match.seating  # The learner may choose another.
        self.revealed = not options.hidden
        self.showing_values = bool(options.values) and self._helps
        self.figure: Drawing | None = None
        self.error = ""
        self._computer = "perfect" if match.opponent == "human" else match.opponent
        self._moves: list[Move] = []
        self._abandoned: deque[Match] = deque(maxlen=20)  # Games that Undo can bring back.

    def take_over(self, other: "Board") -> None:
        """Show a new board here instead, and close it. If the game is the same, play goes on."""
        if other is self:
            return
        if games := self._carried_to(other):
            was, revealed, showing_values = self.options, self.revealed, self.showing_values
            self._seat(other.match, other.options)
            *abandoned, self.match = games
            self._abandoned.extend(abandoned)
            if replace(other.options, caption=was.caption, ending=was.ending) == was:
                self.revealed, self.showing_values = revealed, showing_values
            with reporting(self._fail):
                self._redraw()
        else:
            self._seat(other.match, other.options)
            self.figure, self.error, self._moves = other.figure, other.error, other._moves
            self.show(**other.view)
        other.close()

    def _carried_to(self, other: "Board") -> list[Match]:
        """Return the games so far as played on `other`, or none if its game is another."""
        begun = self._can_undo or self.match.history or self.match.seating != self._set_up
        if begun and other._set_up == self._set_up and not other.match.history:
            with suppress(CgtError):
                return [match.carried_to(other.match) for match in [*self._abandoned, self.match]]
        return []

    @property
    def _helps(self) -> bool:
        return self.revealed and not self.options.locked

    def act(self, action: str, **details: Any) -> None:
        """Do what a button or a click asks for, and show the result."""
        with reporting(self._fail):
            if not self.is_current(details):
                return
            match, helps = self.match, self._helps
            if action == "move":
                match.play(self._moves[details["index"]].label, reply=False)
            elif action == "undo" and self._abandoned and not match.can_undo:
                self.match = self._abandoned.pop()
            elif action == "undo":
                match.undo()
            elif action == "restart":
                self._abandon()
                match.restart(reply=False)
            elif action == "choose" and not self.options.locked:
                self._choose(**details)
            elif action == "values" and helps and self.options.values is not None:
                self.showing_values = not self.showing_values
            elif action == "reveal" and self.options.hidden:
                self.revealed = not self.revealed
                self.showing_values = self._helps and self.options.values is not None
            elif action == "rewind" and helps and (slip := match.slip()) is not None:
                mistake = match.history[slip].move
                del match.history[slip:]
                return self._redraw(hint=True, mistake=mistake)
            elif action == "replay" and details["index"] < len(match.history):
                return self._replay(details["index"])
            if action in ("move", "restart", "choose", "reply") and self.match.waiting:
                self._let_computer_move()
            else:
                self._redraw(hint=helps and action == "hint")

    def _abandon(self) -> None:
        if self.match.can_undo:
            self._abandoned.append(copy(self.match))
            self._abandoned[-1].history = list(self.match.history)

    @property
    def _can_undo(self) -> bool:
        return self.match.can_undo or bool(self._abandoned)

    def _choose(self, side: str | None = None, first: str | None = None) -> None:
        """Start again with another side ("both" for two people) or another first player."""
        old = self.match
        opponent = old.opponent if side is None else "human" if side == "both" else self._computer
        learner = old.side if side in (None, "both") else str(side)
        starter = learner if opponent == "mirror" else first or old.first
        new = Match(
            old.start,
            side=learner,
            first=starter,
            opponent=opponent,
            reply=False,
            patient=old.patient,
        )
        if new.seating != old.seating:
            self._abandon()
            self.match = new

    def _replay(self, index: int) -> None:
        """Show a move of the finished game, lit up in the position in which it was made."""
        player, move, before, _ = self.match.history[index]
        figure = position(before, start=self.match.start, hint=(player, move.label))
        shown = {"image": image(figure), "alt": f"{figure!r}.", "replayed": index}
        said = {"status": commentary.replayed(self.match, index), "turn": str(player)}
        self.show(**self.view | shown | said | {"patches": [], "total": "", "theirs": []})

    def _let_computer_move(self) -> None:
        """Show the picture that the computer faces, then its move there, then the result."""
        self._redraw(thinking=True)
        faced = self.figure
        assert faced is not None
        self.match.reply()
        player, move, *_ = self.match.history[-1]
        made = [m for m in faced.marks if (m.player, m.label) == (player, move.label)]
        self._redraw(reply=pieces(made[0]) if made else {})

    @searching()
    def _redraw(self, hint: bool = False, mistake: Move | None = None, **extra: Any) -> None:
        match, hot = self.match, self.options.values == "temperature"
        self.error, self._moves = "", []
        words = commentary.under_part if len(parts_of(match.start)) > 1 else commentary.worth
        steps = commentary.IN_PASSING if extra else commentary.VALUING
        choice = match.advice() if hint and match.winner is None and not match.waiting else None
        advice = choice.move if choice else None
        self.figure = figure = position(
            match.position,
            start=match.start,
            values=self.showing_values and partial(words, hot=hot, steps=steps),
            hint=(match.turn, advice.label) if advice else None,
        )
        self._moves = [] if match.waiting else match.moves()
        note, slipped = (commentary.hinted(match, choice), False) if choice else self._note()
        if mistake:
            note = f"The move that lost, marked ✕: {mistake}. {note}"
            extra["mistake"] = [move.label for move in self._moves].index(mistake.label)
        self.show(
            **self._state(),
            **(self._values(figure, hot, steps) if self.showing_values else {}),
            **extra,
            **clickable(figure, match.turn, self._moves),
            hint=self._moves.index(advice) if advice else None,
            note=note,
            slipped=slipped,
        )

    def _note(self) -> tuple[str, bool]:
        """Return the line under the picture, and whether there is a mistake to go back to."""
        match = self.match
        ending = self._ending(match.winner) if match.winner else ""
        if match.winner is None or not self._helps:
            return ending or commentary.last_moves(match), False
        slipped = match.is_human(match.turn) and match.slip() is not None
        return f"{ending}\n{commentary.review(match)}".strip(), slipped

    def _ending(self, winner: Player) -> str:
        """Return the last word. What is said of a win or a loss holds for one side and starter."""
        ending = self.options.ending
        if isinstance(ending, str):
            return ending
        return ending.get(winner, "") if self.match.seating == self._set_up else ""

    def _values(self, figure: Drawing, hot: bool, steps: int) -> dict[str, Any]:
        g = self.match.position
        marks = figure.marks
        patches = [
            {
                "badge": badge,
                "legend": legend,
                "pieces": list(dict.fromkeys(m.target for m in marks if m.label in labels)),
            }
            for badge, legend, labels in commentary.patches(g, hot, steps)
        ]
        total = commentary.worth(g, hot, steps) if len(parts_of(g)) > 1 else ""
        return {"total": total, "patches": patches}

    def _state(self) -> dict[str, Any]:
        """Return what can be shown without any search, and so even after an error."""
        match, options = self.match, self.options
        return {
            "image": image(self.figure) if self.figure else None,
            "alt": repr(self),
            "caption": options.caption,
            "status": match.status,
            "players": [str(LEFT), str(RIGHT)],
            "turn": str(match.turn),
            "winner": str(match.winner or ""),
            "level": match.score == 0,
            "played": len(match.history),
            "waiting": match.waiting,
            "side": "both" if match.opponent == "human" else str(match.side),
            "first": str(match.first),
            "opponent": match.opponent,
            "locked": options.locked,
            "undo": self._can_undo,
            "helps": self._helps,
            "values": None if options.values is None else self.showing_values,
            "revealed": self.revealed if options.hidden else None,
        }

    def _fail(self, message: str) -> None:
        self.error, self._moves = message, []
        try:
            state = self._state()
        except Exception:  # A learner's rule may raise again on merely being asked for a move.
            state = self.view | {"undo": self._can_undo, "thinking": False, "reply": None}
        self.show(**state | {"moves": [], "error": message})

    def still(self) -> Drawing:
        return self.figure or notice(self.error)

    def __repr__(self) -> str:
        said = self.error or self.match.status
        return f"A board for {brief(self.match.position, limit=200)}. {said}"


def play(
    g: GameLike,
    *,
    side: Player | str = LEFT,
    first: Player | str | None = None,
    opponent: str = "perfect",
    values: Values = False,
    hidden: bool = False,
    locked: bool = False,
    caption: str = "",
    ending: str | Mapping[Player, str] | Mapping[str, str] = "",
) -> Board:
    """Return a board on which to play any position, or any sum, by clicking its picture.

    You play `side`, and start unless `first` says otherwise. The `opponent` is "perfect",
    "mirror" (copies you, in a position beside its negative), "hottest" (always moves in the
    hottest part) or "human" (a second person). While a position is too large to solve in a second
    or so, the computer plays by judgement and says so. On a `locked` board it takes its time.

    `values` is False to keep each part's value behind a button, True to show it, "temperature"
    to show temperatures too, or None for no button. `hidden` holds back values and hints until
    Reveal is pressed. `locked` fixes the sides and the starter, and gives no help. `caption` is
    shown above the picture, and `ending` below it once the game is over. A dict gives an ending
    for each winner, and is shown only if you kept the side and the starter that it was written for.

    >>> board = play("*", side="Ruby")
    >>> board
    A board for ∗. Your move, Ruby.
    >>> board.act("move", index=0)
    >>> board
    A board for 0. Lazuli has no move. You win!
    """
    if not (values is None or isinstance(values, bool) or values == "temperature"):
        raise CgtError(f'values is True, False, "temperature" or None, not {values!r}.')
    match = Match(g, side=side, first=first, opponent=opponent, reply=False, patient=locked)
    last_word = (
        {player_named(winner): str(words) for winner, words in ending.items()}
        if isinstance(ending, Mapping)
        else str(ending)
    )
    return Board(match, Options(values, hidden, locked, str(caption), last_word))
