"""Every algorithm through each interface, beside its floor and its fastest peer."""

from __future__ import annotations

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from osgeo import gdal

from .. import api
from ..tools.host import run_algorithm
from ..tools.launch import process_command
from .floors import writing_seconds
from .jobs import Job, jobs
from .timing import seconds

_RASTERS = (".tif", ".jp2", ".vrt")
_OUTPUTS = ("OUTPUT", "CONFIDENCE", "TABLE")
_COLUMNS = (
    "job",
    "`qgis_process`",
    "Processing",
    "Python",
    "floor",
    "times the floor",
    "peer",
    "times as fast",
)


def measure(folder: Path) -> None:
    """BENCH_JOBS may hold a pattern, so that only those jobs are timed."""
    print(_row(*_COLUMNS), "|---" * len(_COLUMNS) + "|", sep="\n")
    for job in jobs(folder):
        title = ", ".join(filter(None, (f"`{job.algorithm}`", job.remark)))
        if not re.search(os.environ.get("BENCH_JOBS", ""), title):
            continue
        command = process_command(job.algorithm, job.parameters)
        cold = seconds(lambda c=command: subprocess.run(c, check=True, capture_output=True))
        python = seconds(lambda j=job: _in_python(j))  # which also loads what the job needs
        warm = seconds(lambda j=job: run_algorithm(j.algorithm, j.parameters))
        floor, peer = _floor(job.parameters, folder), job.peer and job.peer()
        times = (f"{each:.2f}" for each in (cold, warm, python, floor))
        ahead = (
            (f"{peer.name}: {peer.seconds:.2f}", f"{peer.seconds / warm:.1f}") if peer else ("", "")
        )
        print(_row(title, *times, f"{warm / floor:.1f}", *ahead), flush=True)


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _in_python(job: Job) -> None:
    keywords = {name.lower(): value for name, value in job.parameters.items()}
    if job.algorithm in ("train", "apply", "classify"):
        keywords["scene"] = keywords.pop("input")
    if job.algorithm in ("train", "classify"):
        keywords = {"field": "", **keywords, "rois": keywords.get("training")}
        keywords.pop("training", None)
    getattr(api, job.algorithm)(**keywords)


def _floor(parameters: dict[str, Any], folder: Path) -> float:
    """GDAL alone reads the inputs, and writes the outputs from memory, on as many threads."""
    total = 0.0
    for name, value in parameters.items():
        for path in filter(
            lambda each: isinstance(each, Path), value if isinstance(value, list) else [value]
        ):
            if path.suffix in _RASTERS and name in _OUTPUTS and "PRODUCT" not in parameters:
                total += writing_seconds(path)
            elif path.suffix in _RASTERS:
                total += seconds(lambda p=path: _read(p))
            elif path.suffix in (".gpkg", ".shp"):
                copy = str(folder / "floor.gpkg") if name in _OUTPUTS else ""
                kind = "GPKG" if copy else "MEM"
                total += seconds(
                    lambda p=path, c=copy, k=kind: gdal.VectorTranslate(c, str(p), format=k).Close()
                )
    return total


def _read(path: Path) -> None:
    dataset = gdal.Open(str(path))
    width, height = dataset.RasterXSize, dataset.RasterYSize
    step = max(dataset.GetRasterBand(1).GetBlockSize()[1], 256)

    def strip(row: int) -> None:
        with gdal.config_option("GTIFF_DIRECT_IO", "YES"), gdal.Open(str(path)) as own:
            own.ReadAsArray(0, row, width, min(step, height - row))

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        list(threads.map(strip, range(0, height, step)))
