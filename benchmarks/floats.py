"""The Float32 outputs, beside the map alone and the time that compressing their values takes."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from osgeo import gdal

from ..tools.host import run_algorithm
from .floors import writing_seconds
from .scene import MAXLIKE, large_scene
from .timing import report, second_run


def measure(folder: Path) -> None:
    scene, floats = {"INPUT": large_scene()}, folder / "floats.tif"
    mapping = {**scene, **MAXLIKE, "OUTPUT": folder / "map.tif"}
    alone = second_run(partial(run_algorithm, "classify", mapping))
    report("maxlike", f"{alone:.2f} s")
    jobs = {
        f"with {name}": ("classify", {**mapping, name: floats})
        for name in ("CONFIDENCE", "PROBABILITIES", "NOVELTY")
    }
    jobs["three principal components"] = "compress", {**scene, "METHOD": "pca", "OUTPUT": floats}
    for title, job in jobs.items():
        took = second_run(partial(run_algorithm, *job))
        remark = (
            f"{took / alone:.1f} times the map (target 3); {floats.stat().st_size / 1e6:.0f} MB, "
            f"which GDAL alone writes in {writing_seconds(floats):.2f} s"
        )
        report(title, f"{took:.2f} s", remark)
    zstd = {**mapping, "CONFIDENCE": floats, "CREATION_OPTIONS": "COMPRESS=ZSTD|ZSTD_LEVEL=1"}
    if "ZSTD" in gdal.GetDriverByName("GTiff").GetMetadataItem("DMD_CREATIONOPTIONLIST"):
        took = second_run(partial(run_algorithm, "classify", zstd))
        report("with CONFIDENCE, as ZSTD", f"{took:.2f} s", f"{took / alone:.1f} times the map")
