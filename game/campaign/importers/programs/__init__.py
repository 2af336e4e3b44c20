"""One reader for each program whose files are more than a stat block."""
