"""The audit of the ROIs, kept up to date while its list is showing."""

from __future__ import annotations

from typing import NamedTuple

from ...algorithms.bridge.class_layers import ClassLayersSnapshot
from ...algorithms.bridge.rois import RoiSnapshot
from ...algorithms.common.i18n import tr
from ...algorithms.core.assessment.audit import Verdict
from ...algorithms.raster.assessment.audit import audit_rois
from .analysis import ENGINE, Analysis
from .events import Observable
from .explorer import Explorer
from .lane import Ticket


class Audit(NamedTuple):
    verdicts: list[Verdict]  # the most suspect first
    origins: list[tuple[str, int]]  # the ids of the layer and the feature, by a verdict's `roi`
    problem: str = ""


class Suspects:
    def __init__(self, explorer: Explorer) -> None:
        self.wanted = Observable(False)
        self.audit = Observable(Audit([], []))
        self._explorer, self._lane = explorer, explorer.new_lane(self._fail)
        self._audited: Analysis | None = None
        self.wanted.watch(lambda _: self._refresh())
        explorer.picture.watch(lambda _: self._refresh())

    def _refresh(self) -> None:
        analysis, layers = self._explorer.analysis, self._explorer.layers
        if not self.wanted.value or (analysis and analysis is self._audited):
            return
        self._audited = analysis
        rois = layers.snapshot().labels if analysis and analysis.classes and layers.raster else None
        if analysis and isinstance(rois, (RoiSnapshot, ClassLayersSnapshot)):
            self._lane.submit(lambda ticket: _audit(analysis, rois, ticket), self.audit.set)
        else:
            self._lane.cancel()
            self._fail(tr("Choose a layer of ROIs under Classes, to have each one checked."))

    def _fail(self, message: str) -> None:
        self.audit.set(Audit([], [], message))


def _audit(
    analysis: Analysis, snapshot: RoiSnapshot | ClassLayersSnapshot, ticket: Ticket
) -> Audit:
    rois = snapshot.open(analysis.image.grid, ticket)
    return Audit(audit_rois(analysis.image, rois, 0, ENGINE, ticket), snapshot.origins)
