"""Other programs' classifiers, on the same scene and ROIs."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from osgeo import gdal

from ..tools.environment import install_system_packages
from .scene import ROIS
from .timing import seconds


def grass_maxlik(scene: Path, folder: Path) -> tuple[float, Path] | None:
    """The time of `i.maxlik` alone, after import and training, and its map."""
    if not shutil.which("grass") and os.geteuid() == 0:
        install_system_packages(["grass-core"])
    if not shutil.which("grass"):
        return None
    mapset = folder / "grass/PERMANENT"
    _run("grass", "-c", scene, "-e", mapset.parent)
    group = "group=scene subgroup=scene signaturefile=classes"
    script = f"""
        r.in.gdal input="$1" output=scene
        i.group group=scene subgroup=scene input=$(g.list raster pattern='scene.*' separator=,)
        v.in.ogr -o input="$2" output=rois
        v.to.rast input=rois output=rois use=attr attribute_column=id
        i.gensig trainingmap=rois {group}
    """
    _run("grass", mapset, "--exec", "bash", "-ec", script, "bash", scene, ROIS)
    # The shell times it, so that starting GRASS does not count.
    timed = f"TIMEFORMAT=%R; time i.maxlik --overwrite --quiet {group} output=map 2>/dev/null"
    result = folder / "grass.tif"
    script = f'for run in 1 2; do {{ {timed}; }} 2>&1; done; r.out.gdal input=map output="$1"'
    printed = _run("grass", mapset, "--exec", "bash", "-ec", script, "bash", result)
    return float(printed.split()[1]), result


def orfeo(scene: Path, folder: Path, *method: str) -> float | None:
    if not shutil.which("otbcli_ImageClassifier"):
        return None
    model, rois = folder / "otb.model", folder / "otb-rois.gpkg"
    gdal.VectorTranslate(str(rois), str(ROIS))
    _run(
        *("otbcli_TrainImagesClassifier", "-io.il", scene, "-io.vd", rois, "-io.out", model),
        *("-sample.vfn", "id", "-sample.vtr", "0", "-sample.bm", "0", "-classifier", *method),
    )
    classify = ("otbcli_ImageClassifier", "-in", scene, "-model", model)
    return seconds(lambda: _run(*classify, "-out", folder / "otb.tif", "uint8"))


def _run(*command: str | Path) -> str:
    """Outside our environment, whose GDAL, PROJ and Python are not the system's."""
    path = [entry for entry in os.environ["PATH"].split(":") if not entry.startswith(sys.prefix)]
    clean = {"PATH": ":".join(path), "HOME": os.environ["HOME"], "LC_ALL": "C.UTF-8"}
    result = subprocess.run(command, env=clean, capture_output=True, text=True, check=False)
    if result.returncode:
        raise SystemExit(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout
