"""The voxel histograms as netCDF. See docs/formats.md."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from ...common.errors import Cancelled, release_frames
from ...common.feedback import Feedback
from ...core.bands import Band
from ...core.classes.legend import LandClass
from ...core.featurespace.space import FeatureSpace
from ...core.featurespace.voxels import VoxelGrid
from ..gdal_calls import closing
from ..gdal_fallbacks import writable_dtype

FORMAT_VERSION = "1"


def write_voxels(path: Path, space: FeatureSpace, scene: np.ndarray, feedback: Feedback) -> None:
    """`scene` holds the counts of the whole scene. Call inside `writing`."""
    dataset = gdal.GetDriverByName("netCDF").CreateMultiDimensional(str(path))
    # The file stays open, and its errors unreported, while any of its arrays is referred to.
    with closing(dataset):
        try:
            _write_arrays(dataset.GetRootGroup(), space, scene, feedback)
        except (RuntimeError, Cancelled) as error:
            release_frames(error)
            raise


def _write_arrays(
    root: gdal.Group, space: FeatureSpace, scene: np.ndarray, feedback: Feedback
) -> None:
    grid, classes, bands = space.grid, space.histograms, space.bands
    _describe(root, spectravox_voxels_version=FORMAT_VERSION, axes=grid.axes.kind)
    axes = [_write_axis(root, grid, axis, bands) for axis in range(3)]
    dtype = writable_dtype(np.uint32 if scene.sum() < 2**32 else np.uint64)
    count_type = _data_type(dtype)
    options = ["COMPRESS=DEFLATE", "ZLEVEL=1"]

    counts = root.CreateMDArray("count", axes, count_type, options)
    _describe(counts, long_name="pixels of the whole scene")
    counts.WriteArray(scene.astype(dtype))
    if classes:
        dimension = _write_classes(root, list(classes))
        chunk = "BLOCKSIZE=1," + ",".join(map(str, grid.shape))
        counts = root.CreateMDArray(
            "class_count", [dimension, *axes], count_type, [*options, chunk]
        )
        _describe(counts, long_name="labelled pixels of each class")
        for index, histogram in feedback.each(enumerate(classes.values())):
            counts.WriteArray(histogram.dense(grid).astype(dtype)[None], [index, 0, 0, 0])


def _write_axis(
    root: gdal.Group, grid: VoxelGrid, axis: int, bands: Sequence[Band]
) -> gdal.Dimension:
    name = f"axis{axis + 1}"
    dimension = root.CreateDimension(name, None, None, grid.bins)
    centres = root.CreateMDArray(name, [dimension], _data_type(np.dtype(float)))
    centres.WriteArray(grid.centres(axis))
    if grid.axes.units[axis]:
        centres.SetUnit(grid.axes.units[axis])
    _describe(
        centres, long_name=grid.axes.names[axis], bands=", ".join(b.stored_name for b in bands)
    )
    for key, values in (
        ("weights", grid.axes.weights[axis]),
        ("constant", grid.axes.offsets[[axis]]),
    ):
        attribute = centres.CreateAttribute(key, [len(values)], _data_type(values.dtype))
        attribute.WriteDoubleArray(values.tolist())
    return dimension


def _write_classes(root: gdal.Group, classes: Sequence[LandClass]) -> gdal.Dimension:
    dimension = root.CreateDimension("class", None, None, len(classes))
    codes = np.array([entry.code for entry in classes], np.int32)
    root.CreateMDArray("class", [dimension], _data_type(codes.dtype)).WriteArray(codes)
    text = gdal.ExtendedDataType.CreateString()
    root.CreateMDArray("class_name", [dimension], text).Write([entry.name for entry in classes])
    root.CreateMDArray("class_colour", [dimension], text).Write([entry.colour for entry in classes])
    return dimension


def _describe(holder: gdal.Group | gdal.MDArray, **attributes: str) -> None:
    for key, value in attributes.items():
        holder.CreateAttribute(key, [], gdal.ExtendedDataType.CreateString()).Write(value)


def _data_type(dtype: np.dtype) -> gdal.ExtendedDataType:
    return gdal.ExtendedDataType.Create(gdal_array.NumericTypeCodeToGDALTypeCode(dtype.type))
