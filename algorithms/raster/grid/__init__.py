"""Pixel grids, their place on the ground, and shapes on them."""
