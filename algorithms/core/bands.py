"""What is known about a band, and which bands carry no information."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..common.feedback import Feedback
from ..common.i18n import tr

_RED_GREEN_BLUE = (0.66, 0.56, 0.48)  # micrometres
_TITLES_LISTED = 13


class Term(NamedTuple):
    """A band as a spectral index takes it: (value - zero) * gain."""

    position: int
    zero: float
    gain: float


@dataclass(frozen=True)
class Band:
    position: int  # from 0, among all the bands of the input and the stack, chosen or not
    name: str = ""  # as the file states it
    wavelength: float | None = None  # micrometres
    unit: str = ""
    file_name: str = ""  # of a single-band file
    added: float | None = None  # what its satellite product adds to every value, where known
    formula: str = ""  # if it is a spectral index. Those follow all the stored bands
    terms: tuple[Term, ...] = ()  # for each of the formula's roles

    @property
    def title(self) -> str:
        return self.name or self.file_name or tr("Band {number}").format(number=self.position + 1)

    @property
    def made_of(self) -> list[int]:
        """The positions of the stored bands that its values come from."""
        return [term.position for term in self.terms] or [self.position]

    @property
    def stored_name(self) -> str:
        """The title in any language, for files."""
        return self.name or self.file_name or f"Band {self.position + 1}"


def without_indices(bands: Iterable[Band]) -> list[Band]:
    return [band for band in bands if not band.formula]


def titles(bands: Iterable[Band]) -> str:
    return ", ".join(band.title for band in bands)


def some_titles(bands: Sequence[Band]) -> str:
    """For a message that must stay short."""
    if len(bands) <= _TITLES_LISTED:
        return titles(bands)
    return f"{titles(bands[:3])}, …, {bands[-1].title}"


def colour_bands(bands: Sequence[Band]) -> list[int]:
    """By wavelength if known. Otherwise three bands are a photograph, and more start from blue."""
    bands = without_indices(bands) or bands
    if all(band.wavelength for band in bands):
        wavelengths = np.array([band.wavelength for band in bands])
        return [int(np.abs(wavelengths - wanted).argmin()) for wanted in _RED_GREEN_BLUE]
    if len(bands) >= 10:  # Sentinel-2 starts with an aerosol band
        return [3, 2, 1]
    return [2, 1, 0] if len(bands) > 3 else [index % len(bands) for index in range(3)]


def informative_bands(pixels: np.ndarray, bands: Sequence[Band], feedback: Feedback) -> list[int]:
    """Indices of the rows of `pixels` that are neither constant nor a copy of an earlier row."""
    kept: dict[bytes, int] = {}
    for index, values in enumerate(pixels):
        if values.min() == values.max():
            feedback.info(tr("Left out {band}: it is constant.").format(band=bands[index].title))
        elif bands[index].formula and (opposite := kept.get((0 - values).tobytes())) is not None:
            message = tr("Left out {band}: it is {original} with the other sign.")
            feedback.info(message.format(band=bands[index].title, original=bands[opposite].title))
        elif (original := kept.setdefault(values.tobytes(), index)) != index:
            feedback.info(
                tr("Left out {band}: it is identical to {original}.").format(
                    band=bands[index].title, original=bands[original].title
                )
            )
    return list(kept.values())


def common_scale(
    pixels: np.ndarray, standardise: str, feedback: Feedback, by_magnitude: bool = False
) -> np.ndarray:
    """What to divide each band by: ones, unless the bands are plainly on different scales.

    `standardise` is "auto", "yes" or "no". A band's scale is its standard deviation, or with
    `by_magnitude` its root mean square.
    """
    spreads, magnitudes = pixels.std(axis=1), np.sqrt(np.square(pixels).mean(axis=1))
    sizes = magnitudes if by_magnitude else spreads
    # One sensor's near infrared may vary ten times as much as its blue, but is not far larger.
    differ = _widest_gap(sizes) > (10 if _widest_gap(magnitudes) > 4 else 30)
    if standardise == "auto" and (differ or _has_ratios_beside_counts(pixels)):
        feedback.info(tr("The bands are on very different scales, so they were standardised."))
    elif standardise != "yes":
        return np.ones(len(sizes))
    return np.where(sizes > 0, sizes, 1.0)


def _has_ratios_beside_counts(pixels: np.ndarray) -> bool:
    """An index varies only a few times less than a dull 8-bit band, yet would count for nothing."""
    peaks = np.maximum(pixels.max(axis=1), -pixels.min(axis=1))
    larger = peaks[peaks > 1]
    return bool(0 < len(larger) < np.count_nonzero(peaks) and larger.min() > 4)


def _widest_gap(sizes: np.ndarray) -> float:
    """Between neighbours in order: a hyperspectral cube runs smoothly from faint to bright."""
    ordered = np.sort(sizes[sizes > 0])
    return float((ordered[1:] / ordered[:-1]).max(initial=1))


def pixels_at(layers: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """From (layers, height, width) to (layers, n), with no copy if all are `wanted`."""
    flat = layers.reshape(len(layers), -1)
    return flat if wanted.all() else flat.take(np.flatnonzero(wanted), axis=1)
