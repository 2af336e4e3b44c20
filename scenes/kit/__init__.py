"""Theme, text, drawing and widgets, shared by every screen."""
