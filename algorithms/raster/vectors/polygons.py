"""Work on many polygons at once: keeping them apart, measuring them, and matching two sets."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import numpy as np
from osgeo import ogr

from ...common.feedback import Feedback
from ..gdal_calls import gdal_exceptions
from ..grid.ground import earth_centred
from .geometries import polygon, rings_of, valid_polygons

LEAST_IOU = 0.5


class _Index:
    """Finds the polygons whose boxes may meet another's, by the squares that they touch."""

    def __init__(self, examples: Sequence[ogr.Geometry]) -> None:
        sides = np.ptp(np.reshape([each.GetEnvelope() for each in examples], (-1, 2)), axis=1)
        self._side = max(2 * np.median(sides), sides.max() / 100) if examples else 1
        self._squares: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)

    def add(self, number: int, shape: ogr.Geometry) -> None:
        for square in self._under(shape):
            self._squares[square].append(number)

    def near(self, shape: ogr.Geometry) -> list[int]:
        return sorted({n for square in self._under(shape) for n in self._squares.get(square, ())})

    def _under(self, shape: ogr.Geometry) -> Iterator[tuple[int, ...]]:
        left, right, bottom, top = (math.floor(side / self._side) for side in shape.GetEnvelope())
        return product(range(left, right + 1), range(bottom, top + 1))


@gdal_exceptions()
def kept_apart(
    outlines: Iterable[Sequence[np.ndarray]], feedback: Feedback
) -> dict[int, list[np.ndarray]]:
    """The rings of valid single polygons, by index. Where two overlap, the later gives way."""
    candidates = [valid_polygons(polygon(rings)) for rings in outlines]
    index = _Index([part for parts in candidates for part in parts])
    kept: dict[int, ogr.Geometry] = {}
    for number, parts in feedback.each(enumerate(candidates)):
        for other in (kept[n] for n in sorted({n for part in parts for n in index.near(part)})):
            if any(part.Intersects(other) for part in parts):
                rest = (part.Difference(_widened(other)) for part in parts)
                parts = [piece for part in rest for piece in valid_polygons(part.ExportToWkb())]
        if parts:
            kept[number] = max(parts, key=ogr.Geometry.GetArea)
            index.add(number, kept[number])
    return {number: rings_of(shape) for number, shape in kept.items()}


def true_areas(polygons: Sequence[Sequence[np.ndarray]], crs: str) -> list[float]:
    """Of small polygons, in square metres. Without a `crs`, its units are metres."""
    areas = iter(_ring_areas(in_metres([ring for each in polygons for ring in each], crs)))
    sizes = [[next(areas) for _ in each] for each in polygons]
    return [outer - sum(holes) for outer, *holes in sizes]


def in_metres(lines: list[np.ndarray], crs: str) -> list[np.ndarray]:
    """Earth-centred, if there is a `crs`."""
    if not (lines and crs):
        return lines
    cuts = np.cumsum([len(part) for part in lines[:-1]], dtype=int)
    return np.split(earth_centred(crs, np.concatenate(lines)), cuts)


def match_polygons(
    found: Sequence[ogr.Geometry], reference: Sequence[ogr.Geometry], feedback: Feedback
) -> tuple[dict[int, float], dict[int, float]]:
    """For each set, the intersection over union of those that have a partner, by index."""
    index, pairs = _Index([*found, *reference]), []
    for number, shape in enumerate(reference):
        index.add(number, shape)
    for number, shape in feedback.each(enumerate(found)):
        feedback.progress(number / len(found))
        for other in (n for n in index.near(shape) if shape.Intersects(reference[n])):
            common = sum(
                map(
                    ogr.Geometry.GetArea,
                    valid_polygons(shape.Intersection(reference[other]).ExportToWkb()),
                )
            )
            pairs.append(
                (common / (shape.GetArea() + reference[other].GetArea() - common), number, other)
            )
    ours: dict[int, float] = {}
    theirs: dict[int, float] = {}
    for iou, number, other in sorted(pairs, reverse=True):
        if iou > LEAST_IOU and number not in ours and other not in theirs:
            ours[number] = theirs[other] = iou
    return ours, theirs


def _ring_areas(rings: list[np.ndarray]) -> list[float]:
    """Of closed rings in two or three dimensions."""
    if not rings:
        return []
    points, counts = np.concatenate(rings), [len(ring) for ring in rings]
    starts = np.cumsum([0, *counts[:-1]])
    # A ring's first offset is zero, so nothing is added between one ring and the next.
    offsets = points - points[starts].repeat(counts, axis=0)
    offsets = np.pad(offsets, ((0, 1), (0, 3 - points.shape[1])))
    doubled = np.add.reduceat(np.cross(offsets[:-1], offsets[1:]), starts)
    return (np.linalg.norm(doubled, axis=1) / 2).tolist()


def _widened(shape: ogr.Geometry) -> ogr.Geometry:
    """By a hair's breadth, or rounding would leave slivers of overlap. It gains no corner."""
    rings = []
    for number, ring in enumerate(rings_of(shape)):
        corners = ring[:-1][np.diff(ring, axis=0).any(axis=1)]
        steps = np.roll(corners, -1, axis=0) - corners
        x, y = (corners - corners[0]).T
        is_outward = (x @ steps[:, 1] > y @ steps[:, 0]) == (number == 0)
        normals = steps[:, ::-1] * ([1, -1] if is_outward else [-1, 1])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        halves = (normals + np.roll(normals, 1, axis=0)) / 2
        mitres = halves / np.square(halves).sum(axis=1, keepdims=True).clip(0.25)
        rings.append(corners + 1e-4 * shape.GetBoundary().Length() * mitres)
    return ogr.CreateGeometryFromWkb(polygon(rings)).Buffer(0)
