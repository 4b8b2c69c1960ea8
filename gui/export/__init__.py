"""Pictures, animations and steps, written to files or the clipboard."""
