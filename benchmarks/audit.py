"""How many correct ROIs the audit flags, and how many wrong ones it finds, at any count."""

from __future__ import annotations

import math
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from ..algorithms.common.feedback import Feedback
from ..algorithms.raster.assessment.audit import audit_rois
from ..algorithms.raster.engine.engine import Engine
from ..algorithms.raster.gdal_calls import rectangle
from ..algorithms.raster.image.image import ImageRequest, open_image
from ..algorithms.raster.image.source import RasterRequest
from ..algorithms.raster.labels.rois import Roi, RoiRequest
from ..tools.host import DATA
from .files import read, save
from .timing import report

COUNTS = (200, 2000, 20_000, 50_000)


class Kind(NamedTuple):
    """Distances are in standard deviations of a pixel."""

    shares: tuple[float, ...] = (1, 1, 1, 1)
    apart: float = 2.5  # between any two modes, if there are enough bands
    modes: int = 1
    side: int = 4  # of an ROI
    bands: int = 6
    drift: float = 0.3  # of a whole ROI


KINDS = {
    "overlapping classes": Kind(),
    "classes of 80, 15, 4 and 1%": Kind(shares=(80, 15, 4, 1), apart=3.5),
    "four modes in each class": Kind(modes=4, apart=4),
    "40 classes": Kind(shares=(1,) * 40, apart=6),
    "ROIs of one pixel": Kind(side=1, apart=4),
    "ROIs of 100 pixels": Kind(side=10),
    "200 bands": Kind(bands=200, apart=6, side=3),
}


def generated(kind: Kind, count: int, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """The pixels of each ROI, (count, side, side, bands), and its class."""
    rng, modes = np.random.default_rng(seed), len(kind.shares) * kind.modes
    centres = np.eye(modes, kind.bands)
    if modes > kind.bands or kind.bands > 20:
        centres = np.random.default_rng(0).normal(size=centres.shape) / math.sqrt(kind.bands)
    edges = np.cumsum(kind.shares) / sum(kind.shares)
    classes = rng.permutation(np.searchsorted(edges, (np.arange(count) + 0.5) / count))
    means = centres[classes * kind.modes + rng.integers(0, kind.modes, count)]
    means = means * kind.apart / math.sqrt(2) + rng.normal(0, kind.drift, means.shape)
    noise = rng.standard_normal((count, kind.side, kind.side, kind.bands), np.float32)
    noise += means[:, None, None]
    return (128 + 12 * noise).clip(1, 254).astype(np.uint8), classes


def laid_out(patches: np.ndarray, path: Path) -> tuple[Path, np.ndarray]:
    """A raster of the ROIs side by side, and the column and row at which each starts."""
    count, side, _, bands = patches.shape
    across = math.ceil(math.sqrt(count))
    cells = np.resize(patches, (across, across, side, side, bands))
    save(cells.transpose(4, 0, 2, 1, 3).reshape(bands, across * side, -1), path, 10)
    return path, side * np.column_stack(np.divmod(np.arange(count), across)[::-1])


def audited(
    path: Path,
    corners: np.ndarray,
    side: int,
    classes: np.ndarray,
    seed: int = 0,
    wrong: float = 0.03,
) -> tuple[float, float, float]:
    """With a few labels made wrong: the shares of right and of wrong ones flagged, and seconds."""
    rng, names = np.random.default_rng(seed), np.unique(classes)
    is_wrong = rng.permutation(len(classes)) < wrong * len(classes)
    others = np.searchsorted(names, classes) + rng.integers(1, len(names), len(classes))
    labels = np.where(is_wrong, names[others % len(names)], classes)
    image, rois = open_image(ImageRequest(RasterRequest(str(path))), Feedback()), []
    for (column, row), label in zip(corners.tolist(), labels.tolist()):
        first, last = (
            gdal.ApplyGeoTransform(image.grid.transform, column + n, row + n) for n in (0, side)
        )
        rois.append(Roi(bytes(rectangle(*first, *last).ExportToWkb()), label))
    start, is_flagged = time.perf_counter(), np.zeros(len(rois), bool)
    placed = RoiRequest(rois).open(image.grid, Feedback())
    for verdict in audit_rois(image, placed, 0, Engine(), Feedback()):
        is_flagged[verdict.roi] = verdict.is_suspect
    return is_flagged[~is_wrong].mean(), is_flagged[is_wrong].mean(), time.perf_counter() - start


def measure(folder: Path) -> None:
    for count in COUNTS:
        seeds = range(max(4000 // count, 1))
        for name, kind in KINDS.items():
            found = []
            for seed in seeds:
                patches, classes = generated(kind, count, seed)
                scene = laid_out(patches, folder / "audit.tif")
                found.append(audited(*scene, kind.side, classes, seed))
            _report(name, count, found)
        _report("Taizhou", count, [_taizhou(folder, count, seed) for seed in seeds])


def _taizhou(folder: Path, count: int, seed: int) -> tuple[float, float, float]:
    """Squares of 3 pixels at random in the changed and unchanged land. Many of them overlap."""
    files = DATA / "taizhou"
    values = np.concatenate([read(files / "2000TM"), read(files / "2003TM")])
    truth = (read(files / "change.bmp") > 0) + 2 * (read(files / "unchanged.bmp") > 0)
    squares = np.lib.stride_tricks.sliding_window_view(truth, (3, 3))
    pure = np.argwhere((squares == squares[..., :1, :1]).all(axis=(2, 3)) & (truth[:-2, :-2] > 0))
    rows, columns = np.random.default_rng(seed).choice(pure, count).T
    path = save(values, folder / "audit.tif", 10)
    return audited(path, np.column_stack([columns, rows]), 3, truth[rows, columns], seed)


def _report(name: str, count: int, found: list[tuple[float, float, float]]) -> None:
    flagged, caught, seconds = np.mean(found, axis=0)
    report(
        f"audit, {name}, {count:,} ROIs", f"{flagged:.1%}", f"{caught:.0%} found, {seconds:.1f} s"
    )
