"""Recodes a class map and burns corrections into it, block by block."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...common.feedback import Feedback
from ...core.classes.edited_legend import EditedLegend
from ...core.classes.legend import Label, label_key
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.ground import Ground
from ..grid.shapes import NOTHING, Shape, bounds, burn, place_shapes
from ..image.reader import Block
from ..output.writer import BlockOutput, OutputRaster, RasterTarget
from ..vectors.layer import crs_for_features
from .class_maps import ClassMap
from .corrections import Correction
from .lineage import PastCorrection, read_lineage, tags_of


class EditedBlock(NamedTuple):
    codes: np.ndarray  # (height, width), in the edit's `coding`
    changed: np.ndarray  # (height, width), where the code is no longer the map's
    effective: set[int]  # the positions of the corrections that changed a pixel


class Changes(NamedTuple):
    pixels: int
    hectares: float  # NaN without a CRS
    idle: list[Correction]  # which changed nothing


class MapEdit:
    """The recoding comes first. Later corrections lie over earlier ones, and nodata stays."""

    def __init__(
        self,
        land: ClassMap,
        recode: Sequence[Sequence[Label]],
        corrections: Sequence[Correction],
        feedback: Feedback,
    ) -> None:
        self.land, self.corrections = land, corrections
        self.legend = legend = EditedLegend(land.classes, recode)
        styles = {each.label: each.style for each in corrections}
        self.targets = {label: legend.target(label, style) for label, style in styles.items()}
        self.coding = coding = land.coding_for(legend.classes)
        codes = {old: new.code for old, new in legend.outcomes.items()}
        self._recoded = np.array([codes.get(e, coding.nodata) for e in land.classes], coding.dtype)
        self._burnt = np.array([self.targets[c.label].code for c in corrections], coding.dtype)
        self._allowed = {
            label: [old.code for old in legend.sources(label)]
            for label in {each.only_where for each in corrections}
            if label_key(label) is not None
        }
        self._shapes = place_shapes([each.wkb for each in corrections], land.image.grid, feedback)
        self._boxes = np.array([shape.window for shape in self._shapes], int).reshape(-1, 4).T

    @property
    def unknown_limits(self) -> list[str]:
        return sorted(str(label) for label, codes in self._allowed.items() if not codes)

    @property
    def lineage(self) -> list[PastCorrection]:
        """The corrections that touch the map, whether or not they change it."""
        crs = crs_for_features(self.land.image.grid)
        placed = sorted({shape.feature_index for shape in self._shapes})
        return [
            PastCorrection(crs, each.wkb, _text(each.label), _text(each.only_where))
            for each in map(self.corrections.__getitem__, placed)
        ]

    def of_block(self, block: Block) -> EditedBlock:
        """`block` is one of `land.image`, at its full resolution."""
        own, effective = block.values[0], set()
        codes = self._recode(own)
        if shapes := self.shapes_in(block.window):
            part = bounds(shapes).clipped(block.window)
            cut = part.within(block.window)
            top = self._topmost(shapes, part, own[cut])
            under = (top != NOTHING) & block.valid[cut]
            top = top[under]
            burnt = self._burnt.take(top)
            effective = set(np.flatnonzero(np.bincount(top[burnt != codes[cut][under]])).tolist())
            codes[cut][under] = burnt
        codes[~block.valid] = self.coding.nodata
        return EditedBlock(codes, (codes != own) & block.valid, effective)

    def _recode(self, own: np.ndarray) -> np.ndarray:
        if own.dtype == self._recoded.dtype == np.uint8:  # the usual case, in a third of the time
            table = self._recoded.take(self.land.indices(np.arange(256, dtype=np.uint8)))
            codes = bytearray(own.tobytes()).translate(table.tobytes())
            return np.frombuffer(codes, np.uint8).reshape(own.shape)
        return self._recoded.take(self.land.indices(own))

    def shapes_in(self, window: Window) -> list[Shape]:
        column, row, width, height = self._boxes
        is_level = (row < window.bottom) & (row + height > window.row)
        is_near = is_level & (column < window.right) & (column + width > window.column)
        return [self._shapes[index] for index in np.flatnonzero(is_near)]

    def _topmost(self, shapes: Sequence[Shape], window: Window, own: np.ndarray) -> np.ndarray:
        """The last correction that may change each pixel, given the map's `own` codes."""
        by_limit: defaultdict[Label, list[Shape]] = defaultdict(list)
        for shape in shapes:
            by_limit[self.corrections[shape.feature_index].only_where].append(shape)
        top = np.full(window.shape, NOTHING, np.int32)
        for limit, alike in by_limit.items():
            part = bounds(alike).clipped(window)
            cut = part.within(window)
            allowed = np.isin(own[cut], self._allowed[limit]) if limit in self._allowed else True
            np.maximum(top[cut], burn(alike, part), out=top[cut], where=allowed)
        return top


def _text(label: Label) -> str:
    return "" if label is None else str(label)


def write_edited(
    edit: MapEdit, target: RasterTarget, engine: Engine, feedback: Feedback
) -> Changes:
    ground = Ground(edit.land.image.grid)
    hectares: list[float] = []
    effective: set[int] = set()

    def edited(block: Block) -> BlockOutput:
        codes, changed, own = edit.of_block(block)
        effective.update(own)
        if count := np.count_nonzero(changed):
            hectares.append(ground.area_where(block.window, changed))
        return [codes[None]], count

    tags = tags_of([*read_lineage(edit.land.image), *edit.lineage])
    rasters = [replace(OutputRaster.of_classes(target, edit.coding), tags=tags)]
    (pixels,) = engine.write_blocks(edit.land.image, edited, rasters, feedback, extra_bytes=32)
    idle = [each for position, each in enumerate(edit.corrections) if position not in effective]
    return Changes(pixels, math.fsum(hectares) if ground.is_known else math.nan, idle)
