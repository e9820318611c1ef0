"""The map with all that stands and flies on it, between the bars and the side panel."""
