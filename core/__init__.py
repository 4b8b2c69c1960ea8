"""The maths, the document and the command line. Nothing here imports Qt."""
