"""Part 1: Hackenbush."""
