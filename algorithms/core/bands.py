"""What is known about a band, and which bands carry no information."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from .feedback import Feedback
from .i18n import tr

# Bands are "plainly on different scales" when their sizes fall into groups this far apart.
_SCALE_GAP = 10


@dataclass(frozen=True)
class Band:
    position: int  # from 0, among all the bands of the input and the stack, chosen or not
    name: str = ""  # as the file states it
    wavelength: float | None = None  # micrometres
    unit: str = ""
    file_name: str = ""  # of a single-band file

    @property
    def title(self) -> str:
        return self.name or self.file_name or tr("Band {number}").format(number=self.position + 1)


def titles(bands: Iterable[Band]) -> str:
    return ", ".join(band.title for band in bands)


def informative_bands(pixels: np.ndarray, bands: Sequence[Band], feedback: Feedback) -> list[int]:
    """Indices of the rows of `pixels` that are neither constant nor a copy of an earlier row."""
    kept: dict[bytes, int] = {}
    for index, values in enumerate(pixels):
        if values.min() == values.max():
            feedback.info(tr("Left out {band}: it is constant.").format(band=bands[index].title))
        elif (original := kept.setdefault(values.tobytes(), index)) != index:
            feedback.info(
                tr("Left out {band}: it is identical to {original}.").format(
                    band=bands[index].title, original=bands[original].title
                )
            )
    return list(kept.values())


def common_scale(sizes: np.ndarray, standardise: str, feedback: Feedback) -> np.ndarray:
    """What to divide each band by, given its typical size: ones, unless the scales differ.

    `standardise` is "auto", "yes" or "no". Looking for a gap, not at the extremes, leaves alone a
    hyperspectral cube, whose bands run smoothly from faint to bright.
    """
    ordered = np.sort(sizes[sizes > 0])
    differ = bool((ordered[1:] > _SCALE_GAP * ordered[:-1]).any())
    if standardise == "auto" and differ:
        feedback.info(tr("The bands are on very different scales, so they were standardised."))
    elif standardise != "yes":
        return np.ones(len(sizes))
    return np.where(sizes > 0, sizes, 1.0)
