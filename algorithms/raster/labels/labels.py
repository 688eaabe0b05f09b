"""What ROIs and label rasters have in common: they say which class each pixel has."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from ...common.feedback import Feedback
from ...core.classes.legend import LandClass
from ..grid.grid import Grid, Window
from ..grid.layout import Layout
from ..image.reader import ImageReader

UNLABELLED = -1
DISPUTED = -2  # claimed by different classes


class LabelJob(NamedTuple):
    window: Window
    shapes: Sequence[int] = ()  # which of a layer's shapes reach into it


class Labels(Protocol):
    """Labels laid on one grid."""

    @property
    def classes(self) -> tuple[LandClass, ...]: ...

    def jobs(self, layout: Layout) -> list[LabelJob]:
        """The parts of the layout's windows that may hold labels."""

    def read(self, reader: ImageReader, job: LabelJob) -> np.ndarray:
        """The index into `classes` of each pixel of the job's window, UNLABELLED or DISPUTED."""


def jobs_by_window(labels: Labels, layout: Layout) -> dict[Window, LabelJob]:
    """The job inside each of the layout's windows that has one."""
    return {layout[next(layout.touching(job.window))]: job for job in labels.jobs(layout)}


@dataclass(frozen=True)
class ThinnedLabels:
    """Labels in a spread of windows only, for a quick first look at a large class raster."""

    whole: Labels
    pixels: int

    @property
    def classes(self) -> tuple[LandClass, ...]:
        return self.whole.classes

    def jobs(self, layout: Layout) -> list[LabelJob]:
        jobs = self.whole.jobs(layout)
        share = self.pixels / max(sum(job.window.size for job in jobs), 1)
        return [job for index, job in enumerate(jobs) if index * 0.618034 % 1 < share]

    def read(self, reader: ImageReader, job: LabelJob) -> np.ndarray:
        return self.whole.read(reader, job)


class LabelRequest(Protocol):
    """Labels as the user gave them."""

    def open(self, grid: Grid, feedback: Feedback) -> Labels: ...
