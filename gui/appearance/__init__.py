"""Colours, fonts and language."""
