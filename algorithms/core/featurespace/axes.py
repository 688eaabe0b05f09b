"""Three directions through the bands: the bands themselves, principal or discriminant axes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ..bands import Band, common_scale
from ..compression.network import Network
from ..statistics.covariance import class_means, pooled_covariance, whitening
from .pair_axes import Moments, Standardised, own_directions
from .ranges import robust_range

MODEL = "model"
AXES_KINDS = ("auto", "bands", "pca", "lda", MODEL)
ENCODED = "autoencoder"  # one more kind, which only the panel has


@dataclass(frozen=True)
class Axes:
    """A pixel lies at `weights @ pixel + offsets`, after any `encoder` has made it components."""

    kind: str
    names: tuple[str, ...]
    units: tuple[str, ...]
    weights: np.ndarray  # (3, bands)
    offsets: np.ndarray  # (3,)
    encoder: Network | None = None

    @property
    def titles(self) -> list[str]:
        return [f"{name} ({unit})" if unit else name for name, unit in zip(self.names, self.units)]

    @property
    def matrix(self) -> np.ndarray:
        """From (pixel, 1) to homogeneous axis coordinates, (4, bands + 1)."""
        rows = np.column_stack([self.weights, self.offsets])
        return np.vstack([rows, np.eye(rows.shape[1])[-1]])

    def project(self, pixels: np.ndarray) -> np.ndarray:
        """From (bands, n) to (3, n), in float64."""
        return self.weights @ self.encoded(pixels) + self.offsets[:, None]

    def encoded(self, pixels: np.ndarray) -> np.ndarray:
        return self.encoder(pixels) if self.encoder else pixels


def encoder_axes(encoder: Network) -> Axes:
    """A compressor's first three components."""
    weights = np.eye(len(encoder.offset))[:3]
    names = [tr("Component {number}").format(number=n + 1) for n in range(len(weights))]
    axes = _three(ENCODED, names, [""] * len(names), weights, np.zeros(weights.shape[1]))
    return replace(axes, encoder=encoder)


def band_axes(bands: Sequence[Band], chosen: Sequence[int]) -> Axes:
    names = [bands[index].title for index in chosen]
    units = [bands[index].unit for index in chosen]
    return _three("bands", names, units, np.eye(len(bands))[list(chosen)], np.zeros(len(bands)))


def principal_axes(pixels: np.ndarray, bands: Sequence[Band], feedback: Feedback) -> Axes:
    """The principal components of a scene sample. Outliers are left out, or they take an axis."""
    ranges = np.array([robust_range(values) for values in pixels])
    typical = ((pixels >= ranges[:, :1]) & (pixels <= ranges[:, 1:])).all(axis=0)
    if typical.mean() > 0.5:
        pixels = pixels[:, typical]
    scale = common_scale(pixels, "auto", feedback)
    covariance = np.atleast_2d(np.cov(pixels / scale[:, None], bias=True))
    weights = _leading_directions(covariance, 3) / scale
    names = [tr("Component {number}").format(number=n + 1) for n in range(len(weights))]
    return _mixtures("pca", names, bands, weights, weights, pixels.mean(axis=1))


def discriminant_axes(pixels: np.ndarray, labels: np.ndarray, bands: Sequence[Band]) -> Axes:
    """Fisher's axes, with every class counting the same however many pixels it has.

    K classes define only K - 1 of them. The rest follow the widest remaining spread.
    """
    means = class_means(pixels, labels)
    covariance, _ = pooled_covariance(pixels, labels)
    whiten, _ = whitening(covariance)
    centre = means.mean(axis=0)
    whitened_means = (means - centre) @ whiten.T
    directions = _leading_directions(whitened_means.T @ whitened_means, min(3, len(means) - 1))
    names = [tr("Discriminant {number}").format(number=n + 1) for n in range(len(directions))]

    spare = min(3, len(bands)) - len(directions)
    if spare:
        others = np.eye(len(bands)) - directions.T @ directions
        to_bands = np.linalg.inv(whiten) / np.sqrt(np.diag(covariance))[:, None] @ others
        directions = np.vstack([directions, _leading_directions(to_bands.T @ to_bands, spare)])
        names += [tr("Residual {number}").format(number=n + 1) for n in range(spare)]
    weights = directions @ whiten
    # Editing an ROI moves the weights far more than it moves an axis's correlation with the bands.
    correlations = weights @ covariance / np.sqrt(np.diag(covariance))
    return _mixtures("lda", names, bands, weights, correlations, centre)


def pair_axes(
    pixels: np.ndarray,
    labels: np.ndarray,
    pair: Sequence[int],
    names: Sequence[str],
    bands: Sequence[Band],
) -> Axes:
    """For the `pair` of the labels, which have these `names`. The first axis runs between them."""
    points, to_points = Standardised.of(pixels, labels)
    moments = Moments.of_classes([points[:, labels == label] for label in range(labels.max() + 1)])
    weights = own_directions(*(moments[label] for label in pair))[:3] @ to_points
    titles = [tr("{first} to {second}").format(first=names[0], second=names[1])]
    titles += [tr("Spread {number}").format(number=n) for n in range(1, len(weights))]
    centre = class_means(pixels, labels)[list(pair)].mean(axis=0)
    return _mixtures(
        "pair", titles, bands, weights, np.vstack([abs(weights[:1]), weights[1:]]), centre
    )


def _leading_directions(scatter: np.ndarray, count: int) -> np.ndarray:
    return np.linalg.eigh(scatter)[1].T[::-1][:count]


def _mixtures(
    kind: str,
    names: list[str],
    bands: Sequence[Band],
    weights: np.ndarray,
    loadings: np.ndarray,
    centre: np.ndarray,
) -> Axes:
    """Length 1 keeps the bands' units. Each axis points the way of its largest loading."""
    largest = loadings[np.arange(len(loadings)), np.abs(loadings).argmax(axis=1)]
    weights = weights * (np.sign(largest) / np.linalg.norm(weights, axis=1))[:, None]
    unit = bands[0].unit if len({band.unit for band in bands}) == 1 else ""
    return _three(kind, names, [unit] * len(names), weights, centre)


def _three(
    kind: str, names: list[str], units: list[str], weights: np.ndarray, centre: np.ndarray
) -> Axes:
    """With fewer than three bands, the axes left over are flat."""
    spare = 3 - len(names)
    weights = np.vstack([weights, np.zeros((spare, weights.shape[1]))])
    return Axes(
        kind, (*names, *[tr("Unused")] * spare), (*units, *[""] * spare), weights, -weights @ centre
    )
