"""A worked solution for any question, computed by the method that the course teaches for it.

`worth` finds values, and `winning`, `play` and `points` find winners and moves. `examples` searches
for a position. The working of a function, such as the mean, is in its record in `concepts`.
"""
