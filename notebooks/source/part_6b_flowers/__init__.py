"""Part 6b: Flowers."""

METHODS = ("weights",)
TOPIC = "flowers"
