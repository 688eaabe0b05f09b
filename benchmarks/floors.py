"""What a job cannot do without: reading its input, and writing its output, on all cores."""

from __future__ import annotations

from pathlib import Path

from osgeo import gdal

from ..algorithms.common.feedback import Feedback
from ..algorithms.raster.engine.engine import Engine
from ..algorithms.raster.image.image import ImageRequest, open_image
from ..algorithms.raster.image.source import RasterRequest
from .timing import second_run


def reading_seconds(path: Path) -> float:
    def read() -> int:
        image = open_image(ImageRequest(RasterRequest(str(path))), Feedback())
        return sum(Engine().map_blocks(image, lambda block: block.valid_count, Feedback()))

    return second_run(read)


def writing_seconds(path: Path) -> float:
    """For the values of that file, from memory, compressed as the plugin does it."""
    with gdal.Open(str(path)) as source:
        values, kind = source.ReadAsArray(), source.GetRasterBand(1).DataType
        size = source.RasterXSize, source.RasterYSize, source.RasterCount
        interleave = source.GetMetadataItem("INTERLEAVE", "IMAGE_STRUCTURE") or "BAND"
    options = f"TILED=YES COMPRESS=DEFLATE ZLEVEL=1 NUM_THREADS=ALL_CPUS INTERLEAVE={interleave}"
    driver, copy = gdal.GetDriverByName("GTiff"), str(path.with_name("floor.tif"))

    def write() -> None:
        with driver.Create(copy, *size, kind, options.split()) as result:
            for row in range(0, size[1], 256):
                result.WriteArray(values[..., row : row + 256, :], 0, row)
                for number in range(size[2]):
                    result.GetRasterBand(number + 1).FlushCache()

    return second_run(write)
