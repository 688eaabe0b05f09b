"""Composites beside `numpy.nanmedian`, and what they do to the map of a cloudy series."""

from __future__ import annotations

import shutil
import warnings
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..tools.host import run_algorithm
from .files import copy_of, read
from .memory import peak_megabytes
from .quality import SEEDS, class_map, inputs_of, scores
from .scene import large_scene
from .timing import report, report_speed, second_run, seconds

_SIDES = {3: 3584, 12: 2048, 60: 1024, 300: 768}  # by the number of dates
_CLOUD = 64  # pixels


def measure(folder: Path) -> None:
    for dates, side in _SIDES.items():
        _speed(dates, side, folder)
    _quality(copy_of("quality", folder) / "ndvi", folder)


def cloudy_dates(dates: int, side: int, folder: Path) -> list[Path]:
    """Parts of the large scene as it is stored, with 30% of each as nodata."""
    folder.mkdir()
    rng, source = np.random.default_rng(0), gdal.Open(str(large_scene()))
    for date in range(dates):
        day = np.datetime64("2020-01-01") + date * (360 // dates)
        path, corner = str(folder / f"{day}.tif"), rng.integers(0, 250, 2).tolist()
        options = {"srcWin": [*corner, side, side], "creationOptions": ["TILED=YES"]}
        with gdal.Translate(path, source, **options) as part:
            clouds = np.kron(rng.random([side // _CLOUD] * 2) < 0.3, np.ones([_CLOUD] * 2, bool))
            part.WriteArray(np.where(clouds, -9999, part.ReadAsArray()))
            part.SetGeoTransform(source.GetGeoTransform())
    return sorted(folder.iterdir())


def _speed(dates: int, side: int, folder: Path) -> None:
    paths = cloudy_dates(dates, side, folder / "dates")
    parameters = {"INPUTS": paths, "OUTPUT": folder / "composite.tif"}
    ours, theirs = second_run(lambda: run_algorithm("composite", parameters)), 0.0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of pixels that are never clear
        for number, found in enumerate(read(parameters["OUTPUT"]), 1):
            stack = np.array([gdal.Open(str(p)).ReadAsArray(band_list=[number]) for p in paths])
            stack, medians = np.where(stack == -9999, np.float32("nan"), stack), []
            theirs += seconds(lambda s=stack, m=medians: m.append(np.nanmedian(s, axis=0)))
            np.testing.assert_array_equal(found, medians[0])
    title = f"{dates} dates of {side} x {side}, equal to NumPy"
    report_speed(title, ours, theirs, "nanmedian in memory", "target: 4")
    report("  its memory", f"{peak_megabytes('composite', parameters):.0f} MB")
    for more in ({"PERIOD": "month"}, {"METHOD": "medoid"}) if dates in (12, 60) else ():
        took = seconds(lambda m=more: run_algorithm("composite", parameters | m))
        report(f"  with {more}", f"{took:.2f} s")
    shutil.rmtree(folder / "dates")


def _quality(scene: Path, folder: Path) -> None:
    print("  auto on ndvi: macro F1 / overall accuracy, in percent")
    masked = {"INPUTS": [scene / "image.tif"], "MASKS": [scene / "clouds.tif"], "MASK_VALUES": "0"}
    for period in ("", "month", "season", "year", "all"):
        inputs = inputs_of(scene)
        if period:
            inputs["INPUT"] = folder / "stack.tif"
            run_algorithm("composite", {**masked, "PERIOD": period, "OUTPUT": inputs["INPUT"]})
        maps = (class_map("classify", folder, **inputs, SEED=seed) for seed in SEEDS)
        found = np.mean([scores(each, read(scene / "test.tif")) for each in maps], axis=0)
        report(period or "the 68 dates as they are", "{:.1f} / {:.1f}".format(*found))
