"""How characters look, as data."""
