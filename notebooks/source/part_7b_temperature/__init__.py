"""Part 7b: Temperature."""

METHODS = ("walls",)
TOPIC = "temperature"
