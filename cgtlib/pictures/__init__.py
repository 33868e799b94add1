"""The drawing kit: sketches, grids, trees, number lines and thermographs."""
