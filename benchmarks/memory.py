"""The peak memory of a whole `qgis_process` run, on the large scene and on a tenth of it."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from ..tools.host import run_algorithm
from ..tools.launch import process_command
from .scene import LABELS, SIDE, large_scene
from .timing import report

_SIDES = SIDE, round(SIDE / 10**0.5)
# A child starts from its parent's peak, so a small process stands between this one and QGIS.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(folder: Path) -> None:
    whole, tenth = (_classifying(large_scene(side), folder) for side in _SIDES)
    report("auto with CONFIDENCE", f"{whole:.0f} MB", "target: under 800")
    report("the same on a tenth of the pixels", f"{tenth:.0f} MB", "target: within 150")
    for method in ("maxlike", "forest", "wps"):
        whole, tenth = (_classifying(large_scene(side), folder, METHOD=method) for side in _SIDES)
        report(f"{method} with CONFIDENCE", f"{whole:.0f} MB", f"on a tenth: {tenth:.0f} MB")
    model, output = folder / "model.svx", {"OUTPUT": folder / "components.tif"}
    run_algorithm("compress", {"INPUT": large_scene(_SIDES[1]), "MODEL": model, **output})
    whole, tenth = (
        peak_megabytes("apply", {"INPUT": large_scene(side), "MODEL": model, **output})
        for side in _SIDES
    )
    report("apply an autoencoder", f"{whole:.0f} MB", f"on a tenth: {tenth:.0f} MB")


def _classifying(scene: Path, folder: Path, **settings: str) -> float:
    outputs = {"OUTPUT": folder / "map.tif", "CONFIDENCE": folder / "sure.tif"}
    return peak_megabytes("classify", {"INPUT": scene, **LABELS, **outputs, **settings})


def peak_megabytes(algorithm: str, parameters: dict[str, object]) -> float:
    command = process_command(algorithm, parameters)
    printed = subprocess.check_output([sys.executable, "-c", _MEASURE, *command])
    return int(printed) * 1024 / 1e6
