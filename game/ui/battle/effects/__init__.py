"""What shows on the map while an event plays. It is drawn from what the viewer was told."""
