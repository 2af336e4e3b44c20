"""Each contest's own picture."""
