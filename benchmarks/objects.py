"""Roads, buildings and shapes, beside morphology alone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..algorithms.common.feedback import Feedback
from ..algorithms.core.objects.song.graph import Graph
from ..algorithms.core.objects.song.paths import chains
from ..algorithms.raster.engine.engine import Engine
from ..algorithms.raster.image.source import RasterRequest
from ..algorithms.raster.labels.label_raster import LabelRasterRequest
from ..algorithms.raster.objects.roads import RoadOptions, find_roads
from ..algorithms.raster.objects.selected import select_pixels
from ..tools.host import run_algorithm
from .files import copy_of, read, rows, save
from .object_peers import contour_buildings, skeleton_roads
from .road_masks import road_scene
from .shapes import NAMES, SIDE, shape_mask
from .timing import report, second_run, seconds

# Widths, pixel size and the largest tree's radius, in metres.
_GENERATED = (
    ((4,), 0.3, 5), ((4,), 2, 3), ((6,), 2, 5), ((7,), 1, 5), ((10,), 0.5, 7), ((15,), 0.3, 5),
    ((15,), 2, 10), ((4, 8, 15), 0.5, 5), ((4, 8, 15), 1.5, 5),
)  # fmt: skip


def measure(folder: Path) -> None:
    masks = copy_of("roads", folder)
    _real_roads(masks, folder)
    for seed, (widths, pixel, tree) in enumerate(_GENERATED, start=100):
        scene = road_scene(seed, widths, pixel, tree)
        mask = save(scene.mask, folder / "mask.tif", pixel)
        truth = _write([line * [1, -1] for line in scene.lines], mask, folder / "truth.gpkg")
        found = run_algorithm("roads", {"INPUT": mask, "OUTPUT": folder / "found.gpkg"})["OUTPUT"]
        report(
            f"generated, {widths} m wide, {pixel} m pixels",
            f"{_compare(found, truth)['QUALITY']:.3f}",
        )
    _buildings(copy_of("buildings", folder), folder)
    _shapes(folder)
    _speed(read(masks / "vegas_b_mask.tif"), folder)


def _real_roads(masks: Path, folder: Path) -> None:
    scores: dict[str, list[tuple[float, float]]] = {
        "roads": [],
        "its seed alone": [],
        "skeleton": [],
    }
    for mask in sorted(masks.glob("*_mask.tif")):
        truth = mask.with_name(mask.name.replace("mask.tif", "truth.gpkg"))
        selected = select_pixels(LabelRasterRequest(RasterRequest(str(mask))), "", Feedback())
        seed = find_roads(selected, RoadOptions(neurons=False), Engine(), Feedback())
        skeleton = _placed(chains(skeleton_roads(read(mask), 0.5)).lines(), mask)
        found = (
            run_algorithm("roads", {"INPUT": mask, "OUTPUT": folder / "found.gpkg"})["OUTPUT"],
            _write(seed.roads.lines(), mask, folder / "seed.gpkg"),
            _write(skeleton, mask, folder / "skeleton.gpkg"),
        )
        for listed, path in zip(scores.values(), found):
            listed.append((_compare(path, truth)["QUALITY"], _connected(path) / _connected(truth)))
    for name, listed in scores.items():
        quality, connected = np.mean(listed, axis=0)
        each = " ".join(f"{q:.3f}" for q, _ in listed)
        report(
            f"four masks, {name}: quality", f"{quality:.3f}", f"connected {connected:.2f}; {each}"
        )


def _buildings(files: Path, folder: Path) -> None:
    mask, truth = files / "kampala_mask.tif", files / "kampala_truth.gpkg"
    ours = run_algorithm("buildings", {"INPUT": mask, "OUTPUT": folder / "found.gpkg"})["OUTPUT"]
    rings = _placed(contour_buildings(read(mask), 0.5), mask)
    for name, path in (
        ("buildings", ours),
        ("contours", _write(rings, mask, folder / "peer.gpkg", True)),
    ):
        found = _compare(path, truth)
        corners = np.mean([len(ring) - 1 for ring in _lines(path)]) / np.mean(
            [len(ring) - 1 for ring in _lines(truth)]
        )
        f1 = 2 / (1 / found["COMPLETENESS"] + 1 / found["CORRECTNESS"])
        report(
            f"Kampala, {name}: F1",
            f"{f1:.3f}",
            f"IoU {found['MEAN_IOU']:.3f}, {corners:.2f} times the corners",
        )


def _shapes(folder: Path) -> None:
    rng, count = np.random.default_rng(100), 100
    mask = save(
        np.block([[shape_mask(name, rng) for _ in range(count)] for name in NAMES]),
        folder / "mask.tif",
    )
    found = run_algorithm("fitgraph", {"INPUT": mask, "OUTPUT": folder / "found.gpkg"})["OUTPUT"]
    with gdal.OpenEx(found) as store:
        places = [feature.GetGeometryRef().Centroid().GetPoint_2D() for feature in store.GetLayer()]
    right = {
        (x // SIDE, y // SIDE)
        for (x, y), row in zip(places, rows(found))
        if row["template"] == NAMES[int(-y / SIDE)]
    }
    report(
        "generated shapes with the right template",
        f"{len(right)} of {count * len(NAMES)}",
        f"{len(places)} found",
    )


def _speed(tile: np.ndarray, folder: Path) -> None:
    def mirrored(side: int) -> Path:
        padding = [(0, side - length) for length in tile.shape]
        return save(np.pad(tile, padding, "symmetric"), folder / f"{side}.tif", 0.5)

    masks = {side: mirrored(side) for side in (1581, 5000, 15811)}
    jobs = {
        side: partial(run_algorithm, "roads", {"INPUT": mask, "OUTPUT": folder / "found.gpkg"})
        for side, mask in masks.items()
    }
    peer = second_run(lambda: skeleton_roads(read(masks[5000]), 0.5))
    small, middle, large = second_run(jobs[1581]), seconds(jobs[5000]), seconds(jobs[15811])
    report(
        "roads in 5000 by 5000",
        f"{middle:.2f} s",
        f"{middle / peer:.1f} times the skeleton's {peer:.2f} s (target 5)",
    )
    report(
        "ten times the area",
        f"{large:.2f} s",
        f"{large / middle:.1f} times as long (target 12); from a tenth, {middle / small:.1f}",
    )


def _compare(found: Path | str, truth: Path) -> dict[str, Any]:
    return run_algorithm("compareobjects", {"INPUT": found, "REFERENCE": truth})


def _connected(path: Path | str) -> float:
    """The share of the length in the largest piece. Lines connect wherever they touch."""
    with gdal.OpenEx(str(path)) as store:
        lines = [feature.GetGeometryRef().Clone() for feature in store.GetLayer()]
    boxes = [line.GetEnvelope() for line in lines]
    pairs = [
        (one, other)
        for one in range(len(lines))
        for other in range(one + 1)
        if boxes[one][0] - 1 < boxes[other][1] and lines[one].Distance(lines[other]) < 0.01
    ]
    pieces = Graph(np.zeros((len(lines), 2)), np.array(pairs)).components()
    lengths = np.bincount(pieces, [line.Length() for line in lines])
    return float(lengths.max() / lengths.sum())


def _lines(path: Path | str) -> list[np.ndarray]:
    with gdal.OpenEx(str(path)) as store:
        return [
            np.array(feature.GetGeometryRef().GetGeometryRef(0).GetPoints())
            for feature in store.GetLayer()
        ]


def _placed(lines: Sequence[np.ndarray], raster: Path) -> list[np.ndarray]:
    left, _, _, top, _, _ = gdal.Open(str(raster)).GetGeoTransform()
    return [line * [1, -1] + [left, top] for line in lines]


def _write(lines: Sequence[np.ndarray], raster: Path, path: Path, closed: bool = False) -> Path:
    path.unlink(missing_ok=True)
    with gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown) as store:
        kind = ogr.wkbPolygon if closed else ogr.wkbLineString
        layer = store.CreateLayer("found", gdal.Open(str(raster)).GetSpatialRef(), kind)
        layer.StartTransaction()
        for line in lines:
            text, feature = ",".join(f"{x} {y}" for x, y in line), ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(
                ogr.CreateGeometryFromWkt(f"POLYGON(({text}))" if closed else f"LINESTRING({text})")
            )
            layer.CreateFeature(feature)
        layer.CommitTransaction()
    return path
