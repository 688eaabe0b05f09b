"""Whether `detectchange` finds real change and no other, and how fast."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, gdal_array
from sklearn.metrics import cohen_kappa_score

from ..tools.host import DATA, run_algorithm
from .assessment import land_cover
from .files import copy_of, read
from .floors import reading_seconds
from .scene import large_scene
from .timing import report, second_run

_SCENES = (
    "taizhou/2000TM",
    "chiapas/1999.gtif",
    "para_tm/image.tif",
    "para_s2/image.tif",
    "quality/denmark/image.tif",
    "quality/pines/image.tif",
    "quality/potsdam/image.tif",
)
_PATCH = 20


def measure_quality(folder: Path) -> None:
    _taizhou(copy_of("taizhou", folder), folder)
    scenes = [read(DATA / name)[:, :400, :400].astype(np.float32) for name in _SCENES]
    shares: dict[str, list[float]] = {}
    for scene in scenes:
        for title, later in _unchanged_copies(scene):
            shares.setdefault(title, []).append(_detect(scene, later, folder)["CHANGED_SHARE"])
    for title, found in shares.items():
        report(f"no change, {title}", f"{max(found):.2%}", "at most (target 1%)")
    for share in (0.05, 0.3, 0.5):
        kappas = []
        for scene in scenes:
            later, truth = _transplanted(scene, share)
            kappas.append(_kappa(read(_detect(scene, later, folder)["OUTPUT"]) == 2, truth))
        report(f"patches moved onto {share:.0%}, kappa", f"{min(kappas):.3f}", "at least")


def measure_speed(folder: Path) -> None:
    before, after = large_scene(), folder / "later.tif"
    with gdal.Translate(str(after), str(before), creationOptions=["TILED=YES"]) as later:
        rng = np.random.default_rng(0)
        for band in map(later.GetRasterBand, range(1, later.RasterCount + 1)):
            values = band.ReadAsArray()
            values += values // 8 + rng.integers(60, 140, values.shape, dtype=np.int16)
            values[:1500] = values[:1500, ::-1][:, np.roll(np.arange(values.shape[1]), 90)]
            band.WriteArray(values)
    reading = reading_seconds(before) + reading_seconds(after)
    report("reading both scenes", f"{reading:.2f} s")
    dates = {"BEFORE": before, "AFTER": after, "OUTPUT": folder / "changed.tif"}
    floats = {name: folder / f"{name}.tif" for name in ("MAGNITUDE", "NORMALIZED")}
    for title, more, target in (("detectchange", {}, " (target 10)"), ("with floats", floats, "")):
        ours = second_run(lambda: run_algorithm("detectchange", dates | more))  # noqa: B023
        report(title, f"{ours:.2f} s", f"{ours / reading:.1f} times as long{target}")


def _taizhou(files: Path, folder: Path) -> None:
    dates = {"BEFORE": files / "2000TM", "AFTER": files / "2003TM"}
    truth = 2 * (read(files / "change.bmp") > 0) + (read(files / "unchanged.bmp") > 0) - 1
    found = run_algorithm("detectchange", dates | {"OUTPUT": folder / "changed.tif"})
    maps = {"detectchange": read(found["OUTPUT"]) == 2}
    covers = {name: land_cover(path, folder) for name, path in dates.items()}
    covers |= {"GROUPS": "*,*,change", "OUTPUT": folder / "change.tif"}
    for title, more in (("change", {}), ("change with CHANGED", {"CHANGED": found["OUTPUT"]})):
        maps[title] = read(run_algorithm("change", covers | more)["OUTPUT"]) == 1
    for title, changed in maps.items():
        users, producers = truth[changed & (truth >= 0)].mean(), changed[truth == 1].mean()
        report(
            f"Taizhou by {title}, kappa",
            f"{_kappa(changed, truth):.3f}",
            f"user's {users:.1%}, producer's {producers:.1%}, {changed.mean():.1%} of the scene",
        )
    before, after = (read(path).astype(np.float32) for path in dates.values())
    later, moved = _transplanted(after, 0.3)
    changed = read(_detect(before, later, folder)["OUTPUT"]) == 2
    kappa = _kappa(changed, np.where(moved == 0, truth, moved))
    report("Taizhou with patches moved onto 30%, kappa", f"{kappa:.3f}")


def _kappa(changed: np.ndarray, truth: np.ndarray) -> float:
    """`truth` is 1 for change, 0 for none and -1 where it is not known."""
    return float(cohen_kappa_score(changed[truth >= 0], truth[truth >= 0] == 1))


def _relit(scene: np.ndarray, noise: float) -> np.ndarray:
    """With another gain and offset. `noise` is in each band's standard deviations."""
    rng, spread = np.random.default_rng(1), scene.std(axis=(1, 2), keepdims=True)
    moved = noise * rng.normal(size=scene.shape) + rng.uniform(-1, 1, spread.shape)
    return (scene + spread * moved) * rng.uniform(0.6, 1.5, spread.shape)


def _unchanged_copies(scene: np.ndarray) -> Iterator[tuple[str, np.ndarray]]:
    for noise in (0, 0.02, 0.1, 0.3, 1):
        yield f"noise of {noise:g}", _relit(scene, noise)
    down, across = np.meshgrid(*(np.linspace(0, 1, n) for n in scene.shape[1:]), indexing="ij")
    depth = (scene.std(axis=(1, 2)) * np.linspace(1, 0.3, len(scene)))[:, None, None]
    bank = np.exp(-((down - 0.4) ** 2 + (across - 0.7) ** 2) / 0.08)
    yield "a slope of haze", _relit(scene + depth * across, 0.05)
    yield "a bank of haze", _relit(scene + depth * bank, 0.05)
    noisy = _relit(scene, 0.05)
    low, high = np.quantile(noisy, [0.02, 0.98], axis=(1, 2), keepdims=True)
    yield "clipped to 8 bits", (255 * (noisy - low) / (high - low + 1e-9)).clip(0, 255).round()
    yield "shifted by 2.5 pixels", (np.roll(noisy, 2, axis=2) + np.roll(noisy, 3, axis=2)) / 2


def _transplanted(scene: np.ndarray, share: float) -> tuple[np.ndarray, np.ndarray]:
    """Pixels that a patch changes by under 0.7 standard deviations are not scored."""
    rng, later, is_moved = np.random.default_rng(2), scene.copy(), np.zeros(scene.shape[1:], bool)
    while is_moved.mean() < share:
        corners = rng.integers(0, np.subtract(is_moved.shape, _PATCH), (2, 2))
        to, origin = (np.s_[..., y : y + _PATCH, x : x + _PATCH] for y, x in corners)
        later[to], is_moved[to] = scene[origin], True
    steps = (later - scene) / (scene.std(axis=(1, 2), keepdims=True) + 1e-9)
    is_clear = np.square(steps).mean(axis=0) > 0.7**2
    return _relit(later, 0.1), np.where(is_moved, np.where(is_clear, 1, -1), 0)


def _detect(before: np.ndarray, after: np.ndarray, folder: Path) -> dict[str, Any]:
    dates = {"BEFORE": folder / "before.tif", "AFTER": folder / "after.tif"}
    for path, values in zip(dates.values(), (before, after)):
        with gdal_array.SaveArray(values.astype(np.float32), str(path)) as raster:
            raster.SetGeoTransform((0, 30, 0, 0, 0, -30))
    return run_algorithm("detectchange", dates | {"OUTPUT": folder / "changed.tif"})
