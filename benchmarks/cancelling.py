"""How long Cancel can go unanswered: the longest time between two checks for it."""

from __future__ import annotations

import time
from pathlib import Path

import numpy as np
from qgis.core import QgsProcessingException, QgsProcessingFeedback

from ..algorithms.bridge.feedback import ProcessingFeedback
from ..tools.host import DATA, run_algorithm
from .files import read, save
from .scene import LABELS, ROIS, large_scene
from .timing import report


def measure(folder: Path) -> None:
    is_cancelled, checks, cancel_at = ProcessingFeedback.is_cancelled, [], [np.inf]

    def noted(feedback: ProcessingFeedback) -> bool:
        checks.append(time.perf_counter())
        return is_cancelled(feedback) or checks[-1] > cancel_at[0]

    ProcessingFeedback.is_cancelled = noted
    for title, parameters in _jobs(folder).items():
        algorithm, cancel_at[0] = title.split()[0], np.inf
        checks[:] = [time.perf_counter()]
        run_algorithm(algorithm, parameters, QgsProcessingFeedback())
        times = np.array([*checks, time.perf_counter()]) - checks[0]
        gaps = np.diff(times)
        cancel_at[0] = time.perf_counter() + min(times[-1] / 6, 3)  # a second run is quicker
        try:
            run_algorithm(algorithm, parameters, QgsProcessingFeedback())
            outcome = "it ended before the cancel"
        except QgsProcessingException:
            outcome = f"cancelled, it stops in {time.perf_counter() - cancel_at[0]:.2f} s"
        where = f"at {times[gaps.argmax()]:.1f} of {times[-1]:.1f} s"
        report(title, f"{gaps.max():.2f} s", f"{where}; {outcome}")
    ProcessingFeedback.is_cancelled = is_cancelled


def _jobs(folder: Path) -> dict[str, dict[str, object]]:
    scene = {"INPUT": large_scene(), "REPORT": folder / "report.html"}
    raster, layer = {"OUTPUT": folder / "out.tif"}, {"OUTPUT": folder / "out.gpkg"}
    table, land = {"TABLE": folder / "table.gpkg"}, folder / "land.tif"
    on_map = scene | {"INPUT": land}
    roads, houses = (
        {"INPUT": save(np.tile(read(next(DATA.glob(name))), (4, 4)), folder / f"{n}.tif", 0.5)}
        for n, name in enumerate(("roads/paris*mask.tif", "buildings/*mask.tif"))
    )
    return {
        "classify": scene | LABELS | {"OUTPUT": land, "CONFIDENCE": folder / "sure.tif"},
        **{
            f"classify by {method}": scene | LABELS | raster | {"METHOD": method}
            for method in ("maxlike", "forest", "svm", "knn", "wos")
        },
        "cluster by gmm": scene | raster | {"METHOD": "gmm"},
        "compress": scene | raster,
        "voxelize": scene | LABELS | {"OUTPUT": folder / "a.nc", "MESH": folder / "a.glb"},
        "overlap": scene | LABELS | table | raster,
        "auditrois": scene | LABELS | layer,
        "homogeneity": scene | table,
        "majority": on_map | raster | {"WINDOW": 15, "MIN_AREA": 9000},
        "areas": on_map | table,
        "sample": on_map | layer | {"COUNT": 100_000},
        "accuracy": on_map | table | {"REFERENCE": ROIS, "FIELD": "class"},
        "change": scene | raster | {"BEFORE": land, "AFTER": land},
        "roads": roads | layer,
        "buildings": houses | layer,
        "fitgraph": houses | layer,
    }
