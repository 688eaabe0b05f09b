"""Hands GDAL thousands of features in one call, through Arrow's C data interface.

Feature by feature, Python takes longer to write a map's polygons than GDAL takes to trace them.
QGIS has no pyarrow, so the interface's two structures are filled here.
"""

from __future__ import annotations

import ctypes
from collections.abc import Mapping, Sequence
from ctypes import c_char_p, c_int64, c_void_p
from typing import Any

import numpy as np
from osgeo import ogr

from ...core.patches.outlines import offsets

FORMATS = {int: b"l", float: b"g", str: b"U", bytes: b"Z"}
_GEOMETRY = "wkb_geometry"
# Python owns all the memory, so there is nothing to release. But null would mean "released".
_KEEP = ctypes.CFUNCTYPE(None, c_void_p)(lambda _: None)


class _Schema(ctypes.Structure):
    _fields_ = (
        *((name, c_char_p) for name in ("format", "name", "metadata")),
        *((name, c_int64) for name in ("flags", "n_children")),
        *((name, c_void_p) for name in ("children", "dictionary", "release", "private_data")),
    )


class _Array(ctypes.Structure):
    _fields_ = (
        *((n, c_int64) for n in ("length", "null_count", "offset", "n_buffers", "n_children")),
        *((n, c_void_p) for n in ("buffers", "children", "dictionary", "release", "private_data")),
    )


def write_batch(
    layer: ogr.Layer,
    columns: Mapping[str, type],
    geometries: Sequence[bytes],
    rows: Sequence[Sequence[Any]],
) -> None:
    """Only a float may be None. Call inside `gdal_exceptions`."""
    kinds, release = {**columns, _GEOMETRY: bytes}, ctypes.cast(_KEEP, c_void_p)
    alive: list[object] = []

    def pointers(*items: Any) -> int:
        """The address of an array of the addresses of arrays, structures and Nones."""
        listed = (c_void_p * len(items))(*map(_address, items))
        alive.extend([items, listed])
        return ctypes.addressof(listed)

    def array(buffers: Sequence[np.ndarray], children: Sequence[_Array] = ()) -> _Array:
        counts = len(rows), 0, 0, 1 + len(buffers), len(children)
        return _Array(*counts, pointers(None, *buffers), pointers(*children), None, release)

    fields = [
        _Schema(FORMATS[kind], name.encode(), release=release) for name, kind in kinds.items()
    ]
    schema = _Schema(b"+s", b"", None, 0, len(fields), pointers(*fields), None, release)
    values = zip(kinds.values(), [*zip(*rows), geometries])
    batch = array((), [array(_buffers(kind, column)) for kind, column in values])
    theirs = ogr.ArrowSchema(), ogr.ArrowArray()
    for own, target in zip((schema, batch), theirs):
        ctypes.memmove(target._getPtr(), ctypes.byref(own), ctypes.sizeof(own))
    try:
        layer.WriteArrowBatch(*theirs, [f"GEOMETRY_NAME={_GEOMETRY}"])
    finally:
        for own, target in zip((schema, batch), theirs):
            ctypes.memset(target._getPtr(), 0, ctypes.sizeof(own))


def _buffers(kind: type, column: Sequence[Any]) -> list[np.ndarray]:
    if kind in (int, float):
        return [np.array(column, np.int64 if kind is int else np.float64)]  # SQLite nulls a NaN
    items = list(map(str.encode, column)) if kind is str else column
    # GDAL ends a text by writing into the byte after it.
    data = np.frombuffer(bytearray().join([*items, b"\0"]), np.uint8)
    return [offsets(list(map(len, items))), data]


def _address(item: np.ndarray | ctypes.Structure | None) -> int | None:
    if item is None:
        return None
    return item.ctypes.data if isinstance(item, np.ndarray) else ctypes.addressof(item)
