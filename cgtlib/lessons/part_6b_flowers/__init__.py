"""Part 6b: Flowers."""
