"""Runs a function over the blocks of an image, on threads or a cluster."""
