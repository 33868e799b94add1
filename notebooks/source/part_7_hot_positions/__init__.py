"""Part 7: Hot positions."""

TOPIC = "hot positions"
