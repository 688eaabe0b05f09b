"""The other methods on the large scene, beside scikit-learn's `predict` on two threads.

Ours is timed from the call to the closed file, training included. scikit-learn would take many
minutes, so it predicts every 25th row, from memory, and its time is scaled up.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from osgeo import gdal
from sklearn.ensemble import RandomForestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from ..tools.host import DATA, run_algorithm
from .scene import ROIS, large_scene
from .timing import report, report_speed, second_run, seconds

ROW_STEP = 25
SCENE_ROIS = {"chiapas": ROIS, "carolina": DATA / "carolina/landsat96_polygons.shp"}


def measure(folder: Path) -> None:
    def classify(name: str, method: str) -> None:
        inputs = {"INPUT": large_scene(name=name), "TRAINING": SCENE_ROIS[name], "FIELD": "id"}
        run_algorithm("classify", {**inputs, "METHOD": method, "OUTPUT": folder / "map.tif"})

    maxlike, wps = (
        second_run(lambda m=method: classify("chiapas", m)) for method in ("maxlike", "wps")
    )
    report(
        "wps",
        f"{wps:.2f} s",
        f"{wps / maxlike:.1f} times maxlike's {maxlike:.2f} s (target: within 8)",
    )

    for name, method, peer, target in (
        ("chiapas", "forest", RandomForestClassifier(random_state=0), 10),
        ("carolina", "forest", RandomForestClassifier(random_state=0), 3),
        ("chiapas", "svm", make_pipeline(StandardScaler(), SVC(C=10)), 1),
    ):
        timer = second_run if (name, method) == ("chiapas", "forest") else seconds  # compiles once
        ours = timer(lambda name=name, method=method: classify(name, method))
        pixels, valid = peer_rows(name)
        theirs, labels = peer_predict(peer.fit(*peer_training(name)), pixels)
        same = np.mean(
            gdal.Open(str(folder / "map.tif")).ReadAsArray()[::ROW_STEP][valid] == labels
        )
        peer_name = f"scikit-learn's {theirs:.0f} s"
        report_speed(
            f"{method} on {name}", ours, theirs, peer_name, f"target {target}; {same:.3%} the same"
        )


def peer_rows(name: str) -> tuple[np.ndarray, np.ndarray]:
    """The valid pixels (n, bands) of the rows that the peer predicts, and where they are."""
    values = gdal.Open(str(large_scene(name=name))).ReadAsArray()[:, ::ROW_STEP]
    valid = (values != -9999).all(axis=0)
    return np.ascontiguousarray(values[:, valid].T, np.float32), valid


def peer_training(name: str) -> tuple[np.ndarray, np.ndarray]:
    corner = gdal.Translate(
        "", str(large_scene(name=name)), format="MEM", srcWin=[0, 0, 1000, 1000]
    )
    values = corner.ReadAsArray()
    corner.GetRasterBand(1).Fill(0)
    gdal.Rasterize(corner, str(SCENE_ROIS[name]), attribute="id")
    labels = corner.GetRasterBand(1).ReadAsArray() * (values != -9999).all(axis=0)
    return values[:, labels > 0].T, labels[labels > 0]


def peer_predict(peer: object, pixels: np.ndarray) -> tuple[float, np.ndarray]:
    parts = []
    with ThreadPoolExecutor(2) as threads:
        time = seconds(lambda: parts.extend(threads.map(peer.predict, np.array_split(pixels, 32))))
    return ROW_STEP * time, np.concatenate(parts)
