"""Part 5: Nimbers."""

METHODS = ("nimbers",)
TOPIC = "nimbers"
