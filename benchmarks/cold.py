"""Small jobs, each in a new `qgis_process`: what starting costs, and what compiling adds once."""

from __future__ import annotations

import resource
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from ..algorithms.toolbox.provider import ALGORITHMS
from ..tools.environment import ROOT
from ..tools.host import DATA
from ..tools.launch import headless, make_profile, process_command
from .scene import large_scene
from .timing import report, seconds

Job = dict[str, object]
_EMPTY_RUN = ["qgis_process", "run", "native:raisemessage", "--MESSAGE=nothing"]
_COMPILED = ("classify forest", "roads", "buildings", "fitgraph")
_SIDE_WITH_TWINS = 1500


def measure(folder: Path) -> None:
    folder = Path(tempfile.mkdtemp(dir=folder))
    ours, bare = _environment(folder / "ours"), _environment(folder / "bare")
    settings = folder / "bare/profiles/default/QGIS/QGIS3.ini"
    settings.write_text(settings.read_text().replace("spectravox=true", "spectravox=false"))
    empty, loaded = (np.min([_run(_EMPTY_RUN, each) for _ in "123"], 0) for each in (bare, ours))
    report("an empty run, without the plugin", f"{empty[0]:.2f} s", f"processor {empty[1]:.2f} s")
    _report_extra("loading the plugin", loaded - empty, 1)

    jobs = _small_jobs(folder)
    for title, parameters in jobs.items():
        command = process_command(title.split()[0], parameters)
        took = _compiled(title, command, ours) if title in _COMPILED else _run(command, ours)
        _report_extra(title, took - empty, 1)
    for title, parameters in _jobs_with_twins(folder).items():
        _compiled(f"{title}, large", process_command(title.split()[0], parameters), ours)
    known = {"installpackages", *(title.split()[0] for title in jobs)}
    if missed := [name for kind in ALGORITHMS if (name := kind().name()) not in known]:
        report("not measured", "", ", ".join(missed))


def _compiled(title: str, command: list[str], environment: dict[str, str]) -> np.ndarray:
    """Reports what an empty cache adds, and gives the times with a full one."""
    shutil.rmtree(environment["NUMBA_CACHE_DIR"], ignore_errors=True)
    first, second = (_run(command, environment) for _ in "12")
    _report_extra(f"{title}: compiling, once", first - second, 2)
    return second


def _report_extra(title: str, extra: np.ndarray, target: int) -> None:
    report(title, f"{extra[0]:+.2f} s", f"processor {extra[1]:+.2f} s (target: within {target})")


def _environment(home: Path) -> dict[str, str]:
    environment = {**headless(make_profile(home)), "NUMBA_CACHE_DIR": str(home / "numba")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a user's plugin has its bytecode
    subprocess.run([sys.executable, "-m", "compileall", "-q", ROOT / "algorithms"], check=True)
    return environment


def _run(command: list[str], environment: dict[str, str]) -> np.ndarray:
    """Seconds on the clock, and on the processor."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    took = seconds(
        partial(subprocess.check_output, command, env=environment, stderr=subprocess.PIPE)
    )
    return np.array([took, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before])


def _small_jobs(folder: Path) -> dict[str, Job]:
    """By the algorithm's id, and then any remark. Later ones read what earlier ones wrote."""
    scenes = shutil.copytree(DATA / "chiapas", folder / "chiapas")
    product = shutil.copytree(next(DATA.glob("products/LC08*")), folder / "product")
    image: Job = {"INPUT": scenes / "1999.gtif"}
    labels: Job = {"TRAINING": scenes / "training_data.shp", "FIELD": "class"}
    classes, clusters, components = (folder / f"{name}.tif" for name in ("map", "k", "pca"))
    model, compressor, lines = folder / "model.svx", folder / "pca.svx", folder / "roads.gpkg"
    raster, layer = ({"OUTPUT": folder / f"out.{end}"} for end in ("tif", "gpkg"))
    tabled = {"TABLE": folder / "out.csv"}
    roads, roofs = (
        {"INPUT": shutil.copy(DATA / path, folder), "VALUES": 1}
        for path in ("roads/paris_mask.tif", "buildings/kampala_mask.tif")
    )
    reference = {"REFERENCE": labels["TRAINING"], "FIELD": "class"}
    return {
        "openproduct": {"PRODUCT": next(product.glob("*MTL.txt")), "OUTPUT": folder / "out.vrt"},
        "detectchange": {"BEFORE": image["INPUT"], "AFTER": scenes / "2002.gtif", **raster},
        "composite": {"INPUTS": [image["INPUT"], scenes / "2002.gtif"], **raster},
        **{
            f"classify {method}": {**image, **labels, "METHOD": method, "OUTPUT": classes}
            for method in ("forest", "svm", "knn", "wps", "maxlike")
        },
        "train maxlike": {**image, **labels, "METHOD": "maxlike", "MODEL": model},
        "train auto (no target)": {**image, **labels, "MODEL": model},
        "apply auto": {**image, "MODEL": model, **raster},
        "cluster": {**image, "OUTPUT": clusters},
        "labelclusters": {"INPUT": clusters, **labels, **raster},
        "majority": {"INPUT": classes, **raster},
        "editmap": {"INPUT": classes, "RECODE": "1,2", **raster},
        "voxelize": {**image, **labels, "OUTPUT": folder / "out.nc"},
        "overlap": {**image, **labels, **tabled},
        "auditrois": {**image, **labels, **layer},
        "areas": {"INPUT": classes, **tabled},
        "change": {"BEFORE": classes, "AFTER": folder / "out.tif", "OUTPUT": folder / "new.tif"},
        "sample": {"INPUT": classes, **layer},
        "accuracy": {"INPUT": classes, **reference, **tabled},
        "polygonize": {"INPUT": classes, "OUTPUT": folder / "polygons.gpkg"},
        "compress pca": {**image, "METHOD": "pca", "MODEL": compressor, "OUTPUT": components},
        "reconstruct": {"INPUT": components, "MODEL": compressor, **raster},
        "homogeneity": {**image, **tabled},
        "roads": {**roads, "OUTPUT": lines},
        "buildings": {**roofs, "OUTPUT": folder / "buildings.gpkg"},
        "fitgraph": {**roads, "OUTPUT": folder / "graphs.gpkg"},
        "compareobjects": {"INPUT": lines, "REFERENCE": lines},
    }


def _jobs_with_twins(folder: Path) -> dict[str, Job]:
    given = {"INPUT": large_scene(_SIDE_WITH_TWINS), "FIELD": "class"}
    given["TRAINING"] = folder / "chiapas/training_data.shp"
    mapped = {**given, "OUTPUT": folder / "out.tif", "CONFIDENCE": folder / "sure.tif"}
    return {
        **{f"classify {method}": {**mapped, "METHOD": method} for method in ("wps", "knn")},
        "voxelize": {**given, "OUTPUT": folder / "out.nc"},
    }
