"""Satellite downloads: from their metadata and band files to one raster of reflectance."""
