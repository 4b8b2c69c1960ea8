"""Lessons, scenes and the presentation mode."""
