"""Learning a contest from the screen, and finding one's feet on a first launch."""
