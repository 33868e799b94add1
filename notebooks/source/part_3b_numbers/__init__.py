"""Part 3b: Numbers, proved."""

METHODS = ("simplifying",)
TOPIC = "simplifying"
