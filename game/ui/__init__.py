"""The pygame loop, scenes, drawing and input."""
