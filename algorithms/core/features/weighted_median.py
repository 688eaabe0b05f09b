"""The feature of `wos`: a weighted median of the one band that best tells the classes apart."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..models.estimator import Shapes
from ..statistics.covariance import class_means
from .base import Recipe
from .neighbourhood import WindowRecipe, Windows


@dataclass(eq=False)
class WeightedMedian(WindowRecipe):
    name = "weighted_median"

    def feature_count(self, bands: int) -> int:
        return 1

    def features_of_band(self, band: int, bands: int) -> slice:
        return slice(None) if band == self.arrays["band"] else slice(0)

    def simplest(self) -> Recipe:
        return self  # a window of one pixel still picks a band

    def array_shapes(self, features: int, classes: int) -> Shapes:
        return {"band": ()}

    def restore(self, arrays: dict[str, np.ndarray], features: int, classes: int) -> None:
        super().restore(arrays, features, classes)
        if arrays["band"].item() not in range(features):
            raise ValueError("no such band")

    def fit(self, pixels: np.ndarray, labels: np.ndarray) -> None:
        """The band on which the nearest mean gets most training pixels right."""
        weights = 1 / np.bincount(labels)[labels]
        scores = []
        for values, means in zip(pixels, class_means(pixels, labels).T):
            order = np.argsort(means)
            nearest = order[np.searchsorted((means[order][1:] + means[order][:-1]) / 2, values)]
            scores.append(weights[nearest == labels].sum())
        self.arrays["band"] = np.array(np.argmax(scores))

    def _bands_seen(self, values: np.ndarray) -> np.ndarray:
        return values[int(self.arrays["band"])][None]

    def _describe(self, windows: Windows) -> np.ndarray:
        """The centre counts three times. Of two middle values, the lower is taken."""
        others = [np.where(valid > 0, values[0], np.inf) for values, valid in windows.neighbours()]
        ordered = np.sort(np.column_stack([*others, *[windows.centre[0]] * 3]), axis=1)
        middle = (np.isfinite(ordered).sum(axis=1) - 1) // 2
        return ordered[np.arange(len(ordered)), middle][None]
