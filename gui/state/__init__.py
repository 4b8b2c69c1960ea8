"""The open document, and all else that outlives a rebuilt window."""
