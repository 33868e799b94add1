"""A proof in progress: the cases that a claim must survive, and the answers given so far."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from cgtlib.core import ZERO, Move, Player, Position, searching
from cgtlib.matches.closing import Reason, Shape, parts, reason
from cgtlib.matches.opponents import moves_of

MOST_ANSWERS = 30
MOST_TRIES = 400  # Answers that one search for an ending looks at.


class Goal(NamedTuple):
    """`hero` wins when `first` starts."""

    hero: Player
    first: Player


@dataclass(frozen=True, eq=False)
class Case:
    """A position in which `hero` must find an answer, after her opponent's `opening` in `before`.

    With no opening, she starts. Once it is answered, either a `reason` closes it or cases with
    longer numbers follow. It needs no answer if it is the `same_as` a finished case.
    """

    number: tuple[int, ...]
    hero: Player
    before: Position
    opening: Move | None = None
    alike: int = 0  # How many other openings leave the same parts.
    answer: Move | None = None
    reason: Reason | None = None
    same_as: "Case | None" = None

    @cached_property
    def position(self) -> Position:
        return self.opening.to if self.opening else self.before

    @property
    def first(self) -> Player:
        return self.hero.opponent if self.opening else self.hero

    @property
    def key(self) -> Hashable:
        return parts(self.position, self.hero).key

    def holds(self, other: "Case") -> bool:
        """Return whether the other case is a later step of this one."""
        return other.number[: len(self.number)] == self.number


@dataclass(frozen=True, eq=False)
class Proof:
    """The cases `done` and those `left`, in the order of dealing. `after` gives the next proof.

    `known` holds positions that a player wins going second, by that player and what to cite.

    >>> from cgtlib import LEFT, RIGHT, game
    >>> proof = Proof.of(game("* + *"), [Goal(LEFT, RIGHT)])
    >>> proof.case.position, proof.case.alike
    (0 + ∗, 1)
    >>> proof.after(proof.moves()[0]).finished
    True
    """

    start: Position
    goals: tuple[Goal, ...]
    mirrored: bool  # Whether a second goal is the first with the players swapped, and is not dealt.
    known: Mapping[Hashable, tuple[Shape, ...]]
    done: tuple[Case, ...]
    left: tuple[Case, ...]
    previous: "Proof | None" = None

    @classmethod
    @searching()
    def of(
        cls,
        start: Position,
        goals: Sequence[Goal],
        known: Mapping[Any, tuple[Position, Player]] | None = None,
    ) -> "Proof":
        """Deal the first cases. No rule closes `start` itself, which is what is to be shown."""
        views = {(parts(start, hero).whole, hero is first) for hero, first in goals}
        mirrored = len(views) < len(goals)
        cases: list[Case] = []
        for hero, first in goals[: len(views)]:
            if hero is first:
                cases.append(Case((len(cases) + 1,), hero, start))
            else:
                cases += _deal(start, hero, moves_of(start, first), (), len(cases))
        facts = {cited: parts(g, hero).shapes for cited, (g, hero) in (known or {}).items()}
        return cls(start, tuple(goals), mirrored, facts, (), tuple(cases))

    @property
    def finished(self) -> bool:
        return not self.left

    @property
    def blank(self) -> "Proof":
        """The proof before any answer."""
        return self.previous.blank if self.previous else self

    @property
    def case(self) -> Case:
        """The case to be answered now."""
        return self.left[0]

    @property
    def answered(self) -> list[Case]:
        return [case for case in self.done if case.answer]

    def moves(self) -> list[Move]:
        return moves_of(self.case.position, self.case.hero)

    def is_settled(self, case: Case) -> bool:
        """Return whether a case that is done has no later step still open."""
        return self.finished or not case.holds(self.case)

    @cached_property
    def _settled(self) -> dict[Hashable, Case]:
        return {case.key: case for case in reversed(self.answered) if self.is_settled(case)}

    @cached_property
    def _proved(self) -> dict[Hashable, tuple[Shape, ...]]:
        return {
            case: parts(case.answer.to, case.hero).shapes
            for case in self.answered
            if case.answer and not case.reason and self.is_settled(case)
        }

    @searching()
    def after(self, answer: Move) -> "Proof":
        """Return the proof with this answer given. After a losing one it can never be finished."""
        case, hero = self.case, self.case.hero
        split, threats = parts(answer.to, hero), moves_of(answer.to, hero.opponent)
        why = reason(split.shapes, self._proved, self.known)
        # The parts that cancel are 0, so only the openings in the rest need answers.
        live = {move for part in split.rest for move in part.moves(hero.opponent)}
        dealt = (
            [] if why else _deal(answer.to, hero, [m for m in threats if m in live], case.number)
        )
        done = (*self.done, replace(case, answer=answer, reason=why))
        proof = replace(self, done=done, left=(*dealt, *self.left[1:]), previous=self)
        while proof.left and (same := proof._settled.get(proof.case.key)):
            done = (*proof.done, replace(proof.case, same_as=same))
            proof = replace(proof, done=done, left=proof.left[1:])
        return proof

    @cached_property
    def at_least(self) -> int:
        """The fewest answers that the whole proof could have: each new position needs one."""
        return len(self.answered) + len({case.key for case in self.left} - self._settled.keys())

    def endings(self, most: int) -> Iterator["Proof"]:
        """Yield ways to finish within `most` answers in all, each shorter than the last.

        The last is a shortest, unless the search was cut off by `MOST_TRIES`.
        """
        waiting = [self]
        for _ in range(MOST_TRIES):
            while waiting and waiting[-1].at_least > most:
                waiting.pop()
            if not waiting:
                return
            if (proof := waiting.pop()).finished:
                yield proof
                most = proof.at_least - 1
            else:
                waiting += reversed(proof._promising())

    @searching()
    def shortest(self, most: int = MOST_ANSWERS) -> "Proof | None":
        """Return the last of the `endings`, if there is any."""
        return [None, *self.endings(most)][-1]

    def _promising(self) -> list["Proof"]:
        """Return the proof after each different winning answer, those with least left first."""
        position, hero = self.case.position, self.case.hero
        found: dict[Hashable, Proof] = {}
        for answer in position.find_winning_moves(hero, ZERO):
            proof = self.after(answer)
            closes = proof.done[len(self.done)].reason
            found.setdefault(None if closes else parts(answer.to, hero).key, proof)
        return sorted(found.values(), key=lambda proof: sum(map(_weight, proof.left)))


def _weight(case: Case) -> int:
    """Guess how much work a case is, from the moves that are left in it."""
    shapes = parts(case.position, case.hero).shapes
    return int(2 ** sum(len(shape.mine) + len(shape.theirs) for shape in shapes))


def _deal(
    g: Position, hero: Player, openings: list[Move], under: tuple[int, ...], after: int = 0
) -> list[Case]:
    """Return a case for each opening, or one for all those that leave identical parts."""
    groups: dict[Hashable, list[Move]] = {}
    for move in openings:
        groups.setdefault(parts(move.to, hero).whole, []).append(move)
    return [
        Case((*under, n), hero, g, first, len(others))
        for n, (first, *others) in enumerate(groups.values(), after + 1)
    ]
