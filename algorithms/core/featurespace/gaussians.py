"""What the parametric classifiers make of the classes, on the three axes alone."""

from __future__ import annotations

import numpy as np

from ..statistics.chisquare import upper_quantile
from ..statistics.covariance import ClassGaussians, whitening
from .surfaces import Mesh, zero_level
from .voxels import VoxelGrid

DECISION_METHODS = ("mindist", "maxlike")

_RING_SEGMENTS = 48
_DECISION_SIDE = 28


def ellipsoid_lines(mean: np.ndarray, covariance: np.ndarray, share: float) -> np.ndarray:
    """A wire frame (segments, 2, 3) of the ellipsoid that holds `share` of a Gaussian."""
    angles = np.linspace(0, 2 * np.pi, _RING_SEGMENTS + 1)
    cos, sin, ones = np.cos(angles), np.sin(angles), np.ones_like(angles)
    meridians = [[sin * np.cos(turn), sin * np.sin(turn), cos] for turn in (0, np.pi / 2)]
    parallels = [
        [cos * np.cos(tilt), sin * np.cos(tilt), ones * np.sin(tilt)] for tilt in (-0.6, 0, 0.6)
    ]
    variances, directions = np.linalg.eigh(covariance)
    stretch = directions * np.sqrt(np.maximum(variances, 0) * upper_quantile(1 - share, 3))
    rings = np.transpose([*meridians, *parallels], (0, 2, 1)) @ stretch.T + mean
    return np.stack([rings[:, :-1], rings[:, 1:]], axis=2).reshape(-1, 2, 3)


def decision_surfaces(gaussians: ClassGaussians, method: str, grid: VoxelGrid) -> list[Mesh]:
    """For each class, the border of the region that `method` gives it. Needs scikit-image."""
    low, high = grid.extent.T
    points = np.stack(np.meshgrid(*np.linspace(low, high, _DECISION_SIDE).T, indexing="ij"), -1)
    costs = []
    for mean, covariance in zip(gaussians.means, gaussians.covariances):
        matrix, penalty = whitening(covariance) if method == "maxlike" else (np.eye(3), 0)
        costs.append(np.square((points - mean) @ matrix.T).sum(axis=-1) + penalty)
    lowest, second = np.partition(costs, 1, axis=0)[:2]
    meshes = []
    for cost in costs:
        lead = np.where(cost == lowest, second, lowest) - cost
        if lead.min() < 0 < lead.max():
            vertices, faces = zero_level(lead / lead.max())
            meshes.append(Mesh(low + vertices * (high - low) / (_DECISION_SIDE - 1), faces))
        else:
            meshes.append(Mesh.empty())
    return meshes
