"""The kinds of question, a file each: the public check, and the `Question` that it makes."""
