"""An image's pixels in the 3D feature space, and selections of them on the map."""
