"""Games to play: each file is one set of rules."""
