"""The large scene: six Landsat bands, mirrored outwards, with noise."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import gdal

from ..tools.environment import CACHE
from ..tools.host import DATA

SIDE = 7000
ROIS = DATA / "chiapas/training_data.shp"
LABELS = {"TRAINING": ROIS, "FIELD": "class"}
MAXLIKE = {**LABELS, "METHOD": "maxlike"}
_FILES = {"chiapas": "1999.gtif", "carolina": "image.tif"}
_NOISE = {"chiapas": 20, "carolina": 1}

gdal.UseExceptions()


def large_scene(side: int = SIDE, name: str = "chiapas") -> Path:
    """Int16, tiled, uncompressed, with nodata set. The first tile, under the ROIs, is unchanged."""
    path = CACHE / "bench" / f"{name}-{side}.tif"
    if path.exists():
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    source = gdal.Open(str(DATA / name / _FILES[name]))
    tile = source.ReadAsArray()[:6].astype(np.int16)
    height, width = tile.shape[1:]
    values = np.pad(tile, ((0, 0), (0, side - height), (0, side - width)), "symmetric")
    nodata, noise = source.GetRasterBand(1).GetNoDataValue(), _NOISE[name]
    is_missing = values == nodata
    values += np.random.default_rng(0).integers(-noise, noise + 1, values.shape, dtype=np.int16)
    values[:, :height, :width] = tile
    values[is_missing] = -9999
    partial = path.with_suffix(".partial")
    driver = gdal.GetDriverByName("GTiff")
    with driver.Create(str(partial), side, side, 6, gdal.GDT_Int16, ["TILED=YES"]) as scene:
        scene.SetGeoTransform(source.GetGeoTransform())
        scene.SetProjection(source.GetProjection())
        for number in range(1, 7):
            scene.GetRasterBand(number).SetNoDataValue(-9999)
        scene.WriteArray(values)
    return partial.rename(path)


def cube_file(side: int, name: str) -> Path:
    """Indian Pines, repeated."""
    path = CACHE / "bench" / f"pines-{name}-{side}.tif"
    if not path.exists():
        source = gdal.Open(str(DATA / f"indian_pines/{name}.tif"))
        strip, kind = np.tile(source.ReadAsArray(), side // 145), source.GetRasterBand(1).DataType
        driver, unfinished = gdal.GetDriverByName("GTiff"), path.with_suffix(".partial")
        with driver.Create(str(unfinished), side, side, source.RasterCount, kind) as cube:
            cube.SetGeoTransform((0, 20, 0, 0, 0, -20))
            for row in range(0, side, 145):
                cube.WriteArray(strip, 0, row)
                cube.FlushCache()
        unfinished.rename(path)
    return path
