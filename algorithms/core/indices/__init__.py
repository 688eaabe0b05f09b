"""Spectral indices, and the bands that they are made of."""
