"""Part 6: Infinitesimals."""

TOPIC = "infinitesimals"
