"""Finished class maps: their legends, and making one from another."""
