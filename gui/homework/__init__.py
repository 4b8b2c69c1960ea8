"""A learner's own code and what it printed: the editor, and the verdicts on both."""
