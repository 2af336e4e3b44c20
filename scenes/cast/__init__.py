"""One rig for drawing anybody: a jointed figure, a seated half of it, and a face."""
