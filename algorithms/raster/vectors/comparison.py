"""Scores found lines or polygons against reference ones, and says which parts matched."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.objects.line_scores import Pieces, Scores, match_lines
from ..gdal_calls import gdal_exceptions
from .geometries import LINE, POLYGON, line, lines_of, simple_parts, valid_polygons
from .polygons import in_metres, match_polygons

_LAYERS = ("input", "reference")


class Comparison(NamedTuple):
    scores: Scores
    geometry_type: int
    parts: Iterable[tuple[bytes, tuple[str, int, float]]]  # layer, matched, IoU
    mean_iou: float = np.nan


@gdal_exceptions()
def compare(
    sets: Sequence[Sequence[bytes]], crs: str, tolerance: float, feedback: Feedback
) -> Comparison:
    """`sets` holds what was found, and the reference. Without a `crs`, its units are metres."""
    if not sets[1]:
        raise UserError(tr("The reference has no features: check its filter and selection."))
    kinds = {part.GetDimension() for each in sets for wkb in each for part in simple_parts(wkb)}
    if kinds == {2}:
        return _compare_polygons(sets, feedback)
    if kinds != {1}:
        raise UserError(tr("The two layers must both hold lines, or both polygons."))
    on_map = [[part for wkb in each for part in lines_of(wkb)] for each in sets]
    found, reference = (in_metres(lines, crs) for lines in on_map)
    match = match_lines(found, reference, tolerance, feedback)
    parts = (
        (line(points), (layer, int(matched), np.nan))
        for layer, lines, pieces, near in zip(_LAYERS, on_map, match.pieces, match.matched)
        for points, matched in _stretches(lines, pieces, near)
    )
    return Comparison(match.scores, LINE, parts)


def _compare_polygons(sets: Sequence[Sequence[bytes]], feedback: Feedback) -> Comparison:
    found, reference = ([part for wkb in each for part in valid_polygons(wkb)] for each in sets)
    matches = match_polygons(found, reference, feedback)
    count = len(matches[0])
    parts = [
        (bytes(shape.ExportToWkb()), (layer, int(number in ious), ious.get(number, np.nan)))
        for layer, shapes, ious in zip(_LAYERS, (found, reference), matches)
        for number, shape in enumerate(shapes)
    ]
    scores = Scores.of((len(found) - count, count), (len(reference) - count, count))
    return Comparison(scores, POLYGON, parts, sum(matches[0].values()) / count if count else np.nan)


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
