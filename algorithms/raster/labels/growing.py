"""Grows a region of similar pixels from a click."""

from __future__ import annotations

import numpy as np
from osgeo import ogr

from ..featurespace.selection_map import traced
from ..gdal_calls import gdal_exceptions
from ..grid.grid import Window
from ..grid.placement import move_to_map
from ..image.reader import ImageReader

REACH = 60  # pixels from the click
_SPECK = 2  # pixels; a hole this small is noise, which belongs to the class too


def grow_region(
    reader: ImageReader, column: int, row: int, spreads: np.ndarray, tolerance: float
) -> bytes:
    """As WKB in the image's CRS. Empty on nodata.

    A pixel joins if its bands differ from the clicked ones by `tolerance` of their `spreads`, as a
    root mean square.
    """
    block = reader.read(Window(column, row, 1, 1).grown(REACH))
    if not block.valid[REACH, REACH]:
        return b""
    values = np.where(block.valid, block.values, 0).astype(float)
    # The median of the nine pixels there, since the one clicked may be an odd one.
    around = np.s_[REACH - 1 : REACH + 2]
    seed = np.median(values[:, around, around][:, block.valid[around, around]], axis=1)
    offsets = (values - seed[:, None, None]) / spreads[:, None, None]
    near = np.hypot(*np.indices(block.valid.shape) - REACH) <= REACH
    similar = block.valid & near & (np.square(offsets).mean(axis=0) <= tolerance**2)
    similar[REACH, REACH] = True
    with gdal_exceptions():
        click, region = ogr.Geometry(ogr.wkbPoint), ogr.Geometry(ogr.wkbPolygon)
        click.AddPoint_2D(column + 0.5, row + 0.5)
        patch = next(patch for patch in traced(similar, block.window) if patch.Contains(click))
        for number, ring in enumerate(patch):
            if not number or ring.GetArea() > _SPECK:
                region.AddGeometry(ring)
        move_to_map(reader.image.grid, region)
        return bytes(region.ExportToWkb())
