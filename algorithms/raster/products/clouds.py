"""Writes where a product is clear, as a small raster that its VRT paints nodata from."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...common.feedback import Feedback
from ..engine.engine import Engine
from ..grid.shapes import covered, place_shapes
from ..image.image import Image, open_plain
from ..image.reader import Block
from ..image.source import RasterRequest
from ..output.writer import BlockOutput, OutputRaster, RasterTarget
from .product import CloudFlags
from .sentinel2 import SATURATED

CLEAR = 1


def write_clear(
    clouds: CloudFlags | list[bytes],
    bands: Sequence[Image],
    buffer: float,
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> float:
    """0 under clouds and fill, and CLEAR elsewhere. Returns the clouds' share of the land."""
    image, shapes = min(bands, key=lambda band: band.grid.width), []
    if isinstance(clouds, CloudFlags):
        request = RasterRequest(clouds.path, disabled_nodata=frozenset([1, 2, 3]))
        image = open_plain(request, feedback, nodata=-1)
    else:
        shapes = place_shapes(clouds, image.grid, feedback)
    pixel = np.abs(image.grid.transform[1::4]) if image.grid.transform else np.ones(2)
    buffer = buffer and max(buffer, pixel.max())  # or a small one would do nothing

    def clear(block: Block) -> BlockOutput:
        if isinstance(clouds, CloudFlags):
            land = block.valid & ~clouds.is_fill(block.values)
            if (is_flagged := block.values[0] == clouds.defective).any():
                for source in (band.sources[0] for band in bands):
                    is_flagged &= block.read_classes(source).values[0] != SATURATED
                land &= ~is_flagged
            cloud = land & clouds.is_cloud(block.values)
        else:
            land, cloud = block.valid, covered(shapes, block.window)
        land, cloud = block.trim(land), block.trim(land & _widened(cloud, buffer, pixel))
        layers = [(land & ~cloud).astype(np.uint8)[None]]
        return layers, np.count_nonzero(cloud), np.count_nonzero(land)

    rasters, reach = [OutputRaster(target, "uint8", [""], 255)], int(buffer / pixel.min())
    clouded, land = engine.write_blocks(
        image, clear, rasters, feedback, reach=reach, extra_bytes=16
    )
    return clouded / max(land, 1)


def _widened(cloud: np.ndarray, radius: float, pixel: np.ndarray) -> np.ndarray:
    """By a disc, row by row. In NumPy, as a stock QGIS may lack SciPy."""
    if radius < pixel.min() or not cloud.any():
        return cloud
    columns, far = np.arange(cloud.shape[1], dtype=np.int32), np.int32(2**20)
    left = columns - np.maximum.accumulate(np.where(cloud, columns, -far), axis=1)
    right = np.minimum.accumulate(np.where(cloud, columns, far)[:, ::-1], axis=1)[:, ::-1] - columns
    sideways, widened = np.minimum(left, right), np.zeros_like(cloud)
    for rows in range(min(int(radius / pixel[1]), len(cloud) - 1) + 1):
        near = sideways <= int(np.sqrt(radius**2 - (rows * pixel[1]) ** 2) / pixel[0] + 1e-9)
        widened[rows:] |= near[: len(near) - rows]
        widened[: len(near) - rows] |= near[rows:]
    return widened
