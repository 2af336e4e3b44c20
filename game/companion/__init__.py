"""Phones, and the DM's screen in a browser. None of it is imported until it is switched on."""
