"""Whether an image is like the scenes that a model was trained on. The rule is our own."""

from __future__ import annotations

from dataclasses import dataclass, fields

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.formatting import percent
from ...common.i18n import tr

MOST_NOVEL = 0.8  # of an image's pixels
AXES = 10  # further ones hold mostly noise, in which all pixels are equally far apart

_MOST_EXACT_BANDS = 256
_TYPICAL_POINTS = 2000
_RARE_POINTS = 4000
_JUDGED_PIXELS = 1000
_LEAST_REACH = 0.05  # standard deviations, for scenes with few different values
_BETTER, _FAR_BETTER = 1.2, 2
_SENTINEL_OFFSETS = (1000, 0.1)  # as stored, and as reflectance


@dataclass(frozen=True, eq=False)
class SceneProfile:
    """A sample of the training scenes, in their whitened principal components."""

    centre: np.ndarray  # (bands,)
    axes: np.ndarray  # (axes, bands)
    points: np.ndarray  # (n, axes)
    reach: np.ndarray  # (); 99% of the scenes' own pixels lie within it of one of `points`
    ranges: np.ndarray  # (bands, 2) lowest and highest value

    @classmethod
    def of(
        cls, pixels: np.ndarray, patches: np.ndarray, others: np.ndarray, feedback: Feedback
    ) -> SceneProfile:
        """`pixels` (bands, n) are a fair sample, and `patches` (n,) says which are neighbours.

        None of them, and none of `others`, is novel, however rare its kind.
        """
        rng = np.random.default_rng(0)
        order = rng.permutation(len(patches))
        typical, tested = order[:_TYPICAL_POINTS], order[-_JUDGED_PIXELS:]
        centre, spread, variances, directions = principal_axes(pixels[:, typical])
        axes = (directions / np.sqrt(np.maximum(variances, 1e-4))).T / spread
        everything = np.hstack([pixels, others])
        candidates = (axes @ (everything - centre[:, None])).T.astype(np.float32)
        points = candidates[typical]
        # A pixel's neighbours are near copies of it, which no other image has.
        is_neighbour = patches[tested, None] == patches[typical]
        gaps = np.where(is_neighbour, np.inf, _squares(candidates[tested], points)).min(axis=1)
        reach = max(np.quantile(np.sqrt(np.nan_to_num(gaps, posinf=0).clip(0)), 0.99), _LEAST_REACH)
        most = _TYPICAL_POINTS + _RARE_POINTS
        points = covering(points, candidates, reach, most, 100, rng, feedback)
        ranges = np.column_stack([everything.min(axis=1), everything.max(axis=1)])
        return cls(centre, axes, points, np.array(reach, float), ranges)

    @property
    def arrays(self) -> dict[str, np.ndarray]:
        return {entry.name: getattr(self, entry.name) for entry in fields(self)}

    def fits(self, bands: int) -> bool:
        """Whether arrays from a file could be those of a model with so many bands."""
        shapes = [array.shape for array in self.arrays.values()]
        count, axes = self.points.shape
        return (
            shapes == [(bands,), (axes, bands), (count, axes), (), (bands, 2)]
            and 0 < axes <= AXES
            and 0 < count <= 2 * (_TYPICAL_POINTS + _RARE_POINTS)
            and all(a.dtype.kind == "f" and np.isfinite(a).all() for a in self.arrays.values())
            and bool(self.reach > 0)
        )

    def novelty(self, pixels: np.ndarray) -> np.ndarray:
        """For a sample of `pixels` (bands, n), the distance to the scenes. Above 1 it is novel."""
        pixels = pixels[:, :: -(-pixels.shape[1] // _JUDGED_PIXELS)]
        whitened = (self.axes @ (pixels - self.centre[:, None])).T.clip(-1e6, 1e6)
        return _distances(whitened.astype(np.float32), self.points) / self.reach

    def refuse_if_unlike(
        self, pixels: np.ndarray, novelty: np.ndarray, is_order_unsure: bool
    ) -> None:
        """Given a sample (bands, n) of another image, and its `novelty`."""
        share = novel_share(novelty)

        def is_better(other: np.ndarray) -> bool:
            theirs = self.novelty(other)
            gain = _level(novelty) / _level(theirs)
            # Other land may happen to fit a little better, but then its bands covary less alike.
            is_clear = gain > _FAR_BETTER or (
                gain > _BETTER and self._distortion(other) < 1.001 * self._distortion(pixels)
            )
            return bool(is_clear and novel_share(theirs) < min(share + 0.01, 0.5))

        reordered = (pixels[::-1], np.vstack([pixels[2::-1], pixels[3:]]))
        steps = [step for step in _SENTINEL_OFFSETS if step < self.ranges.max() < 100 * step]
        if is_order_unsure and any(map(is_better, reordered)):
            cause = tr(
                "Its bands fit far better in reverse order, or with red and blue swapped: choose "
                "them in the order of the training image."
            )
        elif share > 0.5 and any(is_better(pixels + s * sign) for s in steps for sign in (1, -1)):
            cause = tr(
                "It fits far better with an offset of 1000, which Sentinel-2 products have had "
                "since 2022: open both scenes with “Open a satellite product”."
            )
        elif share > MOST_NOVEL:
            cause = tr(
                "It may be of another season, sensor or processing level, or clouded, or have its "
                "bands in another order: train on this image too."
            )
        else:
            return
        message = tr(
            "{share} of the image is unlike the scenes that the model was trained on. {cause} To "
            "map it all the same, turn off “Check that the scene is alike” (CHECK_SCENE)."
        )
        raise UserError(message.format(share=percent(share), cause=cause))

    def _distortion(self, pixels: np.ndarray) -> float:
        """0 if their covariance has the shape of the training scenes'."""
        whitened = self.axes @ (pixels - pixels.mean(axis=1, keepdims=True))
        variances = np.linalg.eigvalsh(whitened @ whitened.T / pixels.shape[1])
        return float(np.log(variances.clip(1e-6)).std())


def novel_share(novelty: np.ndarray) -> float:
    return float(np.mean(novelty > 1))


def principal_axes(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Each band's centre and spread, and in those units the variances and axes (bands, axes)."""
    centre, spread = pixels.mean(axis=1), pixels.std(axis=1)
    spread = np.where(spread > 0, spread, np.maximum(abs(centre), 1))
    scaled = (pixels - centre[:, None]) / spread[:, None]
    if len(scaled) <= _MOST_EXACT_BANDS:
        basis = np.eye(len(scaled))
    else:  # subspace iteration, since finding all the axes takes seconds
        basis = np.random.default_rng(0).normal(size=(len(scaled), 2 * AXES))
        for _ in range(3):
            basis = np.linalg.qr(scaled @ (scaled.T @ basis))[0]
        scaled = basis.T @ scaled
    variances, directions = np.linalg.eigh(scaled @ scaled.T / scaled.shape[1])
    return centre, spread, variances[-AXES:], basis @ directions[:, -AXES:]


def covering(
    points: np.ndarray,
    candidates: np.ndarray,
    reach: float,
    most: int,
    step: int,
    rng: np.random.Generator,
    feedback: Feedback,
) -> np.ndarray:
    """`points` (n, axes), and `step` more at a time of the `candidates` that are out of reach."""
    added = points
    while len(added) and len(points) < most:
        feedback.stop_if_cancelled()
        candidates = candidates[_distances(candidates, added) > reach]
        added = rng.permutation(candidates)[:step]
        points = np.vstack([points, added])
    return points


def _level(novelty: np.ndarray) -> float:
    """A geometric mean, which neither clouds nor exact matches rule."""
    return float(np.exp(np.log(np.maximum(novelty, 0.05)).mean()))


def _squares(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(len(first), len(second)), as one product."""
    ours, theirs = (np.square(each).sum(axis=1, keepdims=True) for each in (first, second))
    left = np.hstack([-2 * first, ours, np.ones_like(ours)])
    return left @ np.hstack([second, np.ones_like(theirs), theirs]).T


def _distances(queries: np.ndarray, points: np.ndarray) -> np.ndarray:
    """To the nearest of `points`."""
    parts = np.array_split(queries, len(queries) // 256 + 1)
    return np.sqrt(np.concatenate([_squares(part, points).min(axis=1) for part in parts]).clip(0))
