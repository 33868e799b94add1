"""Finding what is known of a function, and the trap that recognises a wrong answer."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from inspect import unwrap

from cgtlib.check.concepts import (
    forms,
    impartial,
    infinitesimals,
    numbers,
    scoring,
    stalks,
    stops,
    temperature,
)
from cgtlib.check.concepts.records import Attempt as Attempt
from cgtlib.check.concepts.records import Concept, Given, Scope
from cgtlib.check.concepts.records import Trap as Trap
from cgtlib.core import Position, TooLarge, searching

log = logging.getLogger("cgtlib.check")  # Errors that a verdict hides. The tests fail on any.

# The first that fits is used, so `scoring`, which is about few positions, leads.
CONCEPTS: list[Concept] = [
    concept
    for topic in (scoring, forms, numbers, impartial, infinitesimals, stops, temperature)
    for concept in topic.CONCEPTS
]
TRAPS = [
    *(
        scope
        for topic in (stalks, forms, numbers, impartial, infinitesimals, stops)
        for scope in topic.TRAPS
    ),
    *forms.LAST_TRAPS,
]
_traps: dict[tuple[str, str], Scope] = {}  # Instructors' traps. A cell run again replaces its own.


def trap(*kinds: str) -> Callable[[Trap], Trap]:
    """Sign up a function that names one mistake in answers to these checks, or returns None."""

    def sign_up(spot: Trap) -> Trap:
        _traps[spot.__module__, spot.__name__] = Scope(spot, kinds)
        return spot

    return sign_up


def concept_of(f: object, given: Given = ()) -> Concept:
    """Return the record of a function, or of the one that it `functools.wraps`, or a blank one.

    >>> from cgtlib import mex
    >>> concept_of(mex).called, concept_of(divmod).called
    ('the mex', 'the answer')
    """
    g = given[0] if given else None
    for concept in CONCEPTS:
        fits = concept.of is None or (isinstance(g, Position) and concept.of(g))
        if fits and _unwrapped(concept.about) == _unwrapped(f):
            return concept
    return Concept(f)


def _unwrapped(f: object) -> object:
    return unwrap(f) if callable(f) else f


def diagnose(attempt: Attempt, own: Iterable[Trap] = ()) -> tuple[str, str] | None:
    """Return the name and the words of the first trap that recognises this mistake.

    The question's `own` traps are asked first, then an instructor's, then the course's.
    """
    about, here = attempt.about, (attempt.kind,)
    concept = concept_of(about, attempt.given)
    topic = about if isinstance(about, str) else getattr(about, "__name__", "")
    attempt = attempt._replace(about=concept.about, topic=attempt.topic or topic)
    scopes = [Scope(spot, here) for spot in own] + [*_traps.values()]
    scopes += [
        Scope(spot, here) for spot in concept.traps if attempt.kind in ("number", "function")
    ]
    with suppress(TooLarge), searching():  # The traps share one budget.
        for scope in scopes + TRAPS:
            name = getattr(scope.trap, "__name__", "trap")
            try:
                if scope.covers(attempt) and (words := scope.trap(attempt)):
                    return name, words
            except TooLarge:
                raise
            except Exception:  # A broken trap must not cost the learner her verdict.
                log.debug("The trap %s raised.", name, exc_info=True)
    return None
