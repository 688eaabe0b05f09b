"""Finds the bands of a probability raster that belong to the selected pixels, and checks them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.bands import some_titles
from ...core.classes.legend import is_name, label_key
from ...core.objects.agreement import Pixels, area_under_roc, bands_of_mask, summed_sides
from ..image.image import open_plain
from ..image.source import RasterRequest, SourceBand
from ..image.source_scan import some_values
from ..labels.label_raster import LabelRasterRequest
from .evidence import Evidence, on_grid
from .samples import Sample
from .selected import SelectedPixels

_LEAST_AUC = 0.9  # a map has 0.99 or more with its own probabilities, even after a majority filter


def with_probabilities(
    selected: SelectedPixels,
    raster: RasterRequest,
    classes: LabelRasterRequest,
    samples: Sequence[Sample],
    feedback: Feedback,
) -> SelectedPixels:
    """Those of the selected classes, which `classes` holds."""
    image, grid = open_plain(raster, feedback), selected.mask.source.grid
    source = image.sources[0]
    if selected.is_nodata_background:
        samples = [each._replace(valid=np.ones_like(each.valid)) for each in samples]
    bands = source.bands
    if len(bands) > 1 or bands[0].identity.name:
        every = on_grid(image, bands, grid, feedback)
        bands = _own_bands(selected, every, classes, samples, feedback)
    for band in bands:
        if (np.abs(some_values(source, band, feedback) - 0.5) > 0.501).any():
            message = tr("{name} has values outside 0 to 1, so it does not hold probabilities.")
            raise UserError(message.format(name=raster.name))
    evidence = on_grid(image, bands, grid, feedback)
    off, on = summed_sides(_pixels(evidence, samples, feedback) if evidence.bands else ())
    if len(off) and len(on) and area_under_roc(off, on) < _LEAST_AUC:
        message = tr(
            "{name} hardly agrees with {map}: check that they are of the same scene, "
            "classification and position."
        )
        feedback.warn(message.format(name=raster.name, map=classes.raster.name))
    floor = float(np.median(off)) if len(off) else 0
    return replace(selected, probabilities=evidence, background_probability=floor)


def _own_bands(
    selected: SelectedPixels,
    every: Evidence,
    classes: LabelRasterRequest,
    samples: Sequence[Sample],
    feedback: Feedback,
) -> tuple[SourceBand, ...]:
    """Those that are named after the selected classes, or that win where a binary mask is set."""
    mask, bands, name = selected.mask, every.source.bands, every.source.request.name
    legend = classes.classes_of(mask.source, feedback.muted(), keep_unused=True)
    named = {label_key(band.identity.name): band for band in bands}
    chosen = [entry.name for entry in legend if mask.keeps(np.array(entry.code))]
    missing = [wanted for wanted in chosen if label_key(wanted) not in named]
    is_binary = len(chosen) == 1 and sum(entry.code != 0 for entry in legend) == 1
    # A mask's 1 is not the class 1, which a band may be named after.
    if is_binary and len(bands) > 1 and (missing or not is_name(chosen[0])):
        if not samples:
            return ()
        if own := bands_of_mask(_pixels(every, samples, feedback), len(every.bands)):
            found = tuple(every.bands[index] for index in own)
            message = tr("The mask agrees with these bands of {name}, so they are used: {bands}.")
            feedback.info(message.format(name=name, bands=_titles(found)))
            return found
        if missing:
            message = tr(
                "{map} is a binary mask, and no band of {name} ({bands}) clearly agrees with it: "
                "choose the class map that was written with them, and its class under Values."
            )
            raise UserError(
                message.format(map=classes.raster.name, name=name, bands=_titles(bands))
            )
    if not missing:
        return tuple(named[label_key(wanted)] for wanted in chosen) or bands[: len(bands) == 1]
    if len(bands) == 1 and not named.keys() & {label_key(entry.name) for entry in legend}:
        return bands
    message = tr(
        "{name} has no band named “{wanted}”, only {bands}: choose the probabilities "
        "that were written with this class map."
    )
    raise UserError(message.format(name=name, wanted=missing[0], bands=_titles(bands)))


def _pixels(evidence: Evidence, samples: Sequence[Sample], feedback: Feedback) -> Iterator[Pixels]:
    for window, chosen, has_class in feedback.each(samples):
        values, valid = evidence.read(window)
        yield values[:, valid & has_class], chosen[valid & has_class]


def _titles(bands: Sequence[SourceBand]) -> str:
    return some_titles([band.identity for band in bands])
