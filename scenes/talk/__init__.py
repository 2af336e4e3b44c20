"""What NPCs say at a table."""
