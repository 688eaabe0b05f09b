"""What the greenest view is the highest in."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.bands import Band
from ...core.indices.formulas import index_values
from ..image.image import Image
from .series import Series


def greenness_of(
    series: Series, scaling: np.ndarray, index_bands: str, feedback: Feedback
) -> Callable[[np.ndarray], np.ndarray]:
    """Of stored values (bands, …) and their `scaling`: NDVI, or else the only band."""
    layers = series.views[0].layers
    if len(layers) == 1:
        feedback.info(tr("There is one band, so its highest value counts as the greenest."))
        return partial(_of_band, scaling[0, 0])
    own = [series.image.sources[number] for number, _ in layers]
    sources = [replace(source, bands=(band,)) for source, (_, band) in zip(own, layers)]
    if len({number for number, _ in layers}) == 1:
        sources = [replace(own[0], bands=tuple(band for _, band in layers))]
    image = Image(tuple(sources), tuple(range(len(layers))))
    return partial(
        _of_index, image.with_formulas(["ndvi"], index_bands, feedback).indices[0], scaling
    )


def _of_band(scale: float, values: np.ndarray) -> np.ndarray:
    return values[0] * scale


def _of_index(index: Band, scaling: np.ndarray, values: np.ndarray) -> np.ndarray:
    terms = [values[row] * scaling[0, row] + scaling[1, row] for row in index.made_of]
    return index_values(index, terms, np.dtype(float))
