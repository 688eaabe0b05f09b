"""Whether “Where next?” beats random picks, and what subclasses gain."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..algorithms.common.feedback import Feedback
from ..algorithms.core.classifiers import CLASSIFIERS
from ..algorithms.core.classifiers.base import Training
from ..algorithms.core.classifiers.suggestions import where_next
from ..algorithms.core.classifiers.uncertainty import uncertainty
from ..tools.host import run_algorithm
from .files import copy_of, read
from .timing import report

_OFFSETS = 12
_ROUNDS = 25
_DRAWS = 5


def measure(folder: Path) -> None:
    files = copy_of("indian_pines", folder)
    truth = read(files / "labels.tif").astype(int)
    pixels, labels = read(files / "image.tif")[:, truth > 0].astype(float), truth[truth > 0] - 1
    for method in ("maxlike", "forest"):
        for guided in (True, False):
            curves = [
                learning_curve(pixels, labels, method, guided, seed, _ROUNDS)
                for seed in range(_DRAWS)
            ]
            figures = "  ".join(f"{share:.1%}" for share in np.mean(curves, axis=0)[::5])
            report(
                f"{method}, {'where next' if guided else 'random'}, from 48 labels by 60",
                "",
                figures,
            )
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


def learning_curve(
    pixels: np.ndarray, labels: np.ndarray, method: str, guided: bool, seed: int, rounds: int
) -> list[float]:
    """The accuracy on the other pixels after each round. The true labels stand in for the user."""
    rng, classes = np.random.default_rng(seed), np.unique(labels)
    known, curve = np.zeros(len(labels), bool), []
    for label in classes:
        known[rng.choice(np.flatnonzero(labels == label), 3, replace=False)] = True
    for _ in range(rounds + 1):
        classifier, others = CLASSIFIERS[method].unfitted()[1], np.flatnonzero(~known)
        classifier.fit(Training(pixels[:, known], labels[known], list(map(str, classes))))
        found, shares = classifier.predict(pixels[:, others], probabilities=True)
        curve.append(float(np.mean(found == labels[others])))
        if guided:
            picks = where_next(
                pixels[:, others], uncertainty(shares)[1], pixels[:, known], _OFFSETS, Feedback()
            )
        else:
            picks = rng.choice(len(others), _OFFSETS, replace=False)
        known[others[picks]] = True
    return curve
