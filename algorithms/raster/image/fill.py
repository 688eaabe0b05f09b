"""Finds fill that a file does not declare, such as the black collar of a scene.

Fill has the same value in every band, reaches the edge, and ends abruptly. Real land fails one of
these: a lake's bands differ, a roof lies inside, and snow grows brighter until it saturates.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...common.feedback import Feedback
from ...common.formatting import percent
from ...common.i18n import tr
from ...core.runs import Runs, in_reading_order, offsets_of, patches_of, runs_in
from ...core.valuesets import ValueSet
from ..grid.grid import Window
from ..grid.layout import TILE, plan_layout
from .alignment import AlignedReader
from .fill_probes import as_stored, is_lossy, lattice_of_patches, repeated_extremes
from .source import Source, SourceBand
from .source_reader import Patch

# No sensor measures these in all its bands, so they are fill wherever they lie.
_IMPOSSIBLE = (-9999, -32767, -32768, -99999, -999999, -(2**31), 1 - 2**31)
_USUAL = (-9999, -999, -99, 255, 9999, 32767, 65535)
_MOST_BANDS = 16  # more would not change the answer
_FEW_VALUES = 16  # a mask or a class map has no more
_JPEG_REACH = 16  # pixels over which compression spreads an edge
_JPEG_NOISE = 12


def without_fill(
    sources: Sequence[Source], chosen: Sequence[int], feedback: Feedback
) -> list[Source]:
    """`sources` are the input and the stack, and `chosen` the input's bands that are in use."""
    marked = [replace(source, fill=ValueSet.of(*_IMPOSSIBLE)) for source in sources]
    for groups in _groups(sources):
        first = as_stored(sources[groups[0][0]])
        if groups[0][0] == 0 and 3 <= len(chosen) < len(first.bands):
            first = replace(first, bands=tuple(first.bands[index] for index in chosen))
        lossy = is_lossy(first)
        if lossy:  # its declared nodata then marks only a part of the collar
            first = replace(first, photo_fill=None)
        values = repeated_extremes(first, feedback)
        for group in groups if values else ():
            bands = _Bands([first, *(as_stored(sources[index]) for index in group[1:])], feedback)
            found = [
                each
                for value in values
                if (each := bands.search(value, lossy and value in (0, 255)))
            ]
            for value, _, share in found:
                message = tr(
                    "{share} of {name} is taken for fill, and left out: it is {value:.10g} in "
                    "every band. If it is real land, turn off “Detect undeclared fill” "
                    "(DETECT_FILL)."
                )
                feedback.warn(
                    message.format(share=percent(share), name=first.request.name, value=value)
                )
            if found:
                collar = Runs.of(in_reading_order(np.hstack([each[1] for each in found])))
                for index in group:
                    if sources[index].grid == first.grid:
                        marked[index] = replace(marked[index], collar=collar)
                break
    return marked


def _groups(sources: Sequence[Source]) -> Iterator[list[list[int]]]:
    """For each scene in a stack, the sets of sources that may be its bands, the likeliest first."""
    usable = [n for n, s in enumerate(sources) if not (s.is_product or s.bands[0].has_classes)]
    dtype = sources[0].bands[0].dtype
    singles = [n for n in usable if len(sources[n].bands) == 1]
    # An elevation model is 0 on the sea, and has no collar where the scene has one.
    alike = [n for n in singles if sources[n].bands[0].dtype == dtype]
    if 0 in singles:
        yield [singles, *([alike] if 3 <= len(alike) < len(singles) else [])]
    elif len(alike) >= max(len(sources[0].bands), 3):
        yield [alike]
    for n in usable:
        if n not in singles and sources[n].bands[0].dtype == dtype:
            yield [[n]]


@dataclass(frozen=True)
class _Rule:
    value: float
    is_lossy: bool
    step: float  # a neighbour that differs by more makes an abrupt border
    is_clipped: bool  # whether a stretch has cut real land off at the value, band by band


class _Bands:
    """Those of one scene that vary, on its first file's grid."""

    def __init__(self, sources: Sequence[Source], feedback: Feedback) -> None:
        self._feedback, self._first, self._whole = feedback, sources[0], sources[0].grid.window
        most = max(_MOST_BANDS // len(sources), 1)
        self._readers = [
            (
                AlignedReader(source, self._first.grid, True),
                list(source.bands[:: -(-len(source.bands) // most)]),
            )
            for source in sources
        ]
        is_small = self._whole.size <= TILE**2
        patches = [self._whole] if is_small else lattice_of_patches(self._whole, 6, 16)
        varying = [
            (reader, self._varying(reader, bands, patches)) for reader, bands in self._readers
        ]
        self._readers = [each for each in varying if each[1]] or self._readers
        self._sampled = sum(patch.size for patch in patches)
        read = map(self._read, patches)
        self._sample = np.hstack([values[:, valid] for values, valid in read]).astype(float)

    def search(self, value: float, lossy: bool) -> tuple[float, np.ndarray, float] | None:
        """The value, the runs that are fill, and their share of the raster."""
        is_flat = (self._sample == value).all(axis=0)
        if value in _IMPOSSIBLE:
            return (
                (value, np.zeros((3, 0), int), is_flat.sum() / self._sampled)
                if is_flat.any()
                else None
            )
        others = self._sample[:, ~is_flat]
        if not (lossy or _is_likely(value, others)):
            return None
        spread = np.ptp(np.quantile(others, [0.01, 0.99])) if others.size else 0
        step, gaps = spread * (0.06 if value > 1 else 0.02), abs(others - value)
        almost = (gaps.min(axis=0) == 0) & (gaps.max(axis=0) <= step)
        rule = _Rule(value, lossy, step, not lossy and almost.sum() > 0.002 * len(almost))
        runs, open_runs = self._flood(rule)
        runs = runs[:3, self._is_fill(runs, open_runs, rule)]
        return (value, runs, (runs[2] - runs[1]).sum() / self._whole.size) if runs.size else None

    def _varying(
        self, reader: AlignedReader, bands: list[SourceBand], patches: Sequence[Window]
    ) -> list[SourceBand]:
        """An empty or constant band has the same value inside the collar and outside."""
        self._feedback.stop_if_cancelled()
        values = np.hstack(
            [reader.read(patch, bands).values.reshape(len(bands), -1) for patch in patches]
        )
        changes = np.fmax.reduce(values, axis=1) > np.fmin.reduce(values, axis=1)
        return [band for band, varies in zip(bands, changes) if varies and not band.is_bad]

    def _read(self, window: Window) -> Patch:
        self._feedback.stop_if_cancelled()
        patches = [reader.read(window, bands) for reader, bands in self._readers]
        if len(patches) == 1:
            return patches[0]
        return Patch(
            np.vstack([p.values for p in patches]), np.all([p.valid for p in patches], axis=0)
        )

    def _flood(self, rule: _Rule) -> tuple[np.ndarray, np.ndarray]:
        """From the edges inwards: the runs of the value, and those of it or of declared nodata."""
        size = 4 * len(self._sample)
        layout = plan_layout(self._whole, self._first.block, size, 4 * TILE**2)
        inner = self._whole.grown(-1)
        waiting = [index for index, window in enumerate(layout) if window.clipped(inner) != window]
        seen, parts = set(waiting), []
        while waiting:
            window = layout[waiting.pop()]
            parts.append(self._runs_of(window, rule))
            if parts[-1][1].size:
                nearby = set(layout.touching(window.grown(1))) - seen
                waiting += nearby
                seen |= nearby
        runs, open_runs = (np.hstack(each) for each in zip(*parts))
        return in_reading_order(runs), in_reading_order(open_runs)

    def _runs_of(self, window: Window, rule: _Rule) -> tuple[np.ndarray, np.ndarray]:
        """A run of the value also counts its exact pixels, and its abrupt and gradual borders."""
        grown = window.grown(_JPEG_REACH if rule.is_lossy else 1).clipped(self._whole)
        values, valid = self._read(grown)
        fill = np.result_type(values, np.float32).type(rule.value)
        gaps = np.maximum(values.max(axis=0) - fill, fill - values.min(axis=0))
        flat = exact = valid & (gaps == 0)
        if rule.is_lossy:
            off = abs(values.mean(axis=0, dtype=np.float32) - rule.value)
            exact = off <= 1.5
            flat = (off <= _JPEG_NOISE) & (gaps <= 3 * _JPEG_NOISE) & _near(exact, _JPEG_REACH)
            flat |= ~_near(~_near(flat, 1), 1) & (off <= 3 * _JPEG_NOISE)  # holes from ringing
        cut = window.within(grown)
        runs, open_runs = (runs_in(mask[cut]) for mask in (flat, flat | ~valid))
        abrupt = _near(valid & ~flat & (gaps > rule.step), 1)
        gradual = _near(valid & ~flat, 1) & ~abrupt
        starts = np.cumsum(runs[2] - runs[1]) - (runs[2] - runs[1])
        counts = [
            np.add.reduceat(mask[cut][flat[cut]], starts, dtype=np.int64) if runs.size else starts
            for mask in (exact, abrupt, gradual)
        ]
        corner = np.array([[window.row], [window.column], [window.column]])
        return np.vstack([runs + corner, *counts]), open_runs + corner

    def _is_fill(self, runs: np.ndarray, open_runs: np.ndarray, rule: _Rule) -> np.ndarray:
        whole, (rows, starts, ends) = self._whole, open_runs
        regions = patches_of(open_runs)
        on_edge = (rows == 0) | (rows == whole.height - 1) | (starts == 0) | (ends == whole.width)
        holders = np.searchsorted(offsets_of(open_runs)[0], offsets_of(runs)[0], "right") - 1
        reaches_edge = np.isin(regions[holders], regions[on_edge])

        patches = np.unique(patches_of(runs), return_inverse=True)[1]
        area, exact, abrupt, gradual = (
            np.bincount(patches, each) for each in (runs[2] - runs[1], *runs[3:])
        )
        width, height = _span(patches, runs[1], runs[2]), _span(patches, runs[0], runs[0] + 1)
        is_outer = (runs[0] % max(whole.height - 1, 1) == 0) & (
            (runs[1] == 0) | (runs[2] == whole.width)
        )
        has_corner = np.bincount(patches, is_outer) > 0
        is_plain = abrupt + gradual <= 2 * (width + height)
        length = np.maximum(width, height)
        crosses = (width >= min(0.75 * whole.width, 768)) | (
            height >= min(0.75 * whole.height, 768)
        )
        is_wide = crosses | ((length >= min(0.25 * min(whole.shape), 256)) & (area >= 3 * length))
        is_vast = area >= 0.01 * whole.size
        if rule.value > 1:  # clouds and bright roofs saturate abruptly too, but are ragged or small
            is_sharp, is_large = (abrupt > gradual) & is_plain, is_wide | has_corner
        else:  # beside a dark sea, only its plain outline gives a black collar away
            is_sharp = (abrupt > gradual) | (is_plain & is_vast & (not rule.is_clipped))
            # Shadows and clipped water are ragged.
            is_large = np.where(
                is_plain, is_wide | is_vast | has_corner, crosses | (is_vast & has_corner)
            )
        is_fill = reaches_edge & (is_sharp & (exact >= 0.4 * area))[patches]
        return is_fill & (is_fill & (is_large & (area >= 16))[patches]).any()


def _is_likely(value: float, others: np.ndarray) -> bool:
    """`others` (bands, n) are the pixels that do not have it."""
    if others.size and len(np.unique(others)) <= (2 if len(others) >= 3 else _FEW_VALUES):
        return False
    if len(others) >= 3:
        return bool(value <= 1 or value >= others.max(initial=-np.inf))
    return value == 0 or (
        math.trunc(value) in _USUAL and not (others.size and others.min() < value < others.max())
    )


def _span(patches: np.ndarray, lows: np.ndarray, highs: np.ndarray) -> np.ndarray:
    low, high = np.full((2, patches.max(initial=-1) + 1), [[np.inf], [-np.inf]])
    np.minimum.at(low, patches, lows)
    np.maximum.at(high, patches, highs)
    return high - low


def _near(mask: np.ndarray, reach: int) -> np.ndarray:
    """The pixels within a square of `reach` around any of `mask`."""
    mask = mask.copy()
    done = 0
    while done < reach and mask.any():
        step = min(done + 1, reach - done)
        mask[step:] |= mask[:-step].copy()
        mask[:-step] |= mask[step:].copy()
        mask[:, step:] |= mask[:, :-step].copy()
        mask[:, :-step] |= mask[:, step:].copy()
        done += step
    return mask
