"""What ROIs and label rasters have in common: they say which class each pixel has."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from ..core.feedback import Feedback
from ..core.legend import LandClass
from .grid import Grid, Window
from .layout import Layout
from .reader import ImageReader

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


class LabelRequest(Protocol):
    """Labels as the user gave them."""

    def open(self, grid: Grid, feedback: Feedback) -> Labels: ...
