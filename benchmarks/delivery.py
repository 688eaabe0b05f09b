"""Editing the large scene's `auto` map against copying it, and tracing it against GDAL's script."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from osgeo import gdal

from ..tools.host import run_algorithm
from .files import rows
from .memory import peak_megabytes
from .scene import LABELS, ROIS, SIDE, large_scene
from .timing import report, seconds

_COPYING = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "NUM_THREADS=ALL_CPUS"]  # as we write


def measure(folder: Path) -> None:
    whole, tenth = (folder / f"{name}.tif" for name in ("whole", "tenth"))
    run_algorithm("classify", {"INPUT": large_scene(), **LABELS, "OUTPUT": whole})
    gdal.Translate(str(tenth), str(whole), srcWin=[0, 0, *[round(SIDE / 10**0.5)] * 2]).Close()
    _editing(whole, tenth, folder)
    _tracing(whole, folder)


def _editing(land: Path, tenth: Path, folder: Path) -> None:
    edits = {"RECODE": "barren,urban", "CORRECTIONS": ROIS, "OUTPUT": folder / "edited.tif"}
    ours = _best(lambda: run_algorithm("editmap", {"INPUT": land, **edits}))
    report("editmap, merging two classes and correcting", f"{ours:.2f} s")
    for title, options in (("compressed as ours", _COPYING), ("with DEFLATE", _COPYING[:2])):
        theirs = _best(lambda o=options: _copy(land, folder / "copy.tif", o))
        _compare(f"gdal_translate, {title}", theirs, ours, "target: 2")
    large, small = (peak_megabytes("editmap", {"INPUT": each, **edits}) for each in (land, tenth))
    report("editmap's memory", f"{large:.0f} MB", f"on a tenth: {small:.0f} MB")


def _tracing(land: Path, folder: Path) -> None:
    output, peer, table = (folder / f"{name}.gpkg" for name in ("polygons", "peer", "areas"))
    script = shutil.which("gdal_polygonize") or "gdal_polygonize.py"
    ours = seconds(lambda: run_algorithm("polygonize", {"INPUT": land, "OUTPUT": output}))
    theirs = seconds(lambda: subprocess.run([script, "-q", land, peer], check=True))
    polygons = rows(output)
    report(f"polygonize, {len(polygons):,} polygons", f"{ours:.2f} s")
    _compare("gdal_polygonize", theirs, ours, "target: 1.5")
    mapped = run_algorithm("areas", {"INPUT": land, "TABLE": table})["MAPPED_HA"]
    gap = abs(sum(row["area_ha"] for row in polygons) / mapped - 1)
    report("their areas differ from those of areas by", f"{gap:.6%}", "target: 0.1%")
    peak = peak_megabytes("polygonize", {"INPUT": land, "OUTPUT": output})
    report("polygonize's memory", f"{peak:.0f} MB")
    general = {"INPUT": land, "MIN_AREA": 10_000, "SIMPLIFY": 30, "OUTPUT": output}
    took = seconds(lambda: run_algorithm("polygonize", general))
    report("polygonize with a unit of 1 ha, simplified by 30 m", f"{took:.2f} s")


def _copy(land: Path, copy: Path, options: list[str]) -> None:
    gdal.Translate(str(copy), str(land), creationOptions=options).Close()


def _best(job: Callable[[], object]) -> float:
    return min(seconds(job) for _ in range(3))


def _compare(peer: str, theirs: float, ours: float, target: str) -> None:
    report(peer, f"{theirs:.2f} s", f"ours takes {ours / theirs:.2f} times as long ({target})")
