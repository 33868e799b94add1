"""One folder a game: `rules.py` says how it is played, and `picture.py` draws it."""
