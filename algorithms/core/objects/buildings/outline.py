"""A closed neuron ring on an object's outline."""

from __future__ import annotations

from functools import cache

import numpy as np
from scipy import ndimage

from ..song.graph import Graph
from ..song.learning import Phase, organize
from .contours_numba import contours
from .separation import BITE_RADIUS, LEAST_COURTYARD, closed

_MOST_NEURONS = 240
_PHASES = (Phase(3, (0.2, 0.05), (1, 1)),)
_BLUR = ndimage.gaussian_filter1d(np.eye(5)[2], 0.5)


def neuron_rings(mask: np.ndarray, cell: float, seed: int) -> list[np.ndarray]:
    """On the outline and then on each courtyard, in the mask's columns and rows."""
    radius = BITE_RADIUS / cell
    margin = int(radius) + 3
    padded = np.zeros(np.add(mask.shape, 2 * margin), bool)
    padded[margin:-margin, margin:-margin] = mask
    soft = closed(padded, radius).astype(np.float32)[margin - 3 :, margin - 3 :]
    soft = soft[: len(mask) + 6, : mask.shape[1] + 6]
    for axis in (0, 1):
        soft = ndimage.correlate1d(soft, _BLUR, axis)
    sized = sorted(((ring_area(ring), ring) for ring in contours(soft)), key=lambda pair: -pair[0])
    if not sized:
        return []
    yards = [ring for area, ring in reversed(sized) if -area * cell**2 >= LEAST_COURTYARD / 2]
    return [_neuron_ring(ring - 3, seed) for ring in (sized[0][1], *yards)]


def ring_area(ring: np.ndarray) -> float:
    points = as_complex(ring)
    return float(np.vdot(points, rolled(points, 1)).imag / 2)


def as_complex(points: np.ndarray) -> np.ndarray:
    """From (..., 2)."""
    return np.ascontiguousarray(points, float).view(complex)[..., 0]


def rolled(ring: np.ndarray, steps: int) -> np.ndarray:
    """The points that many `steps` ahead. np.roll takes ten times as long."""
    steps %= len(ring)
    return np.concatenate([ring[steps:], ring[:steps]])


def _neuron_ring(outline: np.ndarray, seed: int) -> np.ndarray:
    """About a cell apart. Pulling its neighbours along, each neuron evens out the pixels' steps."""
    loop = as_complex(np.concatenate([outline, outline[:1]]))
    travelled = np.zeros(len(loop))
    np.abs(loop[1:] - loop[:-1]).cumsum(out=travelled[1:])
    count = int(min(max(travelled[-1], 12), _MOST_NEURONS))
    distances = np.arange(2 * count) * (travelled[-1] / (2 * count))
    inputs = np.interp(distances, travelled, loop).view(float).reshape(-1, 2)
    edges, hops = _ring_links(count)
    return organize(Graph(inputs[::2], edges), inputs, seed, _PHASES, hops.astype(float)).points


@cache
def _ring_links(count: int) -> tuple[np.ndarray, np.ndarray]:
    """Its edges, and the hops between its neurons."""
    numbers = np.arange(count)
    apart = np.abs(numbers[:, None] - numbers)
    hops = np.minimum(apart, count - apart).astype(np.uint8)
    return np.column_stack([numbers, rolled(numbers, -1)]), hops
