"""The 3D view: a vispy canvas, and one adapter for each thing drawn on it."""
