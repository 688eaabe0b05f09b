"""The large scene: six Landsat bands of Chiapas, mirrored outwards, with noise."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import gdal

from ..tools.environment import CACHE
from ..tools.host import DATA

SIDE = 7000
ROIS = DATA / "chiapas/training_data.shp"
LABELS = {"TRAINING": ROIS, "FIELD": "class"}

gdal.UseExceptions()


def large_scene(side: int = SIDE) -> Path:
    """Int16, tiled, uncompressed, with nodata set. The first tile, under the ROIs, is unchanged."""
    path = CACHE / "bench" / f"chiapas-{side}.tif"
    if path.exists():
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    source = gdal.Open(str(DATA / "chiapas/1999.gtif"))
    tile = source.ReadAsArray()[:6]
    height, width = tile.shape[1:]
    values = np.pad(tile, ((0, 0), (0, side - height), (0, side - width)), "symmetric")
    values += np.random.default_rng(0).integers(-20, 21, values.shape, dtype=np.int16)
    values[:, :height, :width] = tile
    partial = path.with_suffix(".partial")
    driver = gdal.GetDriverByName("GTiff")
    with driver.Create(str(partial), side, side, 6, gdal.GDT_Int16, ["TILED=YES"]) as scene:
        scene.SetGeoTransform(source.GetGeoTransform())
        scene.SetProjection(source.GetProjection())
        for number in range(1, 7):
            scene.GetRasterBand(number).SetNoDataValue(-9999)
        scene.WriteArray(values)
    return partial.rename(path)
