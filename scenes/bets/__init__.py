"""Bets on somebody else's play."""
