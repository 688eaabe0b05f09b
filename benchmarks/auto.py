"""The speed of the default method, beside Orfeo ToolBox's per-pixel forest."""

from __future__ import annotations

import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from .. import api
from ..algorithms.raster.sample_scene import write_sample
from ..tools.host import run_algorithm, start_qgis
from .classify import OPTIONAL
from .peers import ORFEO_FOREST, orfeo
from .scene import LABELS, ROIS, large_scene
from .timing import report, report_speed, second_run, seconds


def measure(folder: Path) -> None:
    peer = orfeo(large_scene(), ROIS, "id", folder, *ORFEO_FOREST)
    theirs = peer.training + peer.mapping if peer else None
    remark = f"of which training {peer.training:.2f} s" if peer else "otb-bin"
    report("Orfeo ToolBox, forest", f"{theirs:.2f} s" if theirs else "missing", remark)
    report_speed("auto", _classify(folder), theirs, "Orfeo", "target 3, aim 6")
    child = [sys.executable, "-m", __name__, str(folder)]
    alone = float(subprocess.run(child, stdout=subprocess.PIPE, check=True).stdout)
    report_speed("auto, NumPy alone", alone, theirs, "Orfeo", "target 3")
    report_speed(
        "auto with all five experts", _with_all_experts(folder), theirs, "Orfeo", "target 3"
    )
    sample = {"INPUT": folder / "sample.tif", "TRAINING": folder / "sample.gpkg"}
    write_sample(*sample.values())
    train = partial(run_algorithm, "train", {**sample, "FIELD": "class", "MODEL": folder / "m.svx"})
    report("train on the sample scene", f"{second_run(train):.2f} s", "target: under 2")


def _classify(folder: Path) -> float:
    parameters = {"INPUT": large_scene(), **LABELS, "OUTPUT": folder / "map.tif"}
    return second_run(partial(run_algorithm, "classify", parameters))


def _with_all_experts(folder: Path) -> float:
    """This scene's spectra are clear, so its model drops experts that a harder one would keep."""

    def job() -> None:
        model = api.train(large_scene(), ROIS, "class")
        estimator = replace(model.estimator)
        estimator.arrays = model.estimator.arrays | {"weights": np.ones(5)}
        api.apply(replace(model, estimator=estimator), large_scene(), folder / "map.tif")

    return seconds(job)


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(OPTIONAL))  # importing these now fails
    start_qgis(Path(sys.argv[1], "bare"))
    print(_classify(Path(sys.argv[1])), flush=True)
