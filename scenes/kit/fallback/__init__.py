"""Lettering that our own faces lack, from the computer's fonts. Only `notice` is imported at launch."""
