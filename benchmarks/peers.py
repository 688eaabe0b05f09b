"""Other programs' classifiers, on the same scene and ROIs."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from osgeo import gdal

from ..tools.environment import install_system_packages
from .scene import ROIS
from .timing import seconds

_GROUP = "group=scene subgroup=scene signaturefile=classes"
ORFEO_FOREST = ("rf", "-classifier.rf.max", "25", "-classifier.rf.acc", "0")


class OrfeoRun(NamedTuple):
    training: float  # seconds
    mapping: float
    classes: Path


def grass_maxlik(scene: Path, folder: Path, rois: Path = ROIS) -> tuple[float, Path] | None:
    """The time of `i.maxlik` alone, after import and training, and its map."""
    # The shell times it, so that starting GRASS does not count.
    timed = f"TIMEFORMAT=%R; time i.maxlik --overwrite --quiet {_GROUP} output=map 2>/dev/null"
    script = f"i.gensig trainingmap=rois {_GROUP}; for run in 1 2; do {{ {timed}; }} 2>&1; done"
    printed = _in_grass(scene, rois, "id", folder, script)
    return None if printed is None else (float(printed.split()[1]), folder / "grass.tif")


def grass_smap(scene: Path, rois: Path, field: str, folder: Path) -> Path | None:
    """None if GRASS is missing, or fails, as it does with many bands."""
    script = f"""
        timeout 120 i.gensigset trainingmap=rois {_GROUP} >/dev/null 2>&1
        timeout 120 i.smap --quiet {_GROUP} output=map
    """
    try:
        printed = _in_grass(scene, rois, field, folder, script)
    except SystemExit:
        return None
    return None if printed is None else folder / "grass.tif"


def _in_grass(scene: Path, rois: Path, field: str, folder: Path, script: str) -> str | None:
    """`script` makes the raster "map" out of "scene" and "rois". It becomes grass.tif."""
    if not _is_installed("grass", "grass-core"):
        return None
    mapset = folder / "grass/PERMANENT"
    shutil.rmtree(mapset.parent, ignore_errors=True)
    _run("grass", "-c", scene, "-e", mapset.parent)
    script = f"""
        r.in.gdal -k input="$1" output=scene
        i.group group=scene subgroup=scene input=$(g.list raster pattern='scene.*' separator=,)
        v.in.ogr -o input="$2" output=rois
        v.to.rast input=rois output=rois use=attr attribute_column={field}
        {script}
        r.out.gdal --overwrite input=map output="$3"
    """
    files = scene, rois, folder / "grass.tif"
    return _run("grass", mapset, "--exec", "bash", "-ec", script, "bash", *files)


def orfeo(scene: Path, rois: Path, field: str, folder: Path, *method: str) -> OrfeoRun | None:
    """It trains on all the labelled pixels."""
    if not _is_installed("otbcli_ImageClassifier", "otb-bin"):
        return None
    model, copy, classes = folder / "otb.model", folder / "otb-rois.gpkg", folder / "otb.tif"
    copy.unlink(missing_ok=True)
    gdal.VectorTranslate(str(copy), str(rois))
    train = (
        *("otbcli_TrainImagesClassifier", "-io.il", scene, "-io.vd", copy, "-io.out", model),
        *("-sample.vfn", field, "-sample.vtr", "0", "-sample.bm", "0", "-sample.mt", "-1"),
        *("-classifier", *method),
    )
    classify = ("otbcli_ImageClassifier", "-in", scene, "-model", model, "-out", classes, "uint8")
    return OrfeoRun(seconds(lambda: _run(*train)), seconds(lambda: _run(*classify)), classes)


def orfeo_majority(classes: Path) -> Path:
    smoothed = classes.with_name("otb-majority.tif")
    command = ("otbcli_ClassificationMapRegularization", "-io.in", classes, "-ip.radius", "3")
    _run(*command, "-io.out", smoothed, "uint8")
    return smoothed


def orfeo_tool(name: str, *arguments: str | Path) -> float:
    """Its seconds, or NaN without Orfeo ToolBox."""
    if not _is_installed(f"otbcli_{name}", "otb-bin"):
        return float("nan")
    return seconds(lambda: _run(f"otbcli_{name}", *arguments))


def _is_installed(program: str, package: str) -> bool:
    if not shutil.which(program) and os.geteuid() == 0:
        install_system_packages([package])
    return bool(shutil.which(program))


def _run(*command: str | Path) -> str:
    """Outside our environment, whose GDAL, PROJ and Python are not the system's."""
    path = [entry for entry in os.environ["PATH"].split(":") if not entry.startswith(sys.prefix)]
    clean = {"PATH": ":".join(path), "HOME": os.environ["HOME"], "LC_ALL": "C.UTF-8"}
    result = subprocess.run(command, env=clean, capture_output=True, text=True, check=False)
    if result.returncode:
        raise SystemExit(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout
