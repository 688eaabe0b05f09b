"""The spectral indices. Each is a fraction of its bands, and runs from -1 to 1."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ..bands import Band, Term


def _difference(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return first - second, first + second


class Formula(NamedTuple):
    roles: tuple[str, ...]
    fraction: Callable[..., tuple[np.ndarray, np.ndarray]] = _difference  # of those bands
    needs_reflectance: bool = False  # since it has a constant


FORMULAS = {
    "ndvi": Formula(("nir", "red")),
    "ndwi": Formula(("green", "nir")),
    "mndwi": Formula(("green", "swir1")),
    "ndbi": Formula(("swir1", "nir")),
    "nbr": Formula(("nir", "swir2")),
    "ndmi": Formula(("nir", "swir1")),
    "ndsi": Formula(("green", "swir1")),
    "ndre": Formula(("nir", "rededge")),
    "bsi": Formula(("swir1", "red", "nir", "blue"), lambda s, r, n, b: _difference(s + r, n + b)),
    "evi": Formula(
        ("nir", "red", "blue"), lambda n, r, b: (2.5 * (n - r), n + 6 * r - 7.5 * b + 1), True
    ),
    "savi": Formula(("nir", "red"), lambda n, r: (1.5 * (n - r), n + r + 0.5), True),
    "ngrdi": Formula(("green", "red")),
    "gli": Formula(("green", "red", "blue"), lambda g, r, b: _difference(2 * g, r + b)),
}


def index_band(formula: str, position: int, terms: Sequence[Term]) -> Band:
    return Band(position, formula.upper(), formula=formula, terms=tuple(terms))


def index_values(index: Band, layers: Sequence[np.ndarray], dtype: np.dtype) -> np.ndarray:
    """From a layer for each of its terms. It is 0 where the denominator is."""
    with np.errstate(all="ignore"):  # of fill values
        # Dark water is often slightly negative, which would turn a ratio's sign or blow it up.
        bands = [
            np.maximum(np.subtract(layer, term.zero, dtype=dtype), 0) * term.gain
            for layer, term in zip(layers, index.terms)
        ]
        above, below = FORMULAS[index.formula].fraction(*bands)
        return np.divide(above, below, out=np.zeros_like(above), where=below != 0).clip(-1, 1)
