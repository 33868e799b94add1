"""A game in progress, and the computer that plays it. Nothing here has a user interface."""
