"""The turn from one set of axes to the next, in which each class's pixels glide to their places."""

from __future__ import annotations

from collections.abc import Callable

from qgis.PyQt.QtCore import QEasingCurve, QObject, QVariantAnimation

from ..state.panel_state import PanelState
from ..state.space.camera import Camera
from ..state.space.shapes import Shapes
from . import contents

_MILLISECONDS = 600


class Turn(QVariantAnimation):
    """It is only a picture: the state is on the new axes from the start."""

    def __init__(self, parent: QObject, state: PanelState, repaint: Callable[[], None]) -> None:
        super().__init__(parent, duration=_MILLISECONDS, startValue=0.0, endValue=1.0)
        self.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._state, self._camera = state, state.camera.value
        self.valueChanged.connect(lambda _: repaint())
        self.finished.connect(repaint)

    @property
    def is_under_way(self) -> bool:
        return bool(self.state() == QVariantAnimation.State.Running)

    @property
    def camera(self) -> Camera:
        target = self._state.camera.value
        return self._camera.towards(target, self.currentValue()) if self.is_under_way else target

    def follow(self, shapes: Shapes | None) -> None:
        """It must see the new shapes before the camera is aimed at them."""
        self._camera = self.camera
        self.stop()
        if shapes and shapes.earlier_points:
            self.start()

    def points(self, shapes: Shapes) -> list[contents.PointSet]:
        share, starts, ends = (
            self.currentValue(),
            shapes.earlier_points or {},
            shapes.analysis.points,
        )
        return [
            contents.PointSet(starts[c] + share * (ends[c] - starts[c]), c.colour, 0.8, 3.5)
            for c in contents.shown_classes(shapes, self._state.settings.value)
        ]
