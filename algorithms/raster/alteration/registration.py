"""Measures the shift between two dates in several places, and moves the later one back."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.alteration.findings import Registration
from ...core.alteration.shifts import Shifts, measure_shift
from ..engine.engine import Engine
from ..grid.grid import Window
from ..grid.layout import Layout
from ..image.footprints import GridPair
from ..image.reader import ImageReader
from .pair import ImagePair

_SIDE, _LEAST_SIDE = 128, 32
_ENOUGH_PLACES, _FEWEST_PLACES, _MOST_TRIED = 25, 3, 200
_MOST_BANDS = 4
_LEAST_VALID = 0.25
_LEAST_CORRECTED = 0.5  # pixels; the detector allows for less
_AS_GOOD_AS_WHOLE = 0.2  # pixels; resampling would blur more than it mends
_NOTABLY_ASTRAY, _MOST_ASTRAY = 0.2, 0.4  # shares of the places


def register(
    pair: ImagePair, bands: list[int], corrects: bool, engine: Engine, feedback: Feedback
) -> tuple[ImagePair, Registration]:
    """`bands` are the informative ones."""
    shifts = _measure(pair, bands[:: -(-len(bands) // _MOST_BANDS)], engine, feedback.muted())
    if not shifts:
        feedback.warn(Registration().summary())
        return pair, Registration()
    astray = shifts.departures >= 1
    if astray.mean() > _NOTABLY_ASTRAY:
        message = tr(
            "No single shift lines the images up: {count} of {total} places are off by up to "
            "{distance:.1f} pixels, and their edges would look like change."
        ).format(count=astray.sum(), total=len(astray), distance=shifts.departures.max())
        if corrects and astray.mean() > _MOST_ASTRAY:
            remedy = tr("Georeference one to the other, or turn off “Correct a shift” (ALIGN).")
            raise UserError(f"{message} {remedy}")
        feedback.warn(message)
    is_shifted = bool(np.abs(shifts.common).max() >= _LEAST_CORRECTED)
    registration = Registration(shifts, corrects and is_shifted)
    (feedback.warn if is_shifted and not corrects else feedback.info)(registration.summary())
    return _moved(pair, shifts.common) if registration.is_corrected else pair, registration


def _measure(
    pair: ImagePair, bands: list[int], engine: Engine, feedback: Feedback
) -> Shifts | None:
    image = pair.image.uncropped().with_bands([*bands, *(len(pair.bands) + n for n in bands)])
    region = pair.studied

    def shift_at(reader: ImageReader, window: Window) -> np.ndarray | None:
        block = reader.read(window)
        if block.valid_count < _LEAST_VALID * window.size:
            return None
        return measure_shift(block.values[: len(bands)], block.values[len(bands) :], block.valid)

    usual = min(max(min(region.shape) // 3, _LEAST_SIDE), _SIDE)
    # Larger places show a larger shift, and smaller ones still match where an image is turned.
    for side in (usual, 4 * usual, max(usual // 2, _LEAST_SIDE)):
        windows = (w for w in Layout(region, side, side).scattered() if min(w.shape) >= _LEAST_SIDE)
        places = list(islice(windows, _MOST_TRIED if side <= _SIDE else _ENOUGH_PLACES))
        found = (s for s in engine.map_jobs(image, shift_at, places, feedback) if s is not None)
        matched = list(islice(found, _ENOUGH_PLACES))
        if matched and len(matched) >= min(_FEWEST_PLACES, len(places)):
            return Shifts.of(np.array(matched))
    return None


def _moved(pair: ImagePair, shift: np.ndarray) -> ImagePair:
    """`shift` is in rows and columns."""
    image, (before, after) = pair.image, pair.image.sources
    step, whole = shift[::-1], shift[::-1].round()
    if image.grid.transform and after.grid.transform:
        step = np.where(np.abs(step - whole) <= _AS_GOOD_AS_WHOLE, whole, step)
        x, y = GridPair(image.grid, after.grid).step_in_their_crs(step)
        transform = np.subtract(after.grid.transform, [x, 0, 0, y, 0, 0])
        after = replace(after, grid=replace(after.grid, transform=tuple(transform.tolist())))
    else:
        after = replace(after, displacement=(int(whole[0]), int(whole[1])))
    return replace(pair, image=replace(image, sources=(before, after)))
