"""Part 3b: Numbers, proved."""
