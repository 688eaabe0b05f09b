"""Whether the first advice names a fault that was planted in real ROIs, and what it gains."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..algorithms.common.feedback import Feedback
from ..algorithms.core.advice.advice import Advice
from ..algorithms.core.featurespace.overlap import rank_pairs
from ..algorithms.raster.assessment.diagnosis import diagnose
from ..algorithms.raster.engine.engine import Engine
from ..algorithms.raster.labels.roi_layers import RoiLayer
from ..algorithms.raster.labels.scenes import Scene
from ..algorithms.raster.models.context_training import DescribedScenes
from ..algorithms.raster.models.training import TrainingSet
from ..algorithms.workflows.overlap import OverlapRequest
from ..algorithms.workflows.parts.fields import as_vector
from ..algorithms.workflows.parts.training import TrainingInput
from .files import copy_of, read
from .planted_faults import FAULTS, Labels
from .quality import class_map, scores
from .timing import report

DRAWS = 20
HELD_OUT = ("denmark", "dubai", "weeds", "para_s2")  # no constant was fitted to these
_SEEDS = 5
_KIND = 100  # added to a class's code, for the kind that is split off
_ENGINE, _SILENT = Engine(threads=1), Feedback()


class Project:
    """An image and its ROIs, whose labels can be changed as in the panel."""

    def __init__(self, image: Path, rois: Path, field: str) -> None:
        self._training, self._overlap = TrainingInput(), OverlapRequest(input=image)
        self.image = self._overlap.open_image(_SILENT)[0]
        self._rois = RoiLayer(as_vector(rois), field).request(self.image.grid, _SILENT)
        self._described, self.seconds = DescribedScenes(), list[float]()
        given = {n: str(roi.label) for n, roi in enumerate(self._rois.rois)}
        seen = np.unique(self.training(given).holdout(_ENGINE, _SILENT).rois)
        self.labels: Labels = {position: given[position] for position in seen.tolist()}

    def training(self, labels: Labels) -> TrainingSet:
        rois = [
            roi._replace(label=labels.get(n), texts=()) for n, roi in enumerate(self._rois.rois)
        ]
        opened = replace(self._rois, rois=rois, styles={}).open(self.image.grid, _SILENT)
        training = self._training.gather([Scene(self.image, opened)], _ENGINE, _SILENT)
        training.described = self._described
        training.context(_ENGINE, _SILENT)
        return training

    def advice(self, labels: Labels) -> list[Advice]:
        training = self.training(labels)
        image, opened = training.scenes[0]
        pairs = rank_pairs(self._overlap.build_space(image, None, opened, _SILENT)[1], _SILENT)
        start = time.perf_counter()
        found = diagnose(training, pairs, True, _ENGINE, _SILENT)
        self.seconds.append(time.perf_counter() - start)
        return found


def measure(folder: Path) -> None:
    scenes = {
        s.name: (s / "image.tif", s / "rois.gpkg", "code")
        for s in sorted(copy_of("quality", folder).iterdir())
    }
    for name in ("para_tm", "para_s2"):
        files = copy_of(name, folder)
        scenes[name] = files / "image.tif", files / "rois.gpkg", "class"
    files = copy_of("chiapas", folder)
    scenes["chiapas"] = files / "1999.gtif", files / "training_data.shp", "class"
    print(f"  percent of {DRAWS} draws in which the first advice names the fault")
    _print_row("scene", [*FAULTS, "seconds"])
    rows = {}
    for name, inputs in scenes.items():
        project = Project(*inputs)
        rows[name] = [*rates(project), float(np.median(project.seconds))]
        _print_rates(name, rows[name])
    tuned = [name for name in rows if name not in HELD_OUT]
    sound = [name for name in rows if name != "carolina"]  # which has a wrong ROI to begin with
    sets = {"all": list(rows), "tuned": tuned, "held out": HELD_OUT, "no carolina": sound}
    for title, names in sets.items():
        _print_rates(title, np.nanmean([rows[name] for name in names], axis=0).tolist())
    print("  auto's macro F1 / overall accuracy, before and after following the first advice")
    for scene in sorted((folder / "quality").iterdir()):
        _follow(scene, folder)


def rates(project: Project) -> list[float]:
    """For each of the faults, in percent. NaN if it cannot be planted."""
    found = []
    for plant in FAULTS.values():
        cases = [plant(project.labels, np.random.default_rng(seed)) for seed in range(DRAWS)]
        hits = [is_named(project.advice(labels)) for labels, is_named in filter(None, cases)]
        found.append(100 * float(np.mean(hits)) if hits else np.nan)
    return found


def _follow(scene: Path, folder: Path) -> None:
    """Relabels or splits, as the first advice says. Merging would raise any score."""
    project = Project(scene / "image.tif", scene / "rois.gpkg", "code")
    labels, first = project.labels, next(iter(project.advice(project.labels)), None)
    if not (first and first.rois):
        report(scene.name, "", first.sentence if first else "")
        return
    name = first.other.name if first.cause == "mislabelled" else f"{first.subject.code + _KIND}"
    cases = labels, labels | dict.fromkeys(first.rois, name)
    report(scene.name, " to ".join(_scores(scene, each, folder) for each in cases), first.sentence)


def _scores(scene: Path, labels: Labels, folder: Path) -> str:
    """Of `auto` on the scene's test pixels, with each kind counted as its class."""
    path = folder / "followed.gpkg"
    with gdal.VectorTranslate(str(path), str(scene / "rois.gpkg")) as store:
        layer = store.GetLayer()
        for position, feature in enumerate(list(layer)):
            feature["code"] = int(labels.get(position, feature["code"]))
            feature["class"] = str(feature["code"])
            layer.SetFeature(feature)
    inputs = {"INPUT": scene / "image.tif", "TRAINING": path, "FIELD": "code"}
    maps = (class_map("classify", folder, **inputs, SEED=seed) for seed in range(_SEEDS))
    found = [scores(each % _KIND, read(scene / "test.tif")) for each in maps]
    return "{:.1f} / {:.1f}".format(*np.mean(found, axis=0))


def _print_rates(title: str, row: Sequence[float]) -> None:
    _print_row(title, [*(f"{rate:.0f}".replace("nan", "") for rate in row[:-1]), f"{row[-1]:.2f}"])


def _print_row(title: str, cells: Sequence[str]) -> None:
    print("  " + " | ".join(f"{cell:>11}" for cell in (title, *cells)), flush=True)
