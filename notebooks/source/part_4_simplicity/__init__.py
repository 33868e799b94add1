"""Part 4: The simplicity rule."""

TOPIC = "numbers"
