"""Part 4: The simplicity rule."""

METHODS = ("simplicity",)
TOPIC = "numbers"
