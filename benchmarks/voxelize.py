"""`voxelize`, from file to file, beside `numpy.histogramdd` on data already in memory."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import gdal

from ..tools.host import run_algorithm
from .scene import LABELS, large_scene
from .timing import report, report_speed, second_run

_BANDS = [3, 4, 5]


def measure(folder: Path) -> None:
    scene = large_scene()
    pixels = gdal.Open(str(scene)).ReadAsArray(band_list=_BANDS).reshape(3, -1).T
    peer = second_run(lambda: np.histogramdd(pixels, bins=64))
    report("numpy.histogramdd, three bands in memory", f"{peer:.2f} s")
    for title, settings in {
        "three bands": {"BANDS": _BANDS},
        "principal components of six bands": {},
        "discriminant axes of six bands, with classes": LABELS,
    }.items():
        parameters = {"INPUT": scene, "OUTPUT": folder / "voxels.nc", **settings}
        ours = second_run(lambda parameters=parameters: run_algorithm("voxelize", parameters))
        report_speed(title, ours, peer, "histogramdd", "target 8, aim 20")
