"""Part 2: Fractions of a move."""

METHODS = ("values",)
TOPIC = "fractions"
