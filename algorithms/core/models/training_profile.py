"""How unlike the training pixels a pixel is. The rule is our own: see docs/methods.md."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ..affine import AffineMap, serial_columns
from ..arithmetic import ranks_by_label
from ..assessment.folds import NEVER_TESTED, assign_folds
from ..statistics.covariance import class_means, whitening
from ..statistics.lloyd import settle, squared_distances
from .estimator import Fittable, Shapes
from .scene_profile import AXES, covering, principal_axes

NOVEL = 0.5  # the novelty at the reach

_FAMILIAR_SHARE = 0.95  # of held-out pixels lie within the reach
_LEAST_REACH = 0.5  # standard deviations within a class, for images with few different values
_FITTED_PIXELS, _COVERED_VALUES = 3000, 2**18
_TYPICAL_POINTS, _RARE_POINTS, _MOST_POINTS = 96, 32, 1000
_FOLDS = 5
_BETWEEN = 0.02  # of the variance of all classes together, which is added to that within them


@dataclass(eq=False)
class TrainingProfile(Fittable):
    """Prototypes of the training pixels, in units in which their classes are round."""

    @classmethod
    @single_threaded_blas()
    def of(
        cls, pixels: np.ndarray, labels: np.ndarray, groups: np.ndarray, feedback: Feedback
    ) -> TrainingProfile:
        """From `pixels` (bands, n) in reading order, and the class and the ROI (n,) of each."""
        labels = np.unique(labels, return_inverse=True)[1]
        turns = _turns(labels, groups)
        chosen = np.flatnonzero(turns < _FITTED_PIXELS // (labels.max() + 1))
        some, labels = pixels[:, chosen].astype(float), labels[chosen]
        profile, folds = cls._typical(some, labels, feedback), _folds(labels, groups[chosen])
        squares = [
            cls._typical(some[:, folds != fold], labels[folds != fold], feedback)._squares(
                some[:, folds == fold]
            )
            for fold in np.unique(folds[folds != NEVER_TESTED])
        ]
        gains, points = profile.arrays["gains"], profile.arrays["points"]
        if squares:
            usual, far = np.sqrt(np.quantile(np.concatenate(squares), [0.75, _FAMILIAR_SHARE]))
            reach = min(far, 2 * usual)  # or one odd ROI would make everything familiar
        else:  # one pixel a class: half of the way to the next
            reach = np.sqrt(np.median(np.sort(squared_distances(points, points))[:, 1])) / 2
        reach = max(float(reach), _LEAST_REACH)
        # A rare kind of training pixel is familiar too, though k-means passed it by.
        order = np.argsort(turns, kind="stable")  # or ties would go by the version of NumPy
        others = pixels[:, order[: max(_COVERED_VALUES // len(pixels), len(chosen))]]
        candidates = profile.whitened(others)
        rng = np.random.default_rng(0)
        points = covering(points, candidates, reach, len(points) + _RARE_POINTS, 1, rng, feedback)
        profile.arrays |= {"gains": gains / reach, "points": points / reach}
        return profile

    @classmethod
    def _typical(
        cls, pixels: np.ndarray, labels: np.ndarray, feedback: Feedback
    ) -> TrainingProfile:
        """With k-means centres of each class, and in standard deviations rather than reaches."""
        profile, (bands, count) = cls(), pixels.shape
        centre, spread, _, directions = principal_axes(pixels)
        profile.arrays = {"centre": centre, "spread": spread, "axes": directions.T}
        found = profile._coordinates(pixels).astype(float)
        within = found - class_means(found, labels)[labels].T
        # A handful of pixels cannot show that a direction hardly varies.
        floors = np.full(len(found), 1e-4 + 1 / count**2)
        floors[AXES:] *= bands - AXES
        covariance = (within @ within.T + _BETWEEN * found @ found.T) / count + np.diag(floors)
        gains = whitening(covariance)[0]
        whitened, rng, points = (gains @ found).T, np.random.default_rng(0), []
        for label in range(labels.max() + 1):
            own = rng.permutation(whitened[labels == label])
            starts = own[: max(min(_TYPICAL_POINTS // (labels.max() + 1), len(own) // 2), 1)]
            points.append(settle(own, starts, feedback, 3)[0] if len(starts) > 1 else [own.mean(0)])
        profile.arrays |= {"gains": gains, "points": np.vstack(points)}
        return profile

    def array_shapes(self, features: int, classes: int) -> Shapes:
        size = min(features, AXES + 1)
        return {
            "centre": (features,),
            "spread": (features,),
            "axes": (min(features, AXES), features),
            "gains": (size, size),
            "points": ("points", size),
        }

    def is_consistent(self) -> bool:
        return (
            all(array.dtype.kind == "f" for array in self.arrays.values())
            and 0 < len(self.arrays["points"]) <= _MOST_POINTS
            and bool((self.arrays["spread"] > 0).all())
        )

    def novelty(self, pixels: np.ndarray) -> np.ndarray:
        """From (bands, n) to (n,) in float32: d⁴ / (1 + d⁴), at d reaches from a prototype."""
        with np.errstate(all="ignore"):  # a value that overflows is as novel as can be
            return np.fmin(1 - 1 / (1 + np.square(self._squares(pixels))), np.float32(1))

    def whitened(self, pixels: np.ndarray) -> np.ndarray:
        """From (bands, n) to (n, size), in the units of the prototypes."""
        return (self.arrays["gains"] @ self._coordinates(pixels)).T

    def _squares(self, pixels: np.ndarray) -> np.ndarray:
        """(n,) squared distances to the nearest prototype."""
        gains, points = (self.arrays[name].astype(float) for name in ("gains", "points"))
        size, squares = len(gains), np.empty(pixels.shape[1], np.float32)
        offsets = np.concatenate([np.zeros(size), np.square(points).sum(axis=1)])
        matrix, centre = np.vstack([gains, -2 * points @ gains]), np.zeros(size)
        if len(pixels) > AXES:
            pixels = self._coordinates(pixels)
        else:  # the coordinates are linear too, so one product does both
            matrix = matrix @ (self.arrays["axes"] / self.arrays["spread"])
            centre = self.arrays["centre"].astype(float)
        for stretch, found in AffineMap(matrix, offsets - matrix @ centre, centre).chunks(pixels):
            squares[stretch] = found[size:].min(axis=0) + np.square(found[:size]).sum(axis=0)
        return np.maximum(squares, 0, out=squares)

    def _coordinates(self, pixels: np.ndarray) -> np.ndarray:
        """(size, n): the principal components, then the length of whatever they leave out."""
        centre, spread, axes = (self.arrays[n].astype(float) for n in ("centre", "spread", "axes"))
        found = np.empty((min(len(pixels), AXES + 1), pixels.shape[1]), np.float32)
        step = serial_columns(axes)
        for start in range(0, pixels.shape[1], step):
            stretch = slice(start, start + step)
            # In float64, since what is left out is a small difference of large squares.
            scaled = pixels[:, stretch] - centre[:, None]
            scaled *= 1 / spread[:, None]
            found[:AXES, stretch] = components = axes @ scaled
            if len(pixels) > AXES:
                rest = np.einsum("bn,bn->n", scaled, scaled) - np.square(components).sum(axis=0)
                found[AXES, stretch] = np.sqrt(np.maximum(rest, 0))
        return found


def _turns(labels: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """(n,) each pixel's place in a draw from its class that takes the ROIs in turn."""
    keys = np.random.default_rng(0).random(len(labels))
    return ranks_by_label(labels, ranks_by_label(groups * (labels.max() + 1) + labels, keys) + keys)


def _folds(labels: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """By whole ROIs. A class that cannot spare one is held out by its upper and lower half."""
    folds = assign_folds(groups, labels, _FOLDS, 0)
    for label in np.setdiff1d(labels, labels[folds != NEVER_TESTED]):
        if (count := np.count_nonzero(labels == label)) > 1:
            folds[labels == label] = 2 * np.arange(count) // count
    return folds
