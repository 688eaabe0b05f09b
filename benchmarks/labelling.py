"""Whether “Where next?” beats random picks, and what subclasses gain."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..tools.host import run_algorithm
from .analyst import Analyst
from .files import copy_of, read
from .quality import scores
from .timing import report

# Of an ROI, in pixels: about that of the scene's own. Carolina's reference is only points.
RADII = {
    "denmark": 3,
    "dubai": 6,
    "pines": 1.5,
    "potsdam": 8,
    "streets": 5,
    "airsar": 6,
    "austin": 7,
    "enmap": 1,
    "flood": 3,
    "loveda": 8,
    "ndvi": 1.5,
    "weeds": 3,
}
_GUIDED, _RANDOM = (20, 30, 40), (20, 30, 40, 60)
_SEEDS = range(5)


def measure(folder: Path) -> None:
    scenes = copy_of("quality", folder)
    print(f"  macro F1 with {_GUIDED} ROIs from Where next?, and {_RANDOM} at random;")
    print("  then the percentage of a disc that was of its centre's class, for each")
    for name, radius in RADII.items():
        runs = [compare(scenes / name, radius, seed) for seed in _SEEDS]
        report(name, "", "  ".join(f"{figure:.1f}" for figure in np.mean(runs, axis=0)))
    _subclasses(folder)


def compare(scene: Path, radius: float, seed: int) -> list[float]:
    """The guided scores, the random ones, and how much of the discs of each was of one class.

    Both start from the same ROI of each class, and are tested on the pixels that neither labelled.
    """
    guided, random = (Analyst(scene, radius, seed) for _ in range(2))
    maps = [guided.map_with(count, guided.suggested_places) for count in _GUIDED]
    maps += [random.map_with(count, random.random_places) for count in _RANDOM]
    truth = guided.reference * (guided.drawn == 0) * (random.drawn == 0)
    purities = [100 * float(np.mean(each.purities)) for each in (guided, random)]
    return [scores(classes, truth)[0] for classes in maps] + purities


def _subclasses(folder: Path) -> None:
    files, model = copy_of("statlog", folder), folder / "model.svx"
    truth = read(files / "test_labels.tif")
    for method in ("maxlike", "wps", "mindist"):
        scores = []
        for count in (1, 3, 6):
            inputs = {"INPUT": files / "train.tif", "TRAINING_RASTER": files / "train_labels.tif"}
            run_algorithm(
                "train", {**inputs, "METHOD": method, "SUBCLASSES": count, "MODEL": model}
            )
            found = run_algorithm(
                "apply", {"INPUT": files / "test.tif", "MODEL": model, "OUTPUT": folder / "map.tif"}
            )
            scores.append(f"{np.mean((read(found['OUTPUT']) == truth)[truth > 0]):.2%}")
        report(f"Statlog, {method}, with 1, 3 and 6 subclasses", "", "  ".join(scores))
