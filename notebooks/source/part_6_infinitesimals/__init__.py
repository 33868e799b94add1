"""Part 6: Infinitesimals."""

METHODS = ("ups",)
TOPIC = "infinitesimals"
