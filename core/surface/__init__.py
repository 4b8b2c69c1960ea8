"""J over two parameters: its levels, and where descent ends from each start."""
