"""What characters do besides playing the contest."""
