"""Part 9: Go."""

TOPIC = "Go"
