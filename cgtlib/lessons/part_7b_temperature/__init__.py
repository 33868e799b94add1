"""Part 7b: Temperature."""
