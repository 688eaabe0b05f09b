"""Accuracy: the verification of Weighted Pixel Statistics, Statlog, and few training pixels."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from scipy.ndimage import maximum_filter, minimum_filter
from sklearn.cluster import KMeans

from ..tools.host import run_algorithm
from .few_pixel_peers import FEW_PIXEL_PEERS
from .files import copy_of, read, save
from .timing import report

_SIDE = 1024
_YELLOW_BLUE_BLACK = np.array([[200, 190, 60], [50, 60, 150], [45, 45, 45]])
_NOISE = 30


def patterns() -> dict[str, np.ndarray]:
    y, x = np.indices((_SIDE, _SIDE))
    return {
        "stripes": x // 114 % 3,
        "rings": (np.hypot(x - 512, y - 512) // 40 % 3).astype(int),
        "fine weave": ((x + y) // 12 + x // 32) % 3,
    }


def measure(folder: Path) -> None:
    for name, truth in patterns().items():
        _verify(name, truth, folder)
    for name in ("statlog", "indian_pines", "para_tm", "carolina"):
        copy_of(name, folder)
    _statlog(folder)
    _few_pixels(folder)
    for name in ("para_tm", "carolina", "indian_pines"):
        _k_means(folder / name / "image.tif", folder)


def _verify(name: str, truth: np.ndarray, folder: Path) -> None:
    rng = np.random.default_rng(0)
    colours = _YELLOW_BLUE_BLACK[truth].transpose(2, 0, 1)
    image = save(
        np.clip(colours + rng.normal(0, _NOISE, colours.shape), 0, 255), folder / "scene.tif"
    )
    labels = save((truth + 1) * (rng.random(truth.shape) < 0.003), folder / "labels.tif")
    at_edge = maximum_filter(truth, 3) != minimum_filter(truth, 3)
    print(f"  {name}: yellow, blue, black, unclassified; right overall, and along edges")
    report("  truth", "", _percentages(truth))
    for method in ("wos", "wps", "maxlike"):
        found = _map("classify", folder, INPUT=image, TRAINING_RASTER=labels, METHOD=method) - 1
        right = found == truth
        report(
            f"  {method}",
            "",
            f"{_percentages(found)};  {right.mean():.2%}  {right[at_edge].mean():.2%}",
        )


def _statlog(folder: Path) -> None:
    files, model = folder / "statlog", folder / "model.svx"
    truth = read(files / "test_labels.tif")
    for method in ("wps", "wos", "forest", "svm", "knn"):
        inputs = {"INPUT": files / "train.tif", "TRAINING_RASTER": files / "train_labels.tif"}
        run_algorithm("train", {**inputs, "METHOD": method, "WINDOW": 3, "MODEL": model})
        found = _map("apply", folder, INPUT=files / "test.tif", MODEL=model)
        report(f"Statlog, {method}, window 3", f"{np.mean((found == truth)[truth > 0]):.2%}")


def _few_pixels(folder: Path) -> None:
    image = folder / "indian_pines/image.tif"
    values, truth = read(image), read(folder / "indian_pines/labels.tif")
    for method, peer in FEW_PIXEL_PEERS.items():
        scores = []
        for seed in range(5):
            rng, few = np.random.default_rng(seed), np.zeros_like(truth)
            for code in range(1, 17):
                few.ravel()[rng.choice(np.flatnonzero(truth == code), 10, replace=False)] = code
            labels, tested = save(few, folder / "few.tif"), (truth > 0) & (few == 0)
            ours = _map("classify", folder, INPUT=image, TRAINING_RASTER=labels, METHOD=method)[
                tested
            ]
            theirs = peer(values[:, few > 0].T, few[few > 0], values[:, tested].T)
            scores.append([np.mean(found == truth[tested]) for found in (ours, theirs)])
        (ours, theirs), worst = np.mean(scores, axis=0), -100 * np.diff(scores).max()
        remark = (
            f"scikit-learn {theirs:.1%}; in the worst of 5 draws {worst:+.1f} points (target -2)"
        )
        report(f"Indian Pines, 10 pixels a class, {method}", f"{ours:.1%}", remark)


def _k_means(image: Path, folder: Path) -> None:
    clusters = _map("cluster", folder, INPUT=image)
    pixels, labels = read(image)[:, clusters > 0].T.astype(float), clusters[clusters > 0]
    error = sum(
        (labels == n).sum() * pixels[labels == n].var(axis=0).sum() for n in np.unique(labels)
    )
    ratio = error / KMeans(8, n_init=10, random_state=0).fit(pixels).inertia_
    report(
        f"kmeans on {image.parent.name}, error over scikit-learn's", f"{ratio:.3f}", "target 1.03"
    )


def _percentages(indices: np.ndarray) -> str:
    return " ".join(
        f"{share:6.2%}" for share in np.bincount(indices.ravel(), minlength=4) / indices.size
    )


def _map(algorithm: str, folder: Path, **parameters: object) -> np.ndarray:
    return read(run_algorithm(algorithm, {**parameters, "OUTPUT": folder / "found.tif"})["OUTPUT"])
