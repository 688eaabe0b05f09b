"""Generated shapes, for template recognition."""

from __future__ import annotations

import numpy as np
from scipy.spatial import KDTree

_ARMS = {
    "line": (0, 180),
    "corner": (0, 90),
    "tee": (0, 90, 180),
    "fork": (0, 120, 240),
    "cross": (0, 90, 180, 270),
}
NAMES = (*_ARMS, "ring")
SIDE = 128


def shape_mask(name: str, rng: np.random.Generator, missing: float = 0.1) -> np.ndarray:
    """At a random angle and size, with unequal arms. A ring is an ellipse or a polygon."""
    if name == "ring":
        turn = np.linspace(0, 2 * np.pi, rng.choice([4, 5, 60]))
        lines = [np.cos(turn) + 1j * np.sin(turn) * rng.uniform(0.7, 1)]
    else:
        tips = np.exp(1j * np.radians(_ARMS[name])) * rng.uniform(0.6, 1, len(_ARMS[name]))
        lines = [np.array([0, tip]) for tip in tips]
    return draw(lines, rng, missing)


def draw(lines: list[np.ndarray], rng: np.random.Generator, missing: float = 0.1) -> np.ndarray:
    """`lines` hold complex numbers within the unit circle."""
    radius = rng.uniform(12, 50)
    thickness = rng.uniform(1.5, min(radius / 3.5, 9))
    pose = radius * np.exp(1j * rng.uniform(0, 2 * np.pi))
    dense = np.hstack([np.linspace(line[:-1], line[1:], 200).ravel() for line in lines]) * pose
    centres = np.indices((SIDE, SIDE))[::-1].reshape(2, -1).T - SIDE / 2 + rng.random(2)
    tree = KDTree(np.column_stack([dense.real, dense.imag]))
    mask = tree.query(centres, distance_upper_bound=thickness)[0] < thickness / 2
    return (mask & (rng.random(SIDE**2) >= missing)).reshape(SIDE, SIDE)
