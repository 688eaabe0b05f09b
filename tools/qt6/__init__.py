"""Stands in for QGIS 4, which conda-forge lacks, with the PyQt6 that it is built on."""
