"""What GDAL 3.3 lacks: the newer call where there is one, and otherwise a stand-in.

Call these inside `gdal_exceptions`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import islice

import numpy as np
from numpy.typing import DTypeLike
from osgeo import gdal, gdal_array, ogr, osr

from .gdal_calls import gdal_exceptions
from .gdal_version import GDAL_VERSION

_SUBDATASETS = (
    r'[A-Z]\w+:(?:\w+:)?"([^"]+)"',
    r"(?:NETCDF|HDF5|GPKG):((?:[A-Z]:(?=[\\/]))?[^:]+):",
    r"(?:GTIFF_DIR|NITF_IM):\d+:(.+)",
)
_SQLITE_OWN = re.compile(
    r"sqlite_.*|(views_|virts_)?geometry_columns.*|spatial_ref_sys.*|spatialite_history"
    r"|sql_statements_log|spatialindex|elementarygeometries|knn2?|data_licenses"
    r"|geom_cols_ref_sys|vector_layers.*",
    re.IGNORECASE,
)


def config_hint(name: str, value: str) -> AbstractContextManager[None]:
    """For this thread. An old GDAL goes without, since it would set it for the whole process."""
    return gdal.config_option(name, value) if GDAL_VERSION >= (3, 8) else nullcontext()


def memory_vectors() -> gdal.Dataset:
    driver = "MEM" if GDAL_VERSION >= (3, 11) else "Memory"
    return gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)


def band_dtype(band: gdal.Band) -> np.dtype:
    is_tagged = GDAL_VERSION < (3, 7) and band.DataType == gdal.GDT_Byte
    if is_tagged and band.GetMetadataItem("PIXELTYPE", "IMAGE_STRUCTURE") == "SIGNEDBYTE":
        return np.dtype(np.int8)
    return np.dtype(gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType))


def writable_dtype(dtype: DTypeLike) -> np.dtype:
    """`dtype`, or the next wider one that this GDAL has."""
    dtype = np.dtype(dtype)
    if dtype == np.int8 and GDAL_VERSION < (3, 7):
        return np.dtype(np.int16)
    if dtype in (np.int64, np.uint64) and GDAL_VERSION < (3, 5):
        return np.dtype(np.float64)
    return dtype


def writable_type(dtype: DTypeLike) -> int:
    """GDAL's code for `writable_dtype`."""
    return int(gdal_array.NumericTypeCodeToGDALTypeCode(writable_dtype(dtype).type))


def subdataset_file(name: str) -> str:
    """The file in a name like NETCDF:"scene.nc":red. Empty for any other name."""
    if GDAL_VERSION >= (3, 8):
        part = gdal.GetSubdatasetInfo(name)
        return str(part.GetPathComponent()).strip('"') if part else ""
    matches = (re.match(pattern, name, re.IGNORECASE) for pattern in _SUBDATASETS)
    return next((match[1] for match in matches if match), "")


def creates_layers(driver: gdal.Driver) -> bool:
    if GDAL_VERSION >= (3, 6):
        return bool(driver.GetMetadataItem(gdal.DCAP_CREATE_LAYER))
    return all(map(driver.GetMetadataItem, (gdal.DCAP_VECTOR, gdal.DCAP_CREATE)))


def is_private_layer(store: gdal.Dataset, number: int) -> bool:
    """Whether it is one of a database's own tables."""
    if GDAL_VERSION >= (3, 4):
        return bool(store.IsLayerPrivate(number))
    is_sqlite = store.GetDriver().ShortName == "SQLite"
    return is_sqlite and bool(_SQLITE_OWN.fullmatch(store.GetLayer(number).GetName()))


def shape_batches(
    layer: ogr.Layer, field: str, size: int
) -> Iterator[tuple[list[bytes], np.ndarray]]:
    """The WKB of up to `size` features at a time, and their values of a field of integers."""
    if GDAL_VERSION >= (3, 8):
        options = ["USE_MASKED_ARRAYS=NO", "INCLUDE_FID=NO", f"MAX_FEATURES_IN_BATCH={size}"]
        with layer.GetArrowStreamAsNumPy(options) as stream:
            for batch in stream:
                yield batch[layer.GetGeometryColumn()].tolist(), batch[field].copy()
        return
    features = iter(layer)
    while some := list(islice(features, size)):
        shapes = [bytes(each.GetGeometryRef().ExportToIsoWkb(ogr.wkbNDR)) for each in some]
        yield shapes, np.array([each.GetFieldAsInteger(field) for each in some], np.int32)


def transform_points(
    transformation: osr.CoordinateTransformation, points: np.ndarray
) -> np.ndarray:
    """(n, 2), and not finite for what cannot be transformed."""
    if GDAL_VERSION >= (3, 8):
        with osr.ExceptionMgr(useExceptions=False):
            return np.array(transformation.TransformPoints(points))[:, :2]
    try:
        with gdal_exceptions():
            return np.array(transformation.TransformPoints(points.tolist()))[:, :2]
    except RuntimeError:  # for any one point, but only for a transformation's first 20
        if len(points) < 2:
            return np.full((len(points), 2), np.inf)
    return np.vstack([transform_points(transformation, half) for half in np.array_split(points, 2)])
