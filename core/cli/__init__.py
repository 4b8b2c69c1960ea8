"""The command line. `fit` and `check` never import Qt."""
