"""The recipe of `auto`: a pixel's spectrum, and its surroundings at several scales."""
