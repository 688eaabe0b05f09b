"""Generated sparse, dense and terraced layouts, and `buildings` beside contouring."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import ogr
from scipy import ndimage
from skimage.draw import disk, ellipse
from skimage.draw import polygon as pixels_inside

from ..algorithms.common.feedback import Feedback
from ..algorithms.raster.vectors.geometries import polygon
from ..algorithms.raster.vectors.polygons import match_polygons
from ..api import buildings
from .files import save
from .object_peers import contour_buildings
from .timing import report

LAYOUTS = ("sparse", "dense", "terraced")
_SIDE = 260  # metres


class BuildingScene(NamedTuple):
    mask: np.ndarray
    pixel: float  # metres
    houses: list[np.ndarray]  # closed rings in metres, right and down from the top left corner


def measure(folder: Path) -> None:
    for layout in LAYOUTS:
        for pixel in (0.3, 0.5, 1):
            scenes = (building_scene(seed, layout, pixel) for seed in range(100, 103))
            ours, theirs = np.mean([f1_scores(scene, folder) for scene in scenes], axis=0)
            report(f"{layout}, {pixel} m pixels: F1", f"{ours:.3f}", f"contours {theirs:.3f}")


def f1_scores(scene: BuildingScene, folder: Path) -> tuple[float, float]:
    """Of `buildings`, and of contouring."""
    layer = buildings(save(scene.mask, folder / "layout.tif", scene.pixel)).output
    ours = [ogr.CreateGeometryFromWkb(row["geometry"]) for row in layer.records()]
    theirs, truth = _shapes(contour_buildings(scene.mask, scene.pixel)), _shapes(scene.houses)

    def f1(found: Sequence[ogr.Geometry]) -> float:
        return 2 * len(match_polygons(found, truth, Feedback())[0]) / (len(found) + len(truth))

    return f1(ours), f1(theirs)


def building_scene(seed: int, layout: str, pixel: float = 0.5) -> BuildingScene:
    """With ragged edges, round holes, round and oval clutter of up to 70 m², and 2% speckle."""
    rng, size = np.random.default_rng(seed), int(_SIDE / pixel)
    turn = np.exp(1j * rng.uniform(0, np.pi))
    turned = (corners * turn + _SIDE * (0.5 + 0.5j) for corners in _houses(rng, layout))
    rings = (np.column_stack([each.real, each.imag])[[*range(len(each)), 0]] for each in turned)
    houses = [ring for ring in rings if ring.min() > 3 and ring.max() < _SIDE - 3]
    mask = np.zeros((size, size), bool)
    for ring in houses:
        mask[pixels_inside(*(ring / pixel - 0.5).T[::-1])] = True
    roofs = np.argwhere(mask)
    for _ in range(int(_SIDE**2 / 2000)):
        radius, squash = rng.uniform(1.5, 4.7) / pixel, rng.choice([1, rng.uniform(0.6, 1)])
        centre, angle = rng.uniform(0, size, 2), rng.uniform(0, np.pi)
        mask[ellipse(*centre, radius, radius * squash, mask.shape, angle)] = True
    depths = ndimage.distance_transform_edt(mask) - ndimage.distance_transform_edt(~mask)
    ragged = ndimage.gaussian_filter(rng.normal(size=mask.shape), 1.25 / pixel)
    mask = (depths - np.sign(depths) / 2) * pixel > ragged * 0.35 / ragged.std()
    for centre in rng.choice(roofs, int(len(roofs) * pixel**2 / 130)):
        mask[disk(centre, rng.uniform(0.7, 2.2) / pixel, shape=mask.shape)] = False
    return BuildingScene(mask ^ (rng.random(mask.shape) < 0.02), pixel, houses)


def _houses(rng: np.random.Generator, layout: str) -> Iterator[np.ndarray]:
    """Rows of corners, as complex numbers. A terrace is one building: no mask shows party walls."""
    widths, depths, gaps, spacing, wobble = {
        "sparse": ((7, 18), (6, 13), (15, 35), 40, 0.3),
        "dense": ((6, 14), (6, 12), (1, 3), 14.5, 0.04),
        "terraced": ((20, 50), (8, 11), (1.5, 4), 21, 0),
    }[layout]
    for y in np.arange(-_SIDE, _SIDE, spacing):
        x = rng.uniform(-1.1, -1) * _SIDE
        while x < _SIDE:
            width, depth = rng.uniform(*widths), rng.uniform(*depths)
            across, down = [0, 1, 1, 0], [0, 0, 1, 1]
            if width * depth > 100 and rng.random() < 0.4:
                across, down = [0, 2, 2, 1, 1, 0] / np.array(2), [0, 0, 3, 3, 5, 5] / np.array(5)
            corners = width * (np.array(across) - 0.5) + 1j * depth * (np.array(down) - 0.5)
            yield corners * np.exp(1j * rng.uniform(-wobble, wobble)) + x + width / 2 + 1j * y
            x += width + rng.uniform(*gaps)


def _shapes(rings: Sequence[np.ndarray]) -> list[ogr.Geometry]:
    return [ogr.CreateGeometryFromWkb(polygon([ring * [1, -1]])).Buffer(0) for ring in rings]
