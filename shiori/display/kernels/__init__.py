"""Kernels that turn a world's blocks into quads. `filling` is the way in, and `quads` the bottom."""
