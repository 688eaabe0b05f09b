"""Change between two images, with no labels."""
