"""The one screen that hosts any contest."""
