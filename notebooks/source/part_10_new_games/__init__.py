"""Part 10: New games."""

TOPIC = "new games"
