"""Part 8: Multiplication."""
