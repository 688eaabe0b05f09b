"""Gaussian maximum likelihood."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...common.compiling import uses_compiled_twins
from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_MODEL_BYTES
from ..affine import AffineMap
from ..chisquare import upper_quantile
from ..covariance import class_gaussians, whitening
from ..models.estimator import Shapes
from .base import Classifier, Prediction, Training
from .costs import decide, index_type

_MAX_COMPILED_BANDS = 32  # BLAS is faster beyond this


@dataclass(eq=False)
class MaximumLikelihood(Classifier):
    method = "maxlike"

    @staticmethod
    def title() -> str:
        return tr("Maximum likelihood")

    @staticmethod
    def summary() -> str:
        return tr("a Gaussian with its own covariance for each class")

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {
            "means": (classes, features),
            "whitening": (classes, features, features),
            "penalties": (classes,),
        }

    def fit(self, training: Training) -> None:
        pixels, labels = training.pixels, training.labels
        self._refuse_if_too_large(len(training.names), len(pixels))
        means, covariances, shrunk = class_gaussians(pixels, labels)
        if shrunk:
            training.feedback.warn(
                tr(
                    "These classes have too few different pixels for the number of bands, "
                    "so their covariance was shrunk: {classes}."
                ).format(classes=", ".join(dict.fromkeys(training.names[n] for n in shrunk)))
            )
        self._store(means, covariances, training.priors)

    def _refuse_if_too_large(self, classes: int, bands: int) -> None:
        if 8 * classes * bands**2 > MAX_MODEL_BYTES:
            raise UserError(
                tr(
                    "{method} cannot hold {classes} classes of {bands} bands: "
                    "choose fewer bands, or another method."
                ).format(method=self.title(), classes=classes, bands=bands)
            )

    def _store(self, means: np.ndarray, covariances: np.ndarray, priors: np.ndarray) -> None:
        matrices, log_determinants = zip(*map(whitening, covariances))
        penalties = np.array(log_determinants) - 2 * np.log(priors)
        self.arrays |= {
            "means": means,
            "whitening": np.array(matrices),
            "penalties": penalties - penalties.min(),
        }

    def predict(self, pixels: np.ndarray, probabilities: bool = False) -> Prediction:
        kernel = self._kernel
        if len(pixels) <= _MAX_COMPILED_BANDS and not probabilities and uses_compiled_twins():
            return Prediction(kernel.compiled_indices(pixels), None)
        costs = kernel.costs(pixels)
        limits = kernel.limits if self.reject else None
        return decide(costs, (len(kernel.penalties), pixels.shape[1]), limits, probabilities)

    @cached_property
    def _kernel(self) -> _Kernel:
        return _Kernel(self.arrays, self.reject)


class _Kernel:
    """All classes' whitening, stacked into one float32 product."""

    def __init__(self, arrays: dict[str, np.ndarray], reject: float) -> None:
        means, matrices = arrays["means"], np.tril(arrays["whitening"])
        classes, bands = means.shape
        offsets = -np.einsum("kij,kj->ki", matrices, means)
        self.whiten = AffineMap(matrices.reshape(-1, bands), offsets.ravel(), means.mean(axis=0))
        self.weights = self.whiten.weights.reshape(classes, bands, bands + 1)
        self.penalties = arrays["penalties"].astype(np.float32)
        self.limits = self.penalties + np.float32(
            upper_quantile(reject, bands) if reject else np.inf
        )

    def costs(self, pixels: np.ndarray) -> Iterator[tuple[slice, np.ndarray]]:
        for stretch, whitened in self.whiten.chunks(pixels):
            by_class = whitened.reshape(len(self.penalties), len(pixels), -1)
            costs = np.einsum("kbn,kbn->kn", by_class, by_class)
            costs += self.penalties[:, None]
            yield stretch, costs

    def compiled_indices(self, pixels: np.ndarray) -> np.ndarray:
        from .maxlike_numba import fill_indices

        indices = np.empty(pixels.shape[1], index_type(len(self.penalties)))
        pixels = np.ascontiguousarray(pixels)
        fill_indices(pixels, self.whiten.centre, self.weights, self.penalties, self.limits, indices)
        return indices
