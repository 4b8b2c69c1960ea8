"""All that the user chose, the edits to it, and the frame that is shown of it."""
