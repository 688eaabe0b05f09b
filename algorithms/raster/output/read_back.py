"""When the disk fills, GDAL often loses a file's last bytes without an error.

So each output is read again before it is published. Call these inside `writing`.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from osgeo import gdal, ogr

from ...common.i18n import tr
from ...core.classes.legend import LandClass
from ..classmaps.class_names import band_styles
from ..gdal_calls import closing, open_vectors, opened
from ..grid.grid import Window


def check_raster(path: Path, last_written: Window, classes: Sequence[LandClass]) -> None:
    with opened(path) as written:
        written.ReadAsArray(*last_written)
        if classes:
            table, styles = (
                written.GetRasterBand(1).GetDefaultRAT(),
                band_styles(written.GetRasterBand(1)),
            )
            _expect(table is not None and table.GetColOfUsage(gdal.GFU_Alpha) >= 0)
            _expect(all(entry.code in styles for entry in classes))


def check_features(path: Path, driver: str, count: int) -> None:
    if driver == "CSV":
        with path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            _expect(file.read() == b"\n")
    reader = gdal.GetDriverByName(driver)
    if count and reader and reader.GetMetadataItem(gdal.DCAP_OPEN):
        with closing(open_vectors(path)) as store:
            layers = map(store.GetLayer, range(store.GetLayerCount()))
            _expect(sum(_count(layer, driver) for layer in layers) >= count)


def _count(layer: ogr.Layer, driver: str) -> int:
    """By reading them, whatever the file says of itself."""
    if driver != "GPKG":
        return sum(1 for _ in layer)
    layer.SetAttributeFilter("1 = 1")  # SQLite then visits each row, far faster than Python
    return int(layer.GetFeatureCount())


def _expect(is_whole: bool) -> None:
    if not is_whole:
        raise RuntimeError(tr("only a part of it was saved"))
