"""The colours, dashes and type that every figure shares."""

from cgtlib.core import LEFT, RIGHT, Outcome

BLUE, RED, GREEN = "#1747a6", "#d63a2f", "#3aa35a"  # Dark, middling and light when printed grey.
INK, GREY, FAINT, PAPER, GOLD = "#22252a", "#666c75", "#d9dce1", "#ffffff", "#ffc933"
PALE_GOLD, COUNTER = "#fff3cf", "#b4e0c1"
COLOUR = {LEFT: BLUE, RIGHT: RED}
TINT = {LEFT: "#dfe9fb", RIGHT: "#fde6e2"}
DASHES = {LEFT: None, RIGHT: (0.1, 0.1)}  # So that colour is never the only cue.
OUTCOME_COLOUR = {
    Outcome.POSITIVE: BLUE,
    Outcome.NEGATIVE: RED,
    Outcome.ZERO: GREY,
    Outcome.FUZZY: GREEN,
}
OUTCOME_TINT = {
    Outcome.POSITIVE: TINT[LEFT],
    Outcome.NEGATIVE: TINT[RIGHT],
    Outcome.ZERO: "#eceef1",
    Outcome.FUZZY: "#d5efdc",
}
OUTCOME_SIGN = {Outcome.POSITIVE: "+", Outcome.NEGATIVE: "−", Outcome.ZERO: "0", Outcome.FUZZY: "‖"}

THINNEST = 0.3  # Points. No line is painted finer.
FONT = ["DejaVu Sans", "STIXGeneral"]  # The second has ⧾ and ⧿. Both come with matplotlib.
