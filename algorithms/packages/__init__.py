"""Installs optional packages into a private folder. Needs neither QGIS nor GDAL."""
