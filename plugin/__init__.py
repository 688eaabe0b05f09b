"""The desktop: the dock and its 3D view."""
