"""Contests that a DM writes: data, read by `reading`, and played by the one `interpreter`."""
