"""Book notation, read and printed."""
