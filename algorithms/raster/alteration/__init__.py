"""Change between two images, from their files to its maps."""
