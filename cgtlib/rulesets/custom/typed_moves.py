"""Moves of a `@ruleset` game as people type them: by the state that is left."""

import re
from collections.abc import Hashable, Sequence

from cgtlib.core.phrases import unquoted
from cgtlib.rulesets.custom.slips import written


def means_states(text: str, states: Sequence[Hashable], name: str) -> bool:
    """Return whether text gives these states of the rule `name`: one, or the parts of a sum.

    >>> means_states("1 2", [(1, 2)], "queen"), means_states("pins(3) + 1", [3, 1], "pins")
    (True, True)
    """
    parts = [text] if len(states) == 1 else text.split("+")
    return len(parts) == len(states) and all(
        _means_state(part, state, name) for part, state in zip(parts, states, strict=True)
    )


def _means_state(text: str, state: Hashable, name: str) -> bool:
    text = re.sub(r"(?i)^\s*(move\s+)?(to|leave)\s+", "", text).strip()
    call = re.fullmatch(rf"(?s){re.escape(name)}\s*\((.*)\)", unquoted(text))
    text = call[1] if call else text
    if isinstance(state, str):
        return state in (text, unquoted(text)) or text in (repr(state), f'"{state}"')
    typed, own = _items(text), _items(written(state))
    if isinstance(state, frozenset) and not any(isinstance(x, tuple | frozenset) for x in state):
        return sorted(typed) == sorted(own) and bool(text)
    return typed == own and bool(text)


def _items(text: str) -> list[str]:
    """Return the numbers and words of a state, without the punctuation that Python needs."""
    text = text.replace("−", "-").replace("Ellipsis", "...").replace("frozenset", "")
    return re.findall(r"""->|(?:(?!->)[^\s,()\[\]{}'"“”‘’])+""", text)
