"""Readings, the scene and the previous command become a frame."""
