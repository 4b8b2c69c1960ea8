"""The settings at the left and the transport at the bottom."""
