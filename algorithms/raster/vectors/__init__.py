"""Vector layers as plain values, whoever reads them, and work on their geometries."""
