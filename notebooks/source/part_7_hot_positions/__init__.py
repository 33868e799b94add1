"""Part 7: Hot positions."""

METHODS = ("stops",)
TOPIC = "hot positions"
