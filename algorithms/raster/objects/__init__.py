"""From the selected pixels of a raster to roads, buildings and shapes."""
