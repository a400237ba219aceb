"""Runs that can be repeated: who holds the keys, the file that keeps them, and moving about in time."""
