"""What a classifier sees of a pixel and its surroundings."""
