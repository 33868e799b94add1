"""Part 3: Positions."""

METHODS = ("forms",)
TOPIC = "positions"
