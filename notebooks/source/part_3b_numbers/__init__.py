"""Part 3b: Numbers, proved."""

TOPIC = "simplifying"
