"""Part 6: Infinitesimals."""
