"""Part 2: Fractions of a move."""

TOPIC = "fractions"
