"""The classifier of `auto`: experts on several views of a pixel, weighted on held-out ROIs."""
