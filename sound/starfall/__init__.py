"""Starfall's music, a tune in each module."""
