"""Generated road networks with curves, and masks of them that are damaged like real ones."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree
from skimage.draw import disk


class RoadScene(NamedTuple):
    mask: np.ndarray
    pixel: float  # metres
    lines: list[np.ndarray]  # in metres, right and down from the top left corner


def road_scene(
    seed: int, widths: tuple[float, ...], pixel: float, tree: float = 5, hidden: float = 0.18
) -> RoadScene:
    """Each road takes one of `widths`. `tree` is the largest radius of holes and clutter."""
    rng, side = np.random.default_rng(seed), 300 + 25 * max(widths)
    lines = _network(rng, side)
    size = int(side / pixel)
    centres = (np.indices((size, size))[::-1].reshape(2, -1).T + 0.5) * pixel
    ragged = ndimage.gaussian_filter(rng.normal(size=(size, size)), 1.5 / pixel).ravel()
    ragged *= 0.35 / ragged.std() * bool(hidden)
    mask = np.zeros(size**2, bool)
    for line in lines:
        width = rng.choice(widths)
        mask |= KDTree(line).query(centres, distance_upper_bound=width)[0] < width / 2 + ragged
    mask = mask.reshape(size, size)
    if not hidden:
        return RoadScene(mask, pixel, lines)
    road, whole = np.argwhere(mask), mask.sum()
    while mask.sum() > (1 - hidden) * whole:
        mask[disk(rng.choice(road), rng.uniform(0.3, 1) * tree / pixel, shape=mask.shape)] = False
    for _ in range(int(side**2 / 1400 * (5 / max(tree, 5)) ** 2)):
        radius = rng.uniform(0.3, 0.9) * tree / pixel
        mask[disk(rng.uniform(0, size, 2), radius, shape=mask.shape)] = True
    return RoadScene(mask ^ (rng.random(mask.shape) < 0.02), pixel, lines)


def _network(rng: np.random.Generator, side: float) -> list[np.ndarray]:
    """Winding roads both ways, a ring, a slanting road, and dead ends with corners."""
    along = np.linspace(0.04, 0.96, 2500)

    def winding(place: float) -> np.ndarray:
        wave = rng.uniform(0, 0.06) * np.sin(along * rng.uniform(5, 13) + rng.uniform(0, 7))
        return np.column_stack([along, place + wave + rng.uniform(-0.1, 0.1) * (along - 0.5)])

    across = [winding(place) for place in (0.14, 0.5, 0.86)]
    down = [winding(place)[:, ::-1] for place in (0.15, 0.62)]
    turn = np.linspace(0, 2 * np.pi, 1500)
    ring = across[1][900] + rng.uniform(0.07, 0.11) * np.column_stack([np.cos(turn), np.sin(turn)])
    others = [
        np.linspace(across[0][1950], across[1][2350], 1000),
        np.linspace(across[2][2100], across[2][2100] + [rng.uniform(-0.05, 0.05), -0.17], 500),
        _street(across[0][950], [(0, 0.12), (0.1, 0)]),
        _street(across[2][750], [(0, -0.1), (0.07, 0), (0, -0.06), (0.08, 0)]),
    ]
    lines = [side * line for line in (*across, *down, ring, *others)]
    return [line[:, ::-1] for line in lines] if rng.random() < 0.5 else lines


def _street(start: np.ndarray, legs: list[tuple[float, float]]) -> np.ndarray:
    corners = start + np.cumsum([(0, 0), *legs], axis=0)
    return np.vstack([np.linspace(a, b, 300) for a, b in zip(corners, corners[1:])])
