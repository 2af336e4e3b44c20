"""The main loop, the scene manager, audio and settings."""
