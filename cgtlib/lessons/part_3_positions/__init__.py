"""Part 3: Positions."""
