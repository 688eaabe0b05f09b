"""How likely an outline is to be a building, from its size, its shape and the evidence under it."""

from __future__ import annotations

import cmath
import math

import numpy as np
from scipy import ndimage
from scipy.special import expit

from .edges import Edges
from .outline import as_complex, ring_area, rolled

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
    rows, columns = mask.nonzero()
    cells, points = columns + 1j * rows, as_complex(ring)
    centre = cells.sum() / len(cells)
    variances, axis = _principal_axes(cells - centre)
    # Whoever asks for sheds does not take them for clutter.
    size = math.log(max(ring_area(ring) * cell**2, 1) / min(max(2 * least_area, 10), 50))
    sureness = shares[mask].mean() - 0.8 if is_weighed else 0.1 * bool(edges)
    # Clutter is small, has no walls at right angles, and is nearly an ellipse.
    turned = (points - centre) / axis
    radii = np.sort(np.sqrt(turned.real**2 / variances[0] + turned.imag**2 / variances[1])) / 2
    unlike_ellipse = min(np.abs(radii - radii[len(radii) // 2]).sum() / len(radii), 0.07)
    shape = 6 * (_squareness(points, cell) - 0.27) + 60 * (unlike_ellipse - 0.05)
    shape /= max(cell, 1) ** 2  # coarse cells round every house
    if edges is None:
        return float(expit(-0.85 + 2.5 * size + shape + 3 * sureness))
    # What is left between roofs is straggly and hemmed in, with as many edges inside as around it.
    compactness = np.log(max(len(cells) / 12 / math.sqrt(math.prod(variances)), 0.6))
    contrast = np.log(np.clip(edges.contrast(ring, mask), 0.4, 2.7))
    collar = ndimage.maximum_filter(mask, 2 * max(round(_COLLAR / cell), 1) + 1) & ~mask
    crowding = (shares[collar] >= 0.5).sum() / max(collar.sum(), 1)
    # From 150 to 500 square metres, a larger object is as often several houses as one.
    size = min(size, 1.1) + max(size - 2.3, 0)
    own = 1.5 * size + 0.15 * shape + 5 * compactness
    # Hardly any true outline has less, however faint its edges are.
    unseen = max(0.4 - edges.alignment(ring), 0)
    return float(expit(-1.2 + own + 4 * sureness + 2.4 * contrast - 3.8 * crowding - 6 * unseen))


def _principal_axes(offsets: np.ndarray) -> tuple[tuple[float, float], complex]:
    """Of cells at complex `offsets` from their mean: both variances, and the first's direction."""
    freedom = max(len(offsets) - 1, 1)
    total = np.vdot(offsets, offsets).real / freedom + 2 / 12  # a cell has a variance of its own
    excess, angle = cmath.polar(offsets.dot(offsets) / freedom)
    return ((total + excess) / 2, (total - excess) / 2), cmath.rect(1, angle / 2)


def _squareness(ring: np.ndarray, cell: float) -> float:
    """1 for an outline of right angles, and 0 for a circle. The points are complex."""
    step = np.abs(ring[1:] - ring[:-1]).sum() / (len(ring) - 1) * cell
    chords = rolled(ring, max(round(_CHORD / step), 2)) - ring
    return float(abs(np.exp(4j * np.angle(chords)).sum()) / len(ring))
