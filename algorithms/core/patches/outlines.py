"""Many polygons in three arrays, since a map's million patches are too many to visit one by one."""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

# Bytes of WKB: a polygon's byte order, type and ring count, a ring's vertex count, and a vertex.
_HEADER, _COUNT, _VERTEX = 9, 4, 16
_POLYGON = 3
CHUNK = 2**15  # points at a time, which fit the processor's cache. One patch may have millions


class Outlines(NamedTuple):
    """As in GeoArrow. Rings are closed, and the first of a polygon is its shell."""

    points: np.ndarray  # (n, 2)
    rings: np.ndarray  # where each starts in `points`, and where the last ends
    polygons: np.ndarray  # the same for their rings

    @classmethod
    def of_wkb(cls, geometries: Sequence[bytes]) -> Outlines:
        """Of little-endian, two-dimensional polygons."""
        data, starts = b"".join(geometries), offsets(list(map(len, geometries)))[:-1]
        counts = _at_every_byte(data, "<u4")
        polygons = offsets(counts[starts + _HEADER - _COUNT])
        sizes = np.empty(polygons[-1], np.int64)
        sizes[polygons[:-1]] = counts[starts + _HEADER]
        for index in np.flatnonzero(np.diff(polygons) > 1).tolist():
            first, end = polygons[index : index + 2].tolist()
            sizes[first:end] = _ring_sizes(geometries[index], end - first)
        rings = offsets(sizes)
        vertices = _at_every_byte(data, "V16")[_vertex_places(rings, polygons)]
        return cls(vertices.view("<f8").reshape(-1, 2), rings, polygons)

    def to_wkb(self) -> list[bytes]:
        points, rings, polygons = self
        starts = _HEADER * np.arange(len(polygons)) + _COUNT * polygons + _VERTEX * rings[polygons]
        data = np.empty(starts[-1], np.uint8)
        counts, places = _at_every_byte(data, "<u4"), _vertex_places(rings, polygons)
        data[starts[:-1]], counts[starts[:-1] + 1] = 1, _POLYGON
        counts[starts[:-1] + _HEADER - _COUNT] = np.diff(polygons)
        counts[places[rings[:-1]] - _COUNT] = np.diff(rings)
        _at_every_byte(data, "V16")[places] = np.ascontiguousarray(points, "<f8").view("V16")[:, 0]
        del places
        whole, cuts = data.tobytes(), starts.tolist()
        del data, counts
        return [whole[start:end] for start, end in zip(cuts, cuts[1:])]

    def enclosed(self, integrals: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """For each polygon, by Green's theorem. `integrals` go from each point to the next."""
        along_edges = np.empty(len(self.points))
        for start in range(0, len(self.points), CHUNK):
            along_edges[:-1][start : start + CHUNK] = integrals(self.points[start:][: CHUNK + 1])
        along_edges[self.rings[1:] - 1] = 0  # no edge leads from a ring to the next
        inside = np.abs(np.add.reduceat(along_edges, self.rings[:-1]))
        shells = self.polygons[:-1]
        return 2 * inside[shells] - np.add.reduceat(inside, shells)

    def plane_areas(self) -> np.ndarray:
        return self.enclosed(lambda xy: (xy[1:, 0] + xy[:-1, 0]) * np.diff(xy[:, 1]) / 2)


def offsets(sizes: Sequence[int] | np.ndarray) -> np.ndarray:
    """Where each item starts, and where the last ends."""
    return np.append(0, np.cumsum(sizes, dtype=np.int64))


def _at_every_byte(data: bytes | np.ndarray, dtype: str) -> np.ndarray:
    """WKB aligns nothing, so this view has an item that starts at each byte."""
    return np.ndarray(len(data) - np.dtype(dtype).itemsize + 1, dtype, data, strides=(1,))


def _vertex_places(rings: np.ndarray, polygons: np.ndarray) -> np.ndarray:
    """In the polygons' WKB, end to end."""
    headers = np.repeat(np.arange(1, len(polygons)), np.diff(polygons))
    places = np.repeat(_HEADER * headers + _COUNT * np.arange(1, len(rings)), np.diff(rings))
    places += np.arange(0, _VERTEX * rings[-1], _VERTEX)
    return places


def _ring_sizes(wkb: bytes, count: int) -> list[int]:
    place, sizes, read = _HEADER, [], struct.Struct("<I").unpack_from
    for _ in range(count):
        (size,) = read(wkb, place)
        sizes.append(size)
        place += _COUNT + _VERTEX * size
    return sizes
