"""Part 7b: Temperature."""

TOPIC = "temperature"
