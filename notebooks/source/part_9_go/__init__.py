"""Part 9: Go."""

METHODS = ("chilling",)
TOPIC = "Go"
