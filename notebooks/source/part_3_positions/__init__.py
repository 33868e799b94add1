"""Part 3: Positions."""

TOPIC = "positions"
