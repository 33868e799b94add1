"""The games of the manual's page, as it defines them."""

import doctest
import re
from pathlib import Path

PAGE = (Path(__file__).parents[3] / "docs" / "your-own-game.md").read_text("utf-8")
CODE = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
GAMES = {"__name__": "manual"}
for example in doctest.DocTestParser().get_examples(CODE):
    if not example.want:
        exec(example.source, GAMES)

EXAMPLES = [
    GAMES["uneven"](3),
    GAMES["kayles"](3),
    GAMES["wythoff"]((1, 2)),
    GAMES["chomp"]((3, 2)),
    GAMES["cutcake"]((2, 2)),
    GAMES["konane"](("xo.o.", "o....")),
    GAMES["fields"]("o...."),
]
EXEMPT = {
    "reads_back": "Text does not say which rule it belongs to.",
    "pickles": "Only a rule at the top level of a module pickles.",
}
