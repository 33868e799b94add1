"""The lessons' own Python, which lies beside their text, in the course's `source` folder."""

import re
from html import escape
from inspect import getsource

from cgtlib import definitions
from cgtlib.core.players import renamed
from cgtlib.files import shipped_folder

__path__ = [str(shipped_folder() / "source")]


class _Listing(str):
    def _repr_html_(self) -> str:
        names = ", ".join(re.findall(r"^def (\w+)", self, re.MULTILINE))
        return (
            f'<details class="tex2jax_ignore mathjax_ignore"><summary>In Python: {names}, from '
            f"<code>cgtlib/definitions.py</code></summary><pre>{escape(self)}</pre></details>"
        )

    __repr__ = str.__str__


def definition(*names: str) -> str:
    """Return these functions of `definitions.py`, which a notebook shows in a closed box.

    >>> definition("right_stop")
    def right_stop(g: Game) -> Fraction:
        return -left_stop(negative(g))
    """
    code = "\n\n".join(getsource(getattr(definitions, name)) for name in names)
    return _Listing(renamed(code).strip())
