"""The window: panels render a frame and ask for edits."""
