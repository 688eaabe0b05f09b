"""How far one date lies from another, by correlating the directions of their edges."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

_PEAK_RADIUS = 4
_LEAST_LEAD = 1.5  # of the peak over the next
_FEWEST_AGREEING = 3
_FALSE_MATCH = 10  # pixels
_FINE = np.linspace(-1, 1, 41)


@dataclass(frozen=True, eq=False)
class Shifts:
    """Where the later date shows what the earlier has, in pixels down and to the right."""

    places: np.ndarray  # (n, 2), for each place that matched

    @classmethod
    def of(cls, places: np.ndarray) -> Shifts:
        """Where many places agree, those far from them matched other land that looks the same."""
        places = places[np.argsort(np.hypot(*places.T), kind="stable")]
        distances = np.linalg.norm(places[:, None] - places, axis=2)
        votes = (distances < 1).sum(axis=1)
        agreed = np.flatnonzero(votes >= max(len(places) / 3, _FEWEST_AGREEING))
        return cls(places[distances[agreed[0]] < _FALSE_MATCH] if len(agreed) else places)

    @property
    def common(self) -> np.ndarray:
        return np.median(self.places, axis=0).round(3) + 0.0  # no negative zero

    @property
    def departures(self) -> np.ndarray:
        """Of each place from the common shift."""
        return np.hypot(*(self.places - self.common).T)


def measure_shift(before: np.ndarray, after: np.ndarray, valid: np.ndarray) -> np.ndarray | None:
    """Of two patches (bands, height, width), up to a third of their sides. None if in doubt."""
    spectra = (
        _edge_spectrum(a, valid).conj() * _edge_spectrum(b, valid) for a, b in zip(before, after)
    )
    cross = np.sum(list(spectra), axis=0)
    cross /= np.sqrt(np.abs(cross)) + 1e-30  # sharpens the peak of a blurred scene
    surface = np.abs(np.fft.ifft2(cross).real)
    down, across = (np.fft.fftfreq(side) for side in surface.shape)
    surface[(np.abs(down) > 1 / 3)[:, None] | (np.abs(across) > 1 / 3)] = 0
    row, column = np.unravel_index(surface.argmax(), surface.shape)
    rows, columns = down * len(down), across * len(across)
    is_far = np.hypot(rows[:, None] - rows[row], columns - columns[column]) > _PEAK_RADIUS
    # Along a straight road or shore, one shift fits as well as another.
    if surface[row, column] <= _LEAST_LEAD * surface[is_far].max(initial=0):
        return None
    rows, columns = rows[row] + _FINE, columns[column] + _FINE
    waves = (
        np.exp(2j * np.pi * np.outer(rows, down)),
        np.exp(2j * np.pi * np.outer(across, columns)),
    )
    fine = np.abs((waves[0] @ cross @ waves[1]).real)
    row, column = np.unravel_index(fine.argmax(), fine.shape)
    return np.array([rows[row], columns[column]]).round(2)


def _edge_spectrum(band: np.ndarray, valid: np.ndarray) -> np.ndarray:
    """Strong edges count little more than weak ones, so a cloud does not decide."""
    values = np.where(valid, band, 0).astype(np.float64)
    slopes = values[1:-1, 2:] - values[1:-1, :-2] + 1j * (values[2:, 1:-1] - values[:-2, 1:-1])
    # The rim of a mask is in both dates, and would vote for no shift.
    slopes *= valid[1:-1, 2:] & valid[1:-1, :-2] & valid[2:, 1:-1] & valid[:-2, 1:-1]
    sizes = np.abs(slopes)
    return np.fft.fft2(slopes / (sizes + sizes.mean() + 1e-300))
