"""Part 5b: Splitting heaps."""

TOPIC = "splitting heaps"
