"""Reduces a ring of neurons to the corners that it needs.

Points are complex numbers, which takes fewer of the NumPy calls that most of the time goes into.
"""

from __future__ import annotations

import cmath
import math
from itertools import compress
from typing import NamedTuple

import numpy as np

from .edges import Edges
from .outline import as_complex, rolled
from .walls_numba import FREE, choose_walls

_WALL_PRICE = 0.9  # square metres of misfit that one more wall must save
_SHORTEST_WALL = 4  # cells, for one that only cuts a corner
_DOUBT = 3.0  # of a slanting wall, where the image's edges are square
_OUTWARD = 0.65  # the share of a wall's neurons that lie inside it
_TRIED = np.radians(np.arange(0, 360, 2))  # bearings, times four
_TRIED_UNITS = np.column_stack([np.cos(_TRIED), np.sin(_TRIED)]).astype(np.float32)


class _Line(NamedTuple):
    point: complex
    direction: complex


def fit_walls(rings: list[np.ndarray], cell: float, edges: Edges | None) -> list[np.ndarray]:
    """Each ring's corners. The image's `edges` turn the building, and draw each wall to them."""
    seen = edges.bearing(rings[0]) if edges else None
    bearing = _bearing(as_complex(rings[0])) if seen is None else seen
    fitted = [_walls(as_complex(ring), bearing, cell, is_sure=seen is not None) for ring in rings]
    if edges:
        fitted = [_settled(corners, edges) for corners in fitted]
    return list(map(_as_pairs, fitted)) if len(fitted[0]) > 2 else []


def _as_pairs(points: list[complex]) -> np.ndarray:
    return np.array(points, complex).view(float).reshape(-1, 2)


def _settled(corners: list[complex], edges: Edges) -> list[complex]:
    lines = as_complex(edges.settled(_as_pairs(corners))).tolist()
    return _corners([_Line(*line) for line in lines], corners)


def _bearing(ring: np.ndarray) -> float:
    """The likeliest direction of the walls, from 0 to a right angle."""
    chords = rolled(ring, max(min(8, len(ring) // 8), 1)) - ring
    turned = (4 * np.angle(chords)).astype(np.float32)
    closeness = _TRIED_UNITS @ (6 * np.array([np.cos(turned), np.sin(turned)]))
    votes = np.exp(closeness, out=closeness) @ (np.abs(chords) ** 4).astype(np.float32)
    return float(_TRIED[votes.argmax()] / 4)


def _walls(ring: np.ndarray, bearing: float, cell: float, is_sure: bool) -> list[complex]:
    """The corners. Walls along the `bearing` or across it cost less than others."""
    centre = complex(ring.sum()) / len(ring)
    for last in (True,) if is_sure else (False, True):
        turn = cmath.rect(1, bearing)
        points = (ring - centre) / turn
        start = (np.abs(points.real) + np.abs(points.imag)).argmax()  # surely a corner
        loop = np.concatenate([points[start:], points[: start + 1]])
        step = np.abs(loop[1:-1] - loop[:-2]).sum() / (len(ring) - 1)
        price = _WALL_PRICE * max(1 / cell**2, 1.5) / step
        breaks, kinds = choose_walls(loop, price, _DOUBT if is_sure else 1.0)
        runs = [_core(loop[a : b + 1]) for a, b in zip(breaks, breaks[1:])]
        if not last:
            bearing += _skew(runs, kinds)
    lines = list(map(_line, runs, kinds))
    corners = _corners(lines, loop[breaks[:-1]].tolist())
    # Pixels blunt a sharp corner, which is no reason for a wall.
    sides = zip(corners, corners[1:] + corners[:1], lines[-1:] + lines, lines[1:] + lines[:1])
    is_wall = [
        abs(end - start) > _SHORTEST_WALL or abs(_cross(before.direction, after.direction)) < 0.4
        for start, end, before, after in sides
    ]
    if sum(is_wall) >= 3:
        corners = _corners(list(compress(lines, is_wall)), list(compress(corners, is_wall)))
    return [corner * turn + centre for corner in corners]


def _core(run: np.ndarray) -> list[complex]:
    """Without the rounded corners at its ends."""
    trim = min(len(run) // 4, 2)
    return run[trim : len(run) - trim].tolist()


def _skew(runs: list[list[complex]], kinds: list[int]) -> float:
    """The turn that fits all the squared walls best."""
    centred = []
    for run, kind in zip(runs, kinds):
        if kind != FREE:
            centre, turn = sum(run) / len(run), -1j if kind else 1
            centred += [(point - centre) * turn for point in run]
    points, slope = np.array(centred, complex), 0.0
    along, aside = points.real, points.imag
    for _ in range(3):
        weighted = along / (1 + (aside - slope * along) ** 2 * 4)
        slope = weighted.dot(aside) / (weighted.dot(along) + 1e-9)
    return math.atan(slope)


def _line(run: list[complex], kind: int) -> _Line:
    """Trees hide more than clutter adds, so it lies a little outward."""
    centre, direction = sum(run) / len(run), 1j if kind else 1
    if kind == FREE:  # the points' principal axis
        direction = cmath.rect(1, cmath.phase(sum((point - centre) ** 2 for point in run)) / 2)
    if ((run[-1] - run[0]) / direction).real < 0:
        direction = -direction
    outward = -1j * direction
    offsets = sorted([((point - centre) / outward).real for point in run])
    below, fraction = divmod(_OUTWARD * (len(run) - 1), 1)
    low, high = offsets[int(below) : int(below) + 2]
    return _Line(centre + outward * (low + fraction * (high - low)), direction)


def _corners(lines: list[_Line], joints: list[complex]) -> list[complex]:
    """Where each wall meets the one before, unless they are too nearly parallel to meet nearby."""
    corners = []
    for (point, direction), before, joint in zip(lines, lines[-1:] + lines, joints):
        corner = joint
        if abs(turn := _cross(direction, before.direction)) > 1e-12:
            corner = point + direction * _cross(before.point - point, before.direction) / turn
        is_near = abs(corner - joint) < (math.inf if abs(turn) > 0.7 else 1.5 * _SHORTEST_WALL)
        corners.append(corner if is_near else joint)
    return corners


def _cross(first: complex, second: complex) -> float:
    return (first.conjugate() * second).imag
