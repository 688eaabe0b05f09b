"""The lasso being drawn, in either view."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtCore import QEvent, QPoint, Qt
from qgis.PyQt.QtGui import QMouseEvent

from ...algorithms.core.featurespace.selection import Lasso
from ..state.panel_state import PanelState

_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
# As when selecting features in QGIS.
_MODE_BY_KEYS = {(True, False): "add", (False, True): "subtract", (True, True): "narrow"}


class LassoGesture:
    def __init__(self, state: PanelState) -> None:
        self.path: list[tuple[float, float]] = []
        self._state = state
        self._mode = ""

    def take(self, event: QMouseEvent, projection: np.ndarray | None, always: bool = False) -> bool:
        """Whether `event` was part of a lasso. `projection` is from pixels to the widget.

        With `always`, or a key held, the lasso tool need not be active.
        """
        position = float(event.pos().x()), float(event.pos().y())
        if not self.path:
            keys = bool(event.modifiers() & _SHIFT), bool(event.modifiers() & _CONTROL)
            mode = self._state.lasso_mode.value or ("replace" if always else "")
            self._mode = _MODE_BY_KEYS.get(keys, mode)
            is_start = (
                event.type() == QEvent.Type.MouseButtonPress
                and event.button() == Qt.MouseButton.LeftButton
            )
            if not (is_start and self._mode and projection is not None):
                return False
        self.path.append(position)
        if event.type() == QEvent.Type.MouseButtonRelease:
            corners, self.path = np.array(self.path), []
            if projection is not None and np.ptp(corners, axis=0).min() > 2:
                self._state.add_lasso(Lasso(corners, projection, self._mode))
        return True


def is_click(event: QMouseEvent, pressed: QPoint) -> bool:
    """Whether it releases the left button where that was `pressed`."""
    is_release = event.type() == QEvent.Type.MouseButtonRelease
    is_left = event.button() == Qt.MouseButton.LeftButton
    return bool(is_release and is_left and (event.pos() - pressed).manhattanLength() < 4)
