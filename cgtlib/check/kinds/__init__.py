"""The kinds of question, a file for each kind of answer."""
