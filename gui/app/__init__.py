"""The window as a whole, and how it starts. Importing this package loads no Qt."""
