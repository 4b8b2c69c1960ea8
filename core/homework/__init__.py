"""Checks what a learner's own code printed."""
