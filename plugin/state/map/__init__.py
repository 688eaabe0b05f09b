"""What the panel shows on the map canvas."""
