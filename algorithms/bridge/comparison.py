"""Scores found lines or polygons against reference ones, and says which parts matched."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from qgis.core import QgsGeometry

from ..common.feedback import Feedback
from ..core.objects.line_scores import Pieces, Scores, match_lines
from ..raster.grid.ground import earth_centred
from .geometries import line, lines_of, valid_polygons
from .polygons import match_polygons

_LAYERS = ("input", "reference")


class Comparison(NamedTuple):
    scores: Scores
    parts: Iterator[tuple[QgsGeometry, tuple[str, int, float]]]  # layer, matched, IoU
    mean_iou: float = np.nan


def compare_lines(
    sets: Sequence[Sequence[QgsGeometry]], crs: str, tolerance: float, feedback: Feedback
) -> Comparison:
    """`sets` holds the found and the reference lines. Without a `crs`, its units are metres."""
    on_map = [
        [part for geometry in geometries for part in lines_of(geometry)] for geometries in sets
    ]
    found, reference = (_in_metres(lines, crs) for lines in on_map)
    match = match_lines(found, reference, tolerance, feedback)
    parts = (
        (line(points), (layer, int(matched), np.nan))
        for layer, lines, pieces, near in zip(_LAYERS, on_map, match.pieces, match.matched)
        for points, matched in _stretches(lines, pieces, near)
    )
    return Comparison(match.scores, parts)


def compare_polygons(sets: Sequence[Sequence[QgsGeometry]], feedback: Feedback) -> Comparison:
    found, reference = (
        [part for shape in shapes for part in valid_polygons(shape)] for shapes in sets
    )
    matches = match_polygons(found, reference, feedback)
    count = len(matches[0])
    parts = (
        (shape, (layer, int(number in ious), ious.get(number, np.nan)))
        for layer, shapes, ious in zip(_LAYERS, (found, reference), matches)
        for number, shape in enumerate(shapes)
    )
    scores = Scores.of((len(found) - count, count), (len(reference) - count, count))
    return Comparison(scores, parts, sum(matches[0].values()) / count if count else np.nan)


def _in_metres(lines: list[np.ndarray], crs: str) -> list[np.ndarray]:
    if not (lines and crs):
        return lines
    return np.split(
        earth_centred(crs, np.concatenate(lines)),
        np.cumsum([len(part) for part in lines[:-1]], dtype=int),
    )


def _stretches(
    lines: list[np.ndarray], pieces: Pieces, matched: np.ndarray
) -> Iterator[tuple[np.ndarray, bool]]:
    """The lines, cut where they start or stop matching."""
    if not len(matched):
        return
    vertices, segments = np.concatenate(lines), pieces.segments
    line_of = np.repeat(np.arange(len(lines)), [len(part) for part in lines])[segments]
    cuts = np.flatnonzero(np.diff(matched) | (np.diff(line_of) != 0))

    def place(piece: int, end: int) -> np.ndarray:
        before, after = vertices[segments[piece] : segments[piece] + 2]
        return before + (after - before) * pieces.fractions[piece, end]

    for first, last in zip([0, *(cuts + 1)], [*cuts, len(matched) - 1]):
        between = vertices[segments[first] + 1 : segments[last] + 1]
        yield np.vstack([place(first, 0), between, place(last, 1)]), matched[first]
