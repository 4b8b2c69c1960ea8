"""Runs a learner's own Python in another process, and tries each of its functions apart."""
