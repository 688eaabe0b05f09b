"""ROIs and training rasters, and the pixels under them."""
