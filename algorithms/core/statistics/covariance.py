"""Class means and covariances that stay invertible however few the pixels."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

_MAX_CONDITION = 1e8
# The least within-class variance that a band is credited with, as a share of its total variance.
_VARIANCE_FLOOR = 1e-6


def class_means(pixels: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Shape (classes, bands). Every label from 0 to the highest must occur."""
    return np.array([pixels[:, labels == label].mean(axis=1) for label in range(labels.max() + 1)])


def pooled_variances(pixels: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Each band's within-class variance, never zero. Shape (bands,)."""
    means = class_means(pixels, labels)
    residuals = pixels - means[labels].T
    within = np.square(residuals).sum(axis=1) / max(len(labels) - len(means), 1)
    floor = _VARIANCE_FLOOR * pixels.var(axis=1)
    return np.maximum(within, np.where(floor > 0, floor, 1.0))


class ClassGaussians(NamedTuple):
    means: np.ndarray  # (classes, bands)
    covariances: np.ndarray  # (classes, bands, bands)
    shrunk: list[int]  # the labels whose covariance had to be shrunk


def class_gaussians(pixels: np.ndarray, labels: np.ndarray, shrink: bool = True) -> ClassGaussians:
    """Without `shrink` the covariances are the plain ones, which may be singular."""
    means, typical = class_means(pixels, labels), pooled_variances(pixels, labels)
    covariances, shrunk = [], []
    for label, mean in enumerate(means):
        residuals = pixels[:, labels == label] - mean[:, None]
        freedom = residuals.shape[1] - 1
        if shrink:
            covariance, was_shrunk = invertible_covariance(residuals, freedom, typical)
            shrunk += [label] * was_shrunk
        else:
            covariance = residuals @ residuals.T / max(freedom, 1)
        covariances.append(covariance)
    return ClassGaussians(means, np.array(covariances), shrunk)


def pooled_covariance(pixels: np.ndarray, labels: np.ndarray) -> tuple[np.ndarray, bool]:
    """The within-class covariance of all classes together, and whether it was shrunk."""
    means = class_means(pixels, labels)
    return invertible_covariance(
        pixels - means[labels].T, len(labels) - len(means), pooled_variances(pixels, labels)
    )


def invertible_covariance(
    residuals: np.ndarray, freedom: int, typical: np.ndarray
) -> tuple[np.ndarray, bool]:
    """The sample covariance of `residuals` (bands, n) if it is sound, else a shrunk one.

    `freedom` is n less the number of means that were subtracted. `typical` holds the pooled
    variances: shrinking is done in those units, so it does not depend on the bands' own.
    """
    covariance = residuals @ residuals.T / max(freedom, 1)
    units = np.sqrt(np.outer(typical, typical))
    relative = covariance / units
    if freedom >= len(covariance) and _is_well_conditioned(relative):
        return covariance, False
    return oracle_shrinkage(relative, freedom + 1) * units, True


def whitening(covariance: np.ndarray) -> tuple[np.ndarray, float]:
    """The lower-triangular W with W C Wᵀ = I, and the log-determinant of C."""
    spread = np.sqrt(np.diag(covariance))
    factor = np.linalg.cholesky(covariance / np.outer(spread, spread))
    log_determinant = 2 * float(np.log(np.diag(factor) * spread).sum())
    return np.tril(np.linalg.inv(factor)) / spread, log_determinant


def _is_well_conditioned(relative: np.ndarray) -> bool:
    variances = np.diag(relative)
    if variances.min() < 1e-12:  # constant but for rounding
        return False
    eigenvalues = np.linalg.eigvalsh(relative / np.sqrt(np.outer(variances, variances)))
    return bool(eigenvalues[-1] < _MAX_CONDITION * eigenvalues[0])


def oracle_shrinkage(covariance: np.ndarray, count: int) -> np.ndarray:
    """Oracle approximating shrinkage (OAS) towards a sphere of the same mean variance."""
    bands = len(covariance)
    mean_variance = np.trace(covariance) / bands
    if mean_variance < 1e-12:  # one pixel, or copies of one: borrow the other classes' spread
        return np.eye(bands)
    mean_square = np.mean(covariance**2)
    excess = (count + 1) * (mean_square - mean_variance**2 / bands)
    weight = min((mean_square + mean_variance**2) / excess, 1.0) if excess > 0 else 1.0
    return (1 - weight) * covariance + weight * mean_variance * np.eye(bands)
