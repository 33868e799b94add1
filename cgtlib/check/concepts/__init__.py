"""What the exercises know of each topic: a record for each concept, and the common mistakes.

A topic's file has `CONCEPTS` and `TRAPS`, which `registry` gathers. `records` says what they hold.
"""
