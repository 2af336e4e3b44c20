"""What the games are. Pure: no window, physics, clock, files or global randomness."""
