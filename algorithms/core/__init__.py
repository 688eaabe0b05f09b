"""Arrays in, arrays out. Pixels are band-major throughout: shape (bands, pixels)."""
