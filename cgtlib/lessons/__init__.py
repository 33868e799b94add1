"""One folder a lesson: its figures, its traps and its practice questions."""
