"""The simulation's inner loops: Python that Numba compiles. They allocate nothing and keep all state in `State`."""
