"""Fits templates to each search area, or to each object of a mask."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_SHAPE_SIDE
from ...core.objects.song.recognition import Match, recognise, separate_objects, without_specks
from ...core.objects.song.templates import Template
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.shapes import Shape, bounds, place_shapes
from ..image.reader import ImageReader
from .cells import Cells
from .tiles import Describe, map_objects


@dataclass(frozen=True)
class Search:
    cells: Cells
    templates: Sequence[Template]
    least_score: float
    seed: int
    engine: Engine
    feedback: Feedback

    def in_objects(self) -> Iterator[Match]:
        """Matches are in map coordinates."""

        def separate(
            reader: ImageReader, window: Window
        ) -> tuple[np.ndarray, Describe[Match]] | None:
            mask = self.cells.read(reader, window) >= 0.5
            return (separate_objects(mask), self._match) if mask.any() else None

        return map_objects(self.cells, separate, MAX_SHAPE_SIDE, self.engine, self.feedback)

    def in_areas(self, polygons: Sequence[bytes]) -> Iterator[tuple[int, Match]]:
        """With the index of each match's polygon."""
        image = self.cells.selected.image
        shapes = place_shapes(polygons, image.grid, self.feedback)
        areas = [list(group) for _, group in groupby(shapes, lambda shape: shape.feature_index)]
        if not areas:
            raise UserError(
                tr("No search area lies on the raster: check their CRS, filter and selection.")
            )
        if any(max(self.cells.under(bounds(area)).shape) > MAX_SHAPE_SIDE for area in areas):
            raise UserError(
                tr("A search area is more than {limit} pixels across: draw it smaller.").format(
                    limit=MAX_SHAPE_SIDE
                )
            )

        def visit(reader: ImageReader, area: list[Shape]) -> Match | None:
            window = self.cells.under(bounds(area)).grown(1).clipped(self.cells.window)
            mask = without_specks(self.cells.read(reader, window, area) >= 0.5)
            return self._match(mask, np.array(window[:2]))

        for match, area in zip(self.engine.map_jobs(image, visit, areas, self.feedback), areas):
            if match:
                yield area[0].feature_index, match

    def _match(self, mask: np.ndarray, corner: np.ndarray) -> Match | None:
        match = recognise(mask, self.templates, self.seed, self.feedback)
        if match is None or match.score < self.least_score:
            return None
        return match._replace(
            graph=match.graph.moved(self.cells.to_map(match.graph.points + corner))
        )
