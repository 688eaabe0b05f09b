"""All of the panel's state. Widgets only watch it and call it."""

from __future__ import annotations

from collections.abc import Callable

from qgis.core import QgsMapLayer, QgsProject

from .corrections.corrections import Corrections
from .corrections.preview import CorrectionPreview
from .map.overlay import Overlay
from .model.advisor import Advisor
from .model.suggestions import Suggestions
from .model.uncertainty import Uncertainty
from .model.unexplored import UnexploredRegions
from .rois.class_editor import ClassEditor
from .rois.drawing import Drawing
from .rois.exports import Exports
from .rois.suspects import Suspects
from .signals import Observable
from .space.colours import SceneColours
from .space.highlights import Highlights
from .space.space_state import SpaceState
from .stacks import Stacks
from .storage import ProjectStorage


class PanelState(SpaceState):
    def __init__(
        self,
        project: QgsProject,
        tell: Callable[[str], None],
        warn: Callable[[str], None],
        activate: Callable[[QgsMapLayer], object],
    ) -> None:
        """`tell` shows a passing message outside the panel, and `warn` one that stays."""
        super().__init__(project)
        self.highlights = Highlights(self)
        self.suspects = Suspects(self)
        self.colours = SceneColours(self)
        self.stacks = Stacks(self, self.colours, warn)
        self.unexplored = UnexploredRegions(self)
        self.overlay = Overlay(
            self, self.unexplored.chosen, self.highlights.outlined, self.colours.composite
        )
        self.uncertainty, self.suggestions = Uncertainty(self), Suggestions(self)
        self.editor = ClassEditor(self, activate)
        self.drawing = Drawing(self, self.editor)
        self.advisor = Advisor(self, self.editor, self.drawing, self.suggestions)
        self.corrections = Corrections(self, activate)
        self.correction_preview = CorrectionPreview(self, self.corrections)
        self.exports = Exports(self, self.editor, tell, warn)
        self.lasso_mode = Observable("")  # one of the selection's MODES while the lasso is active
        self.lasso_mode.watch(lambda mode: self.overlay.expected.set(bool(mode)))
        self._storage = ProjectStorage(self, warn)

    def close(self) -> None:
        self._storage.close()
        self.exports.close()
        self.corrections.close()
        super().close()
