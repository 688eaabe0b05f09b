"""Names and colours for clusters."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..bands import Band, colour_bands
from ..classes.colours import hex_colour
from ..classes.legend import LandClass

_LEAST_DIFFERENCE = 22  # in a channel, for two clusters to be told apart


def cluster_name(code: int) -> str:
    return f"Cluster {code}"


def cluster_legend(means: np.ndarray, bands: Sequence[Band]) -> tuple[LandClass, ...]:
    """Each cluster in its own mean colour, stretched across the clusters."""
    shown = means[:, colour_bands(bands)]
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
        LandClass(code, cluster_name(code), hex_colour(*colour), is_made_up=True)
        for code, colour in enumerate(colours.round().astype(int).tolist(), start=1)
    )
