"""Part 1: Hackenbush."""

TOPIC = "Hackenbush"
