"""Part 5: Nimbers."""

TOPIC = "nimbers"
