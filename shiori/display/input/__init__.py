"""Keyboards and controllers into each frame's keys."""
