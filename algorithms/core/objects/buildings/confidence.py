"""How likely an outline is to be a building, from its size, its shape and the evidence under it."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from scipy.special import expit

from ..song.graph import norms
from .edges import Edges
from .outline import ring_area

_CHORD = 1.5  # metres, over which an outline's direction is taken
_COLLAR = 1.5  # metres around an object, in which other roofs crowd it


def confidence(
    mask: np.ndarray,
    ring: np.ndarray,
    cell: float,
    least_area: float,
    shares: np.ndarray,
    is_weighed: bool,
    edges: Edges | None,
) -> float:
    """From 0 to 1. `ring` holds the neurons on the mask's outline, and `shares` is the mask's size.

    The terms are log odds. Their weights with `edges` are rounded from a logistic regression.
    """
    cells = np.argwhere(mask)[:, ::-1]
    variances, axes = np.linalg.eigh(np.cov(cells.T) + np.eye(2) / 12)
    # Whoever asks for sheds does not take them for clutter.
    size = np.log(max(ring_area(ring) * cell**2, 1) / np.clip(2 * least_area, 10, 50))
    sureness = shares[mask].mean() - 0.8 if is_weighed else 0.1 * bool(edges)
    # Clutter is small, has no walls at right angles, and is nearly an ellipse.
    radii = norms((ring - cells.mean(axis=0)) @ axes / np.sqrt(variances)) / 2
    unlike_ellipse = min(np.abs(radii - np.median(radii)).mean(), 0.07)
    shape = 6 * (_squareness(ring, cell) - 0.27) + 60 * (unlike_ellipse - 0.05)
    shape /= max(cell, 1) ** 2  # coarse cells round every house
    if edges is None:
        return float(expit(-0.85 + 2.5 * size + shape + 3 * sureness))
    # What is left between roofs is straggly and hemmed in, with as many edges inside as around it.
    compactness = np.log(max(len(cells) / 12 / np.sqrt(variances.prod()), 0.6))
    contrast = np.log(np.clip(edges.contrast(ring, mask), 0.4, 2.7))
    collar = ndimage.maximum_filter(mask, 2 * max(round(_COLLAR / cell), 1) + 1) & ~mask
    crowding = (shares[collar] >= 0.5).sum() / max(collar.sum(), 1)
    # From 150 to 500 square metres, a larger object is as often several houses as one.
    size = min(size, 1.1) + max(size - 2.3, 0)
    own = 1.5 * size + 0.15 * shape + 5 * compactness
    # Hardly any true outline has less, however faint its edges are.
    unseen = max(0.4 - edges.alignment(ring), 0)
    return float(expit(-1.2 + own + 4 * sureness + 2.4 * contrast - 3.8 * crowding - 6 * unseen))


def _squareness(ring: np.ndarray, cell: float) -> float:
    """1 for an outline of right angles, and 0 for a circle."""
    step = norms(np.diff(ring, axis=0)).mean() * cell
    chords = np.roll(ring, -max(round(_CHORD / step), 2), axis=0) - ring
    return float(abs(np.exp(4j * np.arctan2(*chords.T)).mean()))
