"""Fits a compressor and PCA to the same pixels, and tests both on others."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ..arithmetic import ratio
from .base import Compressor, TrainingPixels
from .pca import PrincipalComponents
from .storage import Storage

DEFAULT_TRAINING_PIXELS = 50_000
_FEWEST_PIXELS = 10
_MOST_CHECKING = 4000


class Fidelity(NamedTuple):
    """Of each band."""

    errors: np.ndarray  # root mean square
    correlations: np.ndarray

    @classmethod
    def of(cls, original: np.ndarray, restored: np.ndarray) -> Fidelity:
        first, second = (
            p - p.mean(axis=1, keepdims=True, dtype=float) for p in (original, restored)
        )
        spreads = first.std(axis=1) * second.std(axis=1)
        errors = np.sqrt(np.square(original - restored).mean(axis=1))
        return cls(errors, ratio((first * second).mean(axis=1), spreads))

    @property
    def rmse(self) -> float:
        return float(np.sqrt(np.square(self.errors).mean()))


@dataclass(frozen=True, eq=False)
class Trial:
    compressor: Compressor
    yardstick: Compressor
    held_out: np.ndarray  # (bands, n)
    trained_on: int
    fidelity: Fidelity
    pca_fidelity: Fidelity

    def fidelity_when(self, storage: Storage) -> Fidelity:
        stored = storage.unpack(storage.pack(self.compressor.transform(self.held_out)))
        return Fidelity.of(self.held_out, self.compressor.inverse_transform(stored))


def run_trial(
    compressor: Compressor, pixels: np.ndarray, training_pixels: int, seed: int, feedback: Feedback
) -> Trial:
    """A quarter or more of `pixels` (bands, n) is kept out: some to stop by, the rest to test."""
    count = min(training_pixels, pixels.shape[1] * 3 // 4)
    if count < _FEWEST_PIXELS or not np.ptp(pixels, axis=1).any():
        raise UserError(
            tr("Too few pixels differ to learn from: check the bands and the nodata value.")
        )
    order = np.random.default_rng(seed).permutation(pixels.shape[1])
    cuts = [count, count + min((len(order) - count) // 3, _MOST_CHECKING)]
    training, checking, held_out = (pixels[:, part] for part in np.split(order, cuts))
    yardstick = PrincipalComponents(compressor.components, compressor.standardise)
    with single_threaded_blas():  # so that the model does not depend on the number of cores
        compressor.fit(TrainingPixels(training, checking, seed, feedback))
        yardstick.fit(TrainingPixels(training, checking))
        ours, theirs = (
            Fidelity.of(held_out, each.inverse_transform(each.transform(held_out)))
            for each in (compressor, yardstick)
        )
    if ours.rmse > theirs.rmse:
        feedback.info(
            tr("The network did not beat principal components, so the model holds those.")
        )
        losses = compressor.arrays["losses"]
        compressor, ours = type(compressor)(**compressor.settings()), theirs
        compressor.arrays = {**yardstick.arrays, "losses": losses}
    return Trial(compressor, yardstick, held_out, count, ours, theirs)
