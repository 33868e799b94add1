"""Part 5: Nimbers."""
