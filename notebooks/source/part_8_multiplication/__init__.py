"""Part 8: Multiplication."""

TOPIC = "products"
