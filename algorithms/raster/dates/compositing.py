"""Makes and writes the composite of each period, window by window."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, cast

import numpy as np

from ...common.feedback import Feedback
from ...common.waiting import stop_if_thread_cancelled
from ...core.dates.composites import Method
from ...core.dates.gaps import fill_gaps
from ...core.dates.periods import Period, band_name
from ...core.valuesets import ValueSet
from ..engine.engine import Engine
from ..grid.layout import plan_layout
from ..image.alignment import AlignedReader
from ..image.reader import Block, ImageReader
from ..image.source_reader import value_type
from ..output.writer import BlockOutput, OutputRaster, RasterTarget
from .listing import COMPOSITE_TAG
from .scenes import Layer, Scene, View
from .series import Series
from .views_stack import ViewsStack

_CHUNK_VALUES = 2**20  # at a time, which stay in the processor's cache
_SPILLED_SHARE = 8  # a window's views may take so many times a block's memory, on disk
_NO_COUNT = 65535


class Tally(NamedTuple):
    """Of pixels, and for the last of pixels in each period."""

    inside: int  # the area
    seen: int
    clear_views: int
    filled: int


@dataclass(frozen=True)
class _Compositor:
    scenes: Sequence[Scene]
    slots: Sequence[
        Sequence[tuple[int, int]]
    ]  # for each scene's views: the period, and the rank in time
    periods: int
    mask_values: ValueSet
    method: Method
    dtype: np.dtype
    scaling: np.ndarray  # (2, bands, 1): the scale and the offset of the result
    has_count: bool

    def __call__(self, block: Block) -> BlockOutput:
        bands, size = self.scaling.shape[1], block.window.size
        stack = np.empty((self.periods, bands, size), np.result_type(self.dtype, np.float32))
        counts = np.zeros((self.periods, size), np.uint16)
        near = [n for n, scene in enumerate(self.scenes) if scene.bounds.clipped(block.window).size]
        slots = sorted(slot for number in near for slot in self.slots[number])
        if slots and block.valid_count:
            rows = {slot: row for row, slot in enumerate(slots)}
            starts = np.searchsorted([period for period, _ in slots], range(self.periods + 1))
            with ViewsStack(len(slots), bands, size, self.dtype) as views:
                for number in near:
                    stop_if_thread_cancelled()
                    read = self.scenes[number].read(
                        cast(ImageReader, block.reader), block.window, self.mask_values
                    )
                    for slot, (layers, clear) in zip(self.slots[number], read):
                        views.put(rows[slot], layers, clear & block.valid)
                for part, values, clear in views.parts():
                    self._combine(values, clear, starts, stack[..., part], counts[:, part])
        seen = counts.any(axis=0)
        if not seen.all():
            np.copyto(stack, np.nan, where=~seen)
        seen_count = np.count_nonzero(seen)
        filled = self.periods * seen_count - np.count_nonzero(counts)
        tally = Tally(block.valid_count, int(seen_count), int(counts.sum()), int(filled))
        counts[:, ~block.valid.ravel()] = _NO_COUNT
        layers = [stack, counts] if self.has_count else [stack]
        return [each.reshape(-1, *block.window.shape) for each in layers], *tally

    def _combine(
        self,
        values: np.ndarray,
        clear: np.ndarray,
        starts: np.ndarray,
        stack: np.ndarray,
        counts: np.ndarray,
    ) -> None:
        step = max(_CHUNK_VALUES // (np.diff(starts).max() * values.shape[1]), 64)
        for chunk in (slice(start, start + step) for start in range(0, clear.shape[1], step)):
            stop_if_thread_cancelled()
            for period in np.flatnonzero(np.diff(starts)):
                own = slice(*starts[period : period + 2])
                counts[period, chunk] = clear[own, chunk].sum(axis=0, dtype=np.uint16)
                found = self.method(values[own, :, chunk], clear[own, chunk])
                is_scaled = (self.scaling[0] != 1).any() or self.scaling[1].any()
                stack[period, :, chunk] = (
                    found * self.scaling[0] + self.scaling[1] if is_scaled else found
                )
            if self.periods > 1:
                fill_gaps(stack[..., chunk], counts[:, chunk] > 0)


def as_stored(series: Series) -> tuple[Series, np.ndarray]:
    """Whole numbers are quicker, so a scale and offset (2, bands) of all dates come last."""
    scalings = {tuple((b.scale, b.offset) for _, b in view.layers) for view in series.views}
    if len(scalings) > 1:
        return series, np.array([(1.0, 0.0)] * len(scalings.pop())).T

    def stored(view: View) -> View:
        layers = (Layer(n, replace(band, scale=1.0, offset=0.0)) for n, band in view.layers)
        return replace(view, layers=tuple(layers))

    scenes = (replace(scene, views=tuple(map(stored, scene.views))) for scene in series.scenes)
    return replace(series, scenes=tuple(scenes)), np.array(scalings.pop()).T


def write_composite(
    series: Series,
    scaling: np.ndarray,
    method: Method,
    periods: Sequence[Period],
    period_of_view: Sequence[int],
    targets: Sequence[RasterTarget],
    engine: Engine,
    feedback: Feedback,
) -> Tally:
    """No `periods` means one for all dates. `targets` are the composite, and maybe the count."""
    views, image = series.views, series.image
    dtype = value_type([band for view in views for _, band in view.layers])
    grids = {image.sources[n].grid: image.sources[n] for view in views for n, _ in view.layers}
    if any(AlignedReader(source, image.grid).resamples for source in grids.values()):
        dtype = np.result_type(dtype, np.float32)
    order = sorted(
        range(len(views)), key=lambda n: (views[n].moment is None, views[n].moment or (), n)
    )
    slots = iter(zip(period_of_view, np.argsort(order).tolist()))
    compositor = _Compositor(
        series.scenes,
        [list(islice(slots, len(scene.views))) for scene in series.scenes],
        len(periods) or 1,
        series.mask_values,
        method,
        dtype,
        scaling[..., None],
        len(targets) > 1,
    )
    rasters = _rasters(views, periods, targets, np.result_type(dtype, np.float32).name)
    each = len(views[0].layers) * dtype.itemsize + 1
    held = 2 * each * max(len(scene.views) for scene in series.scenes)
    held += 2 * sum(raster.bytes_per_pixel for raster in rasters)
    if not engine.block_size:
        # As large as the files' tiles, so that none is decoded twice, while the disk allows.
        place = image.extent, image.sources[0].block
        fitting = plan_layout(*place, held + each * len(views), 2**19)[0].size
        windows = plan_layout(*place, held + each * len(views) / _SPILLED_SHARE, fitting)
        engine = replace(engine, block_size=(windows.width, windows.height))
    return Tally(*engine.write_blocks(image, compositor, rasters, feedback, portable=True))


def _rasters(
    views: Sequence[View], periods: Sequence[Period], targets: Sequence[RasterTarget], dtype: str
) -> list[OutputRaster]:
    bands = max(
        (view.bands for view in views),
        key=lambda own: sum(bool(b.wavelength) + bool(b.name) for b in own),
    )
    # A file's name is only a band's if all the dates have it.
    shared = set.intersection(*({band.file_name for band in view.bands} for view in views))
    names = [band.name or (band.file_name if band.file_name in shared else "") for band in bands]
    counts = ["Clear views"]
    if periods:
        titles = [
            name or (f"Band {n}" if len(bands) > 1 else "") for n, name in enumerate(names, 1)
        ]
        names = [band_name(title, period) for period in periods for title in titles]
        counts = [band_name(counts[0], period) for period in periods]
    composite = OutputRaster(
        targets[0], dtype, names, np.nan, "scene", bands * len(counts), tags={COMPOSITE_TAG: "YES"}
    )
    return [composite, *(OutputRaster(each, "uint16", counts, _NO_COUNT) for each in targets[1:])]
