"""Shared by the tests: generated scenes, reference implementations, and QGIS helpers."""
