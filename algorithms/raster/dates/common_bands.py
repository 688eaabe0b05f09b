"""The same bands, on the same scale, for every date."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.bands import Band, some_titles
from ...core.models.band_matching import match_bands
from ...core.models.model import ModelBands
from ..image.source import Source
from ..image.source_scan import empty_bands, some_values
from .scenes import Layer, View

_ANOTHER_SCALE = 25  # times as bright, which no cloud or season makes all bands


def with_common_bands(views: Sequence[View], feedback: Feedback) -> list[View]:
    """Those of the first view among the ones with the fewest."""
    first = min(views, key=lambda view: len(view.layers))
    wanted, every = tuple(first.bands), tuple(range(len(first.layers)))
    bands = ModelBands(wanted, every, every, np.zeros((len(every), 2)))
    rows: dict[tuple[Band, ...], list[int]] = {wanted: list(every)}
    lacking: dict[str, Band] = {}
    for view in feedback.each(views):
        if (own := tuple(view.bands)) in rows:
            continue
        try:
            rows[own] = match_bands(bands, own, feedback.muted())
        except UserError as mismatch:
            message = tr(
                "The bands of {name} ({theirs}) do not match those of {first} ({ours}): give "
                "images with the same bands, or with wavelengths."
            )
            names = {"name": view.name, "first": first.name}
            titles = {"theirs": some_titles(own), "ours": some_titles(wanted)}
            raise UserError(message.format(**names, **titles)) from mismatch
        lacking |= {b.title: b for b in own if b.position not in rows[own]}
    message = tr("{name} lacks these bands, so they are left out of all dates: {bands}.")
    if lacking:
        feedback.warn(message.format(name=first.name, bands=some_titles(list(lacking.values()))))
    return [replace(v, layers=tuple(v.layers[n] for n in rows[tuple(v.bands)])) for v in views]


def without_empty_bands(
    views: list[View], sources: Sequence[Source], feedback: Feedback
) -> list[View]:
    """Such as the water bands of a hyperspectral sensor, which would leave no pixel valid."""
    rows = list(range(len(views[0].layers)))
    for view in views[:3] if len(rows) > 1 else ():
        own = {n: [band for source, band in view.layers if source == n] for n, _ in view.layers}
        empty = {(n, b.number) for n in own for b in empty_bands(sources[n], own[n], feedback)}
        if len(empty) < len(rows):  # or else it is wholly clouded
            rows = [row for row, (n, b) in enumerate(view.layers) if (n, b.number) not in empty]
            left_out = [band for band in view.bands if band.position not in rows]
            message = tr(
                "Left out these bands, which are nodata everywhere or marked as bad: {bands}."
            )
            feedback.warn_if_any(message, bands=some_titles(left_out))
            break
    return [replace(view, layers=tuple(view.layers[row] for row in rows)) for view in views]


def without_unequal_additions(views: Sequence[View], feedback: Feedback) -> list[View]:
    """Sentinel-2 has added 1000 to its values since 2022."""
    if len({layer.band.identity.added for view in views for layer in view.layers} - {None}) < 2:
        return list(views)
    feedback.info(tr("Some of the Sentinel-2 files have an offset, which was subtracted."))

    def without(layer: Layer) -> Layer:
        identity = layer.band.identity
        if not identity.added:
            return layer
        band = replace(layer.band, offset=-identity.added, identity=replace(identity, added=0))
        return layer._replace(band=band)

    return [replace(view, layers=tuple(map(without, view.layers))) for view in views]


def refuse_unequal_scales(
    views: Sequence[View], sources: Sequence[Source], feedback: Feedback
) -> None:
    """Such as digital numbers beside reflectance. Only one view of each kind of storage is read."""
    kinds = {
        (band.dtype, f"{band.scale:.0e}"): view for view in views for _, band in view.layers[:1]
    }
    sizes = {}
    for view in kinds.values() if len(kinds) > 1 else ():
        samples = [some_values(sources[n], band, feedback) for n, band in view.layers[:4]]
        if (values := np.abs(np.concatenate(samples))).any():
            sizes[view.name] = float(np.quantile(values[values > 0], 0.9))
    if sizes and max(sizes.values()) > _ANOTHER_SCALE * min(sizes.values()):
        low, *_, high = sorted(sizes, key=sizes.__getitem__)
        message = tr(
            "{high} has values around {large:.4g}, and {low} around {small:.4g}: bring all the "
            "images to one scale, such as reflectance."
        )
        raise UserError(message.format(high=high, large=sizes[high], low=low, small=sizes[low]))
