"""The audit of the ROIs, kept up to date while its list is showing."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from ....algorithms.common.i18n import tr
from ....algorithms.core.assessment.audit import Verdict
from ....algorithms.raster.assessment.audit import audit_rois
from ....algorithms.raster.labels.rois import RoiLabels
from ..layers import Origin
from ..signals import Observable, watch_all
from ..space.space_state import SpaceState
from ..space.subject import ENGINE, Subject


class Audit(NamedTuple):
    verdicts: list[Verdict]  # the most suspect first
    origins: list[Origin]  # by a verdict's `roi`
    problem: str = ""


class Suspects:
    def __init__(self, state: SpaceState) -> None:
        self.wanted = Observable(False)
        self.audit = Observable(Audit([], []))
        self._state, self._runner = state, state.tasks.new_runner(self._fail)
        self._audited: Subject | None = None
        watch_all(self._refresh, self.wanted, state.subject)

    def _refresh(self) -> None:
        subject = self._state.subject.value
        if not self.wanted.value or (subject and subject is self._audited):
            return
        self._audited = subject
        if subject and isinstance(rois := subject.labels, RoiLabels):
            self._runner.submit(
                partial(audit_rois, subject.scene.image, rois, 0, ENGINE),
                lambda verdicts: self.audit.set(Audit(verdicts, subject.origins)),
            )
        else:
            self._runner.cancel()
            self._fail(tr("Choose a layer of ROIs under Classes, to have each one checked."))

    def _fail(self, message: str) -> None:
        self.audit.set(Audit([], [], message))
