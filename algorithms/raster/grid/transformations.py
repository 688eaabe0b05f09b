"""Coordinate transformations that are safe on short-lived threads."""

from __future__ import annotations

import threading

import numpy as np
from osgeo import osr

from ..gdal_fallbacks import transform_points
from ..gdal_version import GDAL_VERSION

_CACHED = 80  # more than GDAL keeps
_thread = threading.local()


def between(start: osr.SpatialReference, end: osr.SpatialReference) -> osr.CoordinateTransformation:
    _forget_ended_threads()
    return osr.CoordinateTransformation(start, end)


def of_operation(proj_string: str) -> osr.CoordinateTransformation:
    _forget_ended_threads()
    options = osr.CoordinateTransformationOptions()
    options.SetOperation(proj_string)
    return osr.CreateCoordinateTransformation(None, None, options)


def transformed(transformation: osr.CoordinateTransformation, points: np.ndarray) -> np.ndarray:
    """(n, 2), with NaN for what cannot be transformed."""
    moved = transform_points(transformation, points)
    return np.where(np.isfinite(moved).all(axis=1, keepdims=True), moved, np.nan)


def _forget_ended_threads() -> None:
    """Pushes all that is old out of GDAL's cache of transformations, which the warper uses too.

    In GDAL 3.10, one that an ended thread left there writes to that thread's freed PROJ context
    when a new thread takes it, and QGIS crashes.
    """
    if GDAL_VERSION < (3, 12) and not hasattr(_thread, "has_forgotten"):
        _thread.has_forgotten = True
        for number in range(_CACHED):
            of_operation(f"+proj=affine +xoff={number}")
