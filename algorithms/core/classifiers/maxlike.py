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
from ..arithmetic import index_type
from ..models.estimator import Shapes
from ..statistics.chisquare import upper_quantile
from ..statistics.covariance import class_gaussians, whitening
from .base import Classifier, Prediction, Training
from .costs import NEGLIGIBLE, as_shares, decide
from .maxlike_pruning import PrunedGaussians

_MAX_COMPILED_BANDS = 32  # BLAS is faster beyond this
_LEAST_PRUNED_CLASSES, _LEAST_PRUNED_WEIGHTS = 4, 2**15  # with fewer, one product is faster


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
        whiten, penalties, limits = self._terms
        (bands, count), classes = pixels.shape, len(penalties)
        if bands <= _MAX_COMPILED_BANDS and uses_compiled_twins():
            return self._compiled(np.ascontiguousarray(pixels), probabilities)
        if (
            bands > _MAX_COMPILED_BANDS
            and classes >= _LEAST_PRUNED_CLASSES
            and whiten.weights.size >= _LEAST_PRUNED_WEIGHTS
        ):
            costs = self._pruned.costs(pixels, -2 * float(NEGLIGIBLE) if probabilities else 0)
        else:
            costs = self._costs(pixels)
        return decide(costs, (classes, count), limits if self.reject else None, probabilities)

    def _compiled(self, pixels: np.ndarray, probabilities: bool) -> Prediction:
        from .maxlike_numba import fill_prediction

        whiten, penalties, limits = self._terms
        (bands, count), classes = pixels.shape, len(penalties)
        indices = np.empty(count, index_type(classes))
        logs = np.empty((classes if probabilities else 0, count), np.float32)
        weights = whiten.weights.reshape(classes, bands, bands + 1)
        fill_prediction(pixels, whiten.centre, weights, penalties, limits, indices, logs)
        return Prediction(indices, as_shares(logs) if probabilities else None)

    @cached_property
    def _pruned(self) -> PrunedGaussians:
        whiten, penalties, _ = self._terms
        return PrunedGaussians(whiten, self.arrays["means"], penalties)

    @cached_property
    def _terms(self) -> tuple[AffineMap, np.ndarray, np.ndarray]:
        """All classes' whitening as one float32 product, their penalties and their limits."""
        means, matrices = self.arrays["means"], np.tril(self.arrays["whitening"])
        bands, penalties = means.shape[1], self.arrays["penalties"].astype(np.float32)
        offsets = -np.einsum("kij,kj->ki", matrices, means)
        whiten = AffineMap(matrices.reshape(-1, bands), offsets.ravel(), means.mean(axis=0))
        limit = upper_quantile(self.reject, bands) if self.reject else np.inf
        return whiten, penalties, penalties + np.float32(limit)

    def _costs(self, pixels: np.ndarray) -> Iterator[tuple[slice, np.ndarray]]:
        whiten, penalties, _ = self._terms
        for stretch, whitened in whiten.chunks(pixels):
            by_class = whitened.reshape(len(penalties), len(pixels), -1)
            costs = np.einsum("kbn,kbn->kn", by_class, by_class)
            costs += penalties[:, None]
            yield stretch, costs
