"""What the DM keeps from the table, and what one player is told alone."""
