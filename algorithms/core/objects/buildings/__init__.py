"""From building pixels to outlines."""
