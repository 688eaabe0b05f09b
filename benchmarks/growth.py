"""Jobs that grow with something other than the scene: patches, classes and buildings."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from .. import api
from ..tools.host import run_algorithm
from .building_layouts import building_scene
from .files import read, save
from .memory import peak_megabytes
from .scene import MAXLIKE, SIDE, large_scene
from .timing import report, seconds

_CLASSES = 250


def measure(folder: Path) -> None:
    for part in (sieving, assessing, forest, buildings):
        part(folder)


def sieving(folder: Path) -> None:
    land, output = folder / "speckled.tif", folder / "sieved.tif"
    run_algorithm("classify", {"INPUT": large_scene(), **MAXLIKE, "OUTPUT": land})
    values = read(land)
    for side in (round(SIDE / 10**0.5), SIDE, 2 * SIDE):
        path = save(np.tile(values, (2, 2))[:side, :side], folder / f"speckled{side}.tif", 30)
        job = {"INPUT": path, "WINDOW": 1, "MIN_AREA": 9000, "OUTPUT": output}
        peak = peak_megabytes("majority", job)
        report(f"majority with MIN_AREA, {side**2 / 1e6:.0f} megapixels", f"{peak:.0f} MB")
    for pixels in (10, 10_000):
        sieve = partial(api.majority, land, output=output, window=1, min_area=900 * pixels)
        _report_times(f"a unit of {pixels:,} pixels, on 49 megapixels", sieve)


def assessing(folder: Path) -> None:
    few, many = (_assessment(count, folder) for count in (_CLASSES // 10, _CLASSES))
    few()
    short = _report_times(f"accuracy of {_CLASSES // 10} classes, 50 points each", few)
    long = _report_times(f"accuracy of {_CLASSES} classes", many)
    report("ten times the classes cost", f"{long / short:.1f} times", "target: at most 12")


def forest(folder: Path) -> None:
    """The classes overlap, so a tree has about a node for every two pixels."""
    rng = np.random.default_rng(0)
    codes = np.arange(_CLASSES).repeat(200).reshape(_CLASSES, -1)
    labels, scene = save(codes + 1, folder / "labels.tif"), folder / "classes.tif"
    values = rng.normal(3000, 300, (6, _CLASSES))[:, codes] + rng.normal(0, 130, (6, *codes.shape))
    gdal_array.SaveArray(values.astype(np.int16), str(scene), prototype=str(labels)).Close()
    job = {"INPUT": scene, "TRAINING_RASTER": labels, "METHOD": "forest"}
    start = time.perf_counter()
    peak = peak_megabytes("classify", {**job, "OUTPUT": folder / "forest.tif"})
    took = f"in {time.perf_counter() - start:.0f} s, with the start of QGIS"
    report(f"forest, {_CLASSES} classes of 200 pixels", f"{peak:.0f} MB", took)


def buildings(folder: Path) -> None:
    mask = building_scene(100, "dense").mask
    api.buildings(save(mask, folder / "village.tif", 0.5))
    town, found = save(np.tile(mask, (4, 8)), folder / "town.tif", 0.5), []
    _report_times(
        "buildings, in a town", lambda: found.extend(api.buildings(town).output.records())
    )
    report("the buildings found", f"{len(found):,}")


def _assessment(classes: int, folder: Path) -> Callable[[], object]:
    """A stratified sample of a map of stripes, at which a fifth of the labels are others."""
    rng = np.random.default_rng(0)
    codes = np.arange(1000) * classes // 1000 + 1
    land = save(np.tile(codes, (500, 1)), folder / f"stripes{classes}.tif", 30)
    points = folder / f"points{classes}.gpkg"
    api.sample(land, count=50 * classes, output=points)
    with gdal.OpenEx(str(points), gdal.OF_VECTOR | gdal.OF_UPDATE) as store:
        layer = store.GetLayer()
        layer.StartTransaction()
        for point in list(layer):
            own = codes[int(point.GetGeometryRef().GetX() / 30)]
            point["label"] = str(own if rng.random() < 0.8 else rng.choice(codes))
            layer.SetFeature(point)
        layer.CommitTransaction()
    return partial(api.accuracy, land, reference=points)


def _report_times(title: str, job: Callable[[], object]) -> float:
    """Returns the processor's seconds, over all threads."""
    start = time.process_time()
    took, worked = seconds(job), time.process_time() - start
    report(title, f"{took:.2f} s", f"{worked:.2f} CPU seconds")
    return worked
