"""Names and colours for clusters."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..bands import Band
from ..colours import hex_colour
from ..i18n import tr
from ..legend import LandClass

_RED_GREEN_BLUE = (0.66, 0.56, 0.48)  # micrometres
_LEAST_DIFFERENCE = 22  # in a channel, for two clusters to be told apart


def cluster_name(code: int) -> str:
    return tr("Cluster {number}").format(number=code)


def cluster_legend(means: np.ndarray, bands: Sequence[Band]) -> tuple[LandClass, ...]:
    """Each cluster in its own mean colour, stretched across the clusters."""
    shown = means[:, _colour_bands(bands)]
    ranks = np.array([np.searchsorted(np.sort(values), values) for values in shown.T]).T / (
        len(means) - 1
    )
    span = np.ptp(shown, axis=0)
    # Half by rank, or one cloud would leave all the others nearly black.
    colours = 25 + 215 * ((shown - shown.min(axis=0)) / np.where(span > 0, span, 1) + ranks) / 2
    rng = np.random.default_rng(0)
    for index in range(1, len(colours)):
        own, reach = colours[index].copy(), 0
        while np.abs(colours[:index] - colours[index]).max(axis=1).min() < _LEAST_DIFFERENCE:
            reach += 2
            colours[index] = np.clip(own + rng.uniform(-reach, reach, 3), 0, 255)
    return tuple(
        LandClass(code, cluster_name(code), hex_colour(*colour))
        for code, colour in enumerate(colours.round().astype(int).tolist(), start=1)
    )


def _colour_bands(bands: Sequence[Band]) -> list[int]:
    """By wavelength if known. Otherwise three bands are a photograph, and more start from blue."""
    if all(band.wavelength for band in bands):
        wavelengths = np.array([band.wavelength for band in bands])
        return [int(np.abs(wavelengths - wanted).argmin()) for wanted in _RED_GREEN_BLUE]
    if len(bands) >= 10:  # Sentinel-2 starts with an aerosol band
        return [3, 2, 1]
    return [2, 1, 0] if len(bands) > 3 else [index % len(bands) for index in range(3)]
