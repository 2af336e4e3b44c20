"""Inventing a contest: the patterns, the editor, and what can be done with the result."""
