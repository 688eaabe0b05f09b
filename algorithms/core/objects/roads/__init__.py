"""From road pixels to a network of centre lines. Lengths are in cells of a `Coverage`."""
