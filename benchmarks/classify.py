"""Maximum likelihood on the large scene, beside GRASS and Orfeo ToolBox."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..tools.host import run_algorithm, start_qgis
from .floors import reading_seconds
from .peers import grass_maxlik, orfeo
from .scene import ROIS, large_scene
from .timing import report, report_speed, second_run

OPTIONAL = ("numba", "threadpoolctl", "scipy")


def measure(folder: Path) -> None:
    scene = large_scene()
    report("reading the scene only", f"{reading_seconds(scene):.2f} s")
    grass, grass_map = grass_maxlik(scene, folder) or (None, None)
    report(
        "GRASS i.maxlik", f"{grass:.2f} s" if grass else "missing", "" if grass else "grass-core"
    )
    report_speed("maxlike", _classify(folder), grass, "GRASS", "target 6, aim 10")
    if grass_map:
        same = (
            gdal.Open(str(grass_map)).ReadAsArray()
            == gdal.Open(str(folder / "map.tif")).ReadAsArray()
        )
        report("pixels given the same class as by GRASS", f"{np.mean(same):.3%}")
    child = [sys.executable, "-m", __name__, str(folder)]
    alone = float(subprocess.run(child, stdout=subprocess.PIPE, check=True).stdout)
    report_speed("maxlike, NumPy alone", alone, grass, "GRASS", "target 3")
    for method in ("mindist", "mahalanobis", "sam"):
        report(method, f"{_classify(folder, METHOD=method):.2f} s")
    peer = orfeo(scene, ROIS, "id", folder, "bayes")
    bayes = peer.mapping if peer else None
    report(
        "Orfeo ToolBox, Bayes", f"{bayes:.2f} s" if bayes else "missing", "" if bayes else "otb-bin"
    )


def _classify(folder: Path, **settings: object) -> float:
    parameters = {"INPUT": large_scene(), "TRAINING": ROIS, "FIELD": "id", "METHOD": "maxlike"}
    return second_run(
        lambda: run_algorithm("classify", {**parameters, **settings, "OUTPUT": folder / "map.tif"})
    )


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(OPTIONAL))  # importing these now fails
    start_qgis(Path(sys.argv[1], "bare"))
    print(_classify(Path(sys.argv[1])), flush=True)
