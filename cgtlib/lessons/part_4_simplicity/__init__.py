"""Part 4: The simplicity rule."""
