"""GDAL: the image, the block engine, ROI sampling and the writers. No QGIS or Qt."""
