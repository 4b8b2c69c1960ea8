"""What the app says of a frame."""
