"""Fitting models to images, and applying them."""
