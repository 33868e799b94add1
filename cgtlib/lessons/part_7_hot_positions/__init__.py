"""Part 7: Hot positions."""
