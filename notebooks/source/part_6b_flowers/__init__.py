"""Part 6b: Flowers."""

TOPIC = "flowers"
