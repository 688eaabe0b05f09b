"""A mixture of Gaussians, by expectation-maximisation. Points are rows here: (n, bands)."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...common.feedback import Feedback
from ..statistics.covariance import whitening

_LEAST_SHARE = 1e-12  # so that a Gaussian that has lost all its points still has a mean


class Mixture(NamedTuple):
    weights: np.ndarray  # (gaussians,)
    means: np.ndarray  # (gaussians, bands)
    covariances: np.ndarray  # (gaussians, bands, bands)

    @classmethod
    def of(
        cls, points: np.ndarray, shares: np.ndarray, floor: float, feedback: Feedback
    ) -> Mixture:
        """The likeliest for `shares` (gaussians, n), with `floor` added to every variance."""
        shares = shares + _LEAST_SHARE
        sizes = shares.sum(axis=1)
        means, covariances = shares @ points / sizes[:, None], []
        for own, size, mean in feedback.each(zip(shares, sizes, means)):
            offsets = (points - mean).T * np.sqrt(own / size)
            covariances.append(offsets @ offsets.T + floor * np.eye(len(mean)))
        return cls(sizes / len(points), means, np.array(covariances))

    def shares(self, points: np.ndarray, feedback: Feedback) -> tuple[np.ndarray, float]:
        """Each Gaussian's share of each point, and the mean log-likelihood less a constant."""
        logs = np.empty((len(self.weights), len(points)))
        for row, weight, mean, covariance in feedback.each(zip(logs, *self)):
            matrix, log_determinant = whitening(covariance)
            whitened = matrix @ (points - mean).T
            distances = np.einsum("bn,bn->n", whitened, whitened)
            row[:] = np.log(weight) - (log_determinant + distances) / 2
        highest = logs.max(axis=0)
        logs -= highest
        shares = np.exp(logs, out=logs)
        totals = shares.sum(axis=0)
        shares /= totals
        return shares, float(np.mean(highest + np.log(totals)))

    def refined(
        self, points: np.ndarray, floor: float, rounds: int, tolerance: float, feedback: Feedback
    ) -> Mixture:
        """Stops early once a round changes the mean log-likelihood by less than `tolerance`."""
        mixture, before = self, -np.inf
        for _ in range(rounds):
            shares, likelihood = mixture.shares(points, feedback)
            mixture = Mixture.of(points, shares, floor, feedback)
            if abs(likelihood - before) < tolerance:
                break
            before = likelihood
        return mixture
