"""Homebrew contests outside the rules: their files, the examples, and the search for a fair number."""
