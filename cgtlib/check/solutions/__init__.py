"""A worked solution for any question, computed by the method that the course teaches for it.

`worth` finds values, `winning` and `play` find winners and moves, and `quantities` works out the
course's functions. `kinds` puts them together for each kind of question.
"""
