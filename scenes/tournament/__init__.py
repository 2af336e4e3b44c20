"""Setting up and running a tournament or a festival."""
