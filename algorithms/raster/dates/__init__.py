"""Rasters of many dates, and their composites."""
