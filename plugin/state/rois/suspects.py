"""The audit of the ROIs, kept up to date while its list is showing."""

from __future__ import annotations

from typing import NamedTuple

from ....algorithms.common.i18n import tr
from ....algorithms.core.assessment.audit import Verdict
from ....algorithms.raster.assessment.audit import audit_rois
from ....algorithms.raster.labels.roi_layers import ClassLayers, RoiLayer
from ..signals import Observable, watch_all
from ..space.analysis import ENGINE, Analysis
from ..space.space_state import SpaceState
from ..tasks.runner import TaskFeedback


class Audit(NamedTuple):
    verdicts: list[Verdict]  # the most suspect first
    origins: list[tuple[str, int]]  # the ids of the layer and the feature, by a verdict's `roi`
    problem: str = ""


class Suspects:
    def __init__(self, state: SpaceState) -> None:
        self.wanted = Observable(False)
        self.audit = Observable(Audit([], []))
        self._state, self._runner = state, state.tasks.new_runner(self._fail)
        self._audited: Analysis | None = None
        watch_all(self._refresh, self.wanted, state.shapes)

    def _refresh(self) -> None:
        analysis, layers = self._state.analysis, self._state.layers
        if not self.wanted.value or (analysis and analysis is self._audited):
            return
        self._audited = analysis
        rois = layers.snapshot().labels if analysis and analysis.classes and layers.raster else None
        if analysis and isinstance(rois, (RoiLayer, ClassLayers)):
            self._runner.submit(lambda feedback: _audit(analysis, rois, feedback), self.audit.set)
        else:
            self._runner.cancel()
            self._fail(tr("Choose a layer of ROIs under Classes, to have each one checked."))

    def _fail(self, message: str) -> None:
        self.audit.set(Audit([], [], message))


def _audit(analysis: Analysis, snapshot: RoiLayer | ClassLayers, feedback: TaskFeedback) -> Audit:
    rois = snapshot.open(analysis.image.grid, feedback)
    return Audit(audit_rois(analysis.image, rois, 0, ENGINE, feedback), snapshot.origins)
