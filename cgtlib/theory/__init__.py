"""The theory, as free functions: one topic a file."""
