"""All of the panel's state, wired together. Widgets only watch it and call it."""

from __future__ import annotations

from collections.abc import Callable

from qgis.core import QgsProject, QgsVectorLayer

from .class_editor import ClassEditor
from .doubts import Doubts
from .drawing import Drawing
from .events import Observable
from .explorer import Explorer
from .exports import Exports
from .marks import Marks
from .overlay import Overlay
from .project_state import ProjectState
from .suspects import Suspects


class Instrument:
    def __init__(
        self,
        project: QgsProject,
        tell: Callable[[str], None],
        warn: Callable[[str], None],
        activate: Callable[[QgsVectorLayer], object],
    ) -> None:
        """`tell` shows a passing message outside the panel, and `warn` one that stays."""
        self.explorer = Explorer(project)
        self.marks = Marks(self.explorer)
        self.suspects = Suspects(self.explorer)
        self.overlay = Overlay(self.explorer)
        self.doubts = Doubts(self.explorer)
        self.editor = ClassEditor(self.explorer, activate)
        self.drawing = Drawing(self.explorer, self.editor)
        self.exports = Exports(self.explorer, self.editor, tell, warn)
        self.lasso_mode = Observable("")  # one of the selection's MODES while the lasso is in hand
        self.lasso_mode.watch(lambda mode: self.overlay.expected.set(bool(mode)))
        self._project_state = ProjectState(self.explorer, warn)

    def close(self) -> None:
        self._project_state.close()
        self.exports.close()
        self.explorer.close()
