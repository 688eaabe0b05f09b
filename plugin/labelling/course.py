"""The way through a sample's points: where it resumes, and what comes next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from ...algorithms.core.assessment.records import CANNOT_TELL
from .points import SamplePoint


@dataclass(frozen=True, eq=False)
class Course:
    points: Sequence[SamplePoint] = ()
    index: int = 0  # past the last at the end, where a stray key changes nothing
    trail: tuple[int, ...] = ()  # the points just labelled, which going back retraces

    @property
    def point(self) -> SamplePoint | None:
        return self.points[self.index] if self.index < len(self.points) else None

    @property
    def left(self) -> int:
        return sum(not point.label for point in self.points)

    @property
    def upcoming(self) -> SamplePoint | None:
        """Where a label would lead."""
        return self.labelled(CANNOT_TELL).point if self.point else None

    def over(self, points: Sequence[SamplePoint]) -> Course:
        """For points that were read again. If they are others, at the first with no label."""
        if points and [each.place for each in points] == [each.place for each in self.points]:
            return replace(self, points=points)
        return Course(points, _unlabelled(points, 0))

    def labelled(self, label: str) -> Course:
        """On to the next point with no label. If all had one already, simply to the next."""
        points = list(self.points)
        points[self.index] = points[self.index]._replace(label=label)
        index = _unlabelled(points, self.index) if self.left else self.index + 1
        return Course(points, index, (*self.trail, self.index))

    def back(self) -> Course:
        index = self.trail[-1] if self.trail else max(self.index - 1, 0)
        return Course(self.points, index, self.trail[:-1])

    def forward(self) -> Course:
        """From the last point to any that was skipped."""
        index = self.index + 1
        return Course(
            self.points, index if index < len(self.points) else _unlabelled(self.points, 0)
        )


def _unlabelled(points: Sequence[SamplePoint], start: int) -> int:
    indices = chain(range(start, len(points)), range(start))
    return next((index for index in indices if not points[index].label), len(points))
