"""The forms in which a raster may come. Each is a function of a World and the values."""

import os
import zipfile

import numpy as np
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer, QgsRasterRange

from .registry import (
    FILL,
    HOLE,
)
from .scenes import EPSG

TILES = ["TILED=YES", "BLOCKXSIZE=32", "BLOCKYSIZE=32", "COMPRESS=DEFLATE"]


def typed(dtype, fill, declared=True, **settings):
    settings = settings if declared else {"nodata": None}
    return lambda world, values: world.raster(values.astype(dtype), fill, **settings)


def as_vrt(world, values):
    path = world.raster(values)
    gdal.Translate(str(path.with_suffix(".vrt")), str(path)).Close()
    return path.with_suffix(".vrt")


def in_a_zip(world, values):
    path = world.raster(values)
    with zipfile.ZipFile(path.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(path, "a.tif")
    return f"/vsizip/{path.with_suffix('.zip')}/a.tif"


def as_subdataset(world, values):
    """One variable with a third dimension, beside another."""
    path = world.raster(values)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        steps = ",".join(map(str, range(len(values))))
        dataset.SetMetadata(
            {
                "NETCDF_DIM_EXTRA": "{z}",
                "NETCDF_DIM_z_DEF": f"{{{len(values)},4}}",
                "NETCDF_DIM_z_VALUES": f"{{{steps}}}",
            }
        )
        for number in range(len(values)):
            dataset.GetRasterBand(number + 1).SetMetadataItem("NETCDF_VARNAME", "data")
    gdal.Translate(str(path.with_suffix(".nc")), str(path)).Close()
    return f'NETCDF:"{path.with_suffix(".nc")}":data'


def with_alpha(world, values):
    roles = [gdal.GCI_Undefined] * len(values) + [gdal.GCI_AlphaBand]
    opaque = np.full_like(values[:1], 255)
    return world.raster(np.concatenate([values, opaque]), 0, nodata=None, roles=roles)


def with_a_mask(world, values):
    path = world.raster(values, 2, nodata=None)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(np.uint8(255) * ~HOLE)
    return path


def set_on_the_layer(world, values):
    layer = QgsRasterLayer(str(world.raster(values, nodata=None, epsg=4326)))
    layer.setCrs(QgsCoordinateReferenceSystem.fromEpsgId(EPSG))
    for number in range(len(values)):
        layer.dataProvider().setUserNoDataValue(number + 1, [QgsRasterRange(FILL, FILL)])
    return layer


def scaled(world, values):
    count = len(values)
    return world.raster(2 * (values + 50), scales=[0.5] * count, offsets=[-50] * count)


def oddly_named(world, values):
    folder = world.study.folder / "mis imágenes 地图 (100%)"
    folder.mkdir()
    return world.raster(values).rename(folder / "año %20 (1).tif")


FORMS = {
    "uint16": typed(np.uint16, 0),
    "int32, tiled": typed(np.int32, -(2**31), options=TILES),
    "uint32, single strips": typed(np.uint32, 2**32 - 1, options=["BLOCKYSIZE=1", "COMPRESS=LZW"]),
    "int64": typed(np.int64, -1),
    "NaN": typed(np.float32, np.nan),
    "lowest float32": typed(np.float32, -3.4028234663852886e38),
    "-3.4e38": typed(np.float32, -3.4e38),
    "-9.22e18": typed(np.float64, -9.22e18),
    "undeclared NaN": typed(np.float64, np.nan, declared=False),
    "undeclared infinity": typed(np.float32, np.inf, declared=False),
    "ENVI": typed(np.int16, FILL, ending=".bil", driver="ENVI", options=["INTERLEAVE=BIL"]),
    "JPEG 2000": typed(
        np.uint16, 0, ending=".jp2", driver="JP2OpenJPEG", options=["REVERSIBLE=YES", "QUALITY=100"]
    ),
    "VRT": as_vrt,
    "zip": in_a_zip,
    "netCDF": as_subdataset,
    "alpha": with_alpha,
    "mask band": with_a_mask,
    "layer properties": set_on_the_layer,
    "scale and offset": scaled,
    "odd path": oddly_named,
}


def cut_short(world, values):
    path = world.raster(values)
    os.truncate(path, path.stat().st_size * 2 // 3)
    return path


def damaged_halfway(world, values):
    path = world.raster(values, options=TILES)
    with gdal.Open(str(path)) as dataset:
        start = int(dataset.GetRasterBand(1).GetMetadataItem("BLOCK_OFFSET_1_2", "TIFF"))
    with path.open("rb+") as file:
        file.seek(start)
        file.write(b"\xff" * 12)
    return path


REFUSED = {
    "no valid pixel": (lambda world, values: world.raster(0 * values + FILL), "nodata"),
    "complex": (lambda world, values: world.study.raster(values.astype(np.complex64)), "complex"),
    "web map": (
        lambda *_: QgsRasterLayer("type=xyz&url=file:///{z}/{x}/{y}.png", "tiles", "wms"),
        "web map",
    ),
    "truncated": (cut_short, "cannot be read"),
    "an unreadable block": (damaged_halfway, "cannot be read"),
}
