"""How many reference points each class of a map gets."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_SAMPLE_POINTS

DEFAULT_COUNT = 500
DEFAULT_MINIMUM = 50
DEFAULT_EXPECTED_ACCURACY = 0.8


@dataclass(frozen=True)
class SamplePlan:
    count: int | None = None
    standard_error: float | None = None  # of the overall accuracy
    minimum: int | None = None  # points in each class
    expected_accuracy: float = DEFAULT_EXPECTED_ACCURACY

    def __post_init__(self) -> None:
        if self.count is not None and self.standard_error is not None:
            raise UserError(tr("Give either a number of points or a standard error, not both."))
        if self.standard_error is not None and not 0 < self.standard_error < 0.5:
            raise UserError(tr("Give the standard error as a fraction, such as 0.02 for 2%."))
        _refuse_too_many(self.count or self._points_for_error())

    def allocate(self, sizes: np.ndarray, pixels: np.ndarray, feedback: Feedback) -> np.ndarray:
        """Points for classes of these areas and pixel counts: by area, but at least the minimum."""
        shares = sizes / sizes.sum()
        floor = np.minimum(DEFAULT_MINIMUM if self.minimum is None else self.minimum, pixels)
        floor = np.maximum(floor, np.minimum(2, pixels))  # or there is no variance
        if self.standard_error:
            points = np.clip(np.ceil(shares * self._points_for_error()), floor, pixels).astype(int)
        elif self.count is None:
            points = _share_out(max(DEFAULT_COUNT, floor.sum()), shares, floor, pixels)
        else:
            points = _share_out(self.count, shares, self._affordable(floor, feedback), pixels)
        _refuse_too_many(points.sum())
        return points

    def expected_error(self, sizes: np.ndarray, points: np.ndarray) -> float:
        variance = self.expected_accuracy * (1 - self.expected_accuracy)
        return float(np.sqrt(variance * ((sizes / sizes.sum()) ** 2 / points).sum()))

    def _points_for_error(self) -> float:
        variance = self.expected_accuracy * (1 - self.expected_accuracy)
        return variance / self.standard_error**2 if self.standard_error else 0

    def _affordable(self, floor: np.ndarray, feedback: Feedback) -> np.ndarray:
        """The default minimum gives way to the count. One that was asked for does not."""
        count = self.count or 0
        while self.minimum is None and floor.sum() > count and floor.max() > 2:
            floor = np.minimum(floor, floor.max() - 1)
        if floor.sum() > count:
            raise UserError(
                tr(
                    "{classes} classes with a minimum of {minimum} need {needed} points: "
                    "ask for more points, or lower the minimum."
                ).format(classes=len(floor), minimum=floor.max(), needed=floor.sum())
            )
        if self.minimum is None and floor.sum() > count - len(floor) and floor.max() < 30:
            feedback.warn(
                tr("About {count} points a class will give wide intervals.").format(
                    count=floor.max()
                )
            )
        return floor


def _share_out(count: int, shares: np.ndarray, floor: np.ndarray, most: np.ndarray) -> np.ndarray:
    if count >= most.sum():
        return most
    low, high = 0.0, float((most / shares).max())
    for _ in range(100):
        middle = (low + high) / 2
        is_enough = np.clip(shares * middle, floor, most).sum() >= count
        low, high = (low, middle) if is_enough else (middle, high)
    exact = np.clip(shares * high, floor, most)
    points = exact.astype(int)
    points[np.argsort(points - exact, kind="stable")[: count - points.sum()]] += 1
    return points


def _refuse_too_many(count: float) -> None:
    if count > MAX_SAMPLE_POINTS:
        raise UserError(
            tr(
                "The sample would have {count:.0f} points, and the limit is {limit}: "
                "ask for fewer, or for a larger standard error."
            ).format(count=count, limit=MAX_SAMPLE_POINTS)
        )
