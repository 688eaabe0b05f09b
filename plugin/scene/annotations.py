"""All that Qt paints in the 3D view, behind the surfaces and in front of them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.PyQt.QtCore import QLineF, QRectF, Qt
from qgis.PyQt.QtGui import QPainter, QPen
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.classifiers import CLASSIFIERS
from ..state.panel_state import PanelState
from ..state.space.camera import is_low
from ..state.space.scene_density import REACH, SceneDensity
from ..state.space.shapes import Shapes
from . import contents
from .axes_box import AxesBox
from .painting import (
    Tag,
    foreground,
    paint_cursor,
    paint_lasso,
    paint_legend,
    paint_mean,
    paint_tag,
    small_font,
    tint,
)
from .picking import region_tags
from .turn import Turn

_MARGIN = 6
_MOST_IN_COLUMN = 13


class Annotations:
    """For one frame."""

    def __init__(self, state: PanelState, shapes: Shapes, view: QWidget, turn: Turn) -> None:
        self._state, self._shapes, self._view = state, shapes, view
        self._settings, self._camera = state.settings.value, turn.camera
        self._is_turning = turn.is_under_way
        self._box = AxesBox(shapes.analysis.space.grid, self._camera, view)

    def paint_behind(self, painter: QPainter) -> None:
        self._box.paint_walls(painter)
        has_haze = not (
            self._is_turning or contents.has_coloured_cloud(self._shapes, self._settings)
        )
        if has_haze and self._settings.show_scene and (density := self._state.density.value):
            self._paint_density(painter, density)

    def paint_in_front(self, painter: QPainter) -> None:
        shapes, settings, view = self._shapes, self._settings, self._view
        area = QRectF(view.rect()).adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
        entries = contents.legend(self._state, shapes)
        in_column = is_low(view.width(), view.height()) and len(entries) <= _MOST_IN_COLUMN
        paint_legend(painter, view, area, entries, in_column)
        if self._is_turning:
            return
        self._box.paint_labels(painter)
        for entry, position in contents.means(shapes, settings).items():
            paint_mean(painter, view, self._box.on_screen(position), entry.colour)
        for tag in region_tags(self._state, view, self._box.on_screen):
            paint_tag(painter, view, tag)
        if shapes.decision_surfaces and settings.decision:
            note = tr("{method} borders, from these three axes only. A map uses all bands.")
            painter.setFont(small_font(view))
            painter.setPen(foreground(view, 0.85))
            flags = int(Qt.AlignmentFlag.AlignBottom) | int(Qt.TextFlag.TextWordWrap)
            painter.drawText(
                area, flags, note.format(method=CLASSIFIERS[settings.decision].title())
            )

    def paint_pointers(
        self, painter: QPainter, lasso: Sequence[tuple[float, float]], hovered: Tag | None
    ) -> None:
        """What follows the mouse."""
        if cursor := self._state.highlights.cursor.value:
            position = cursor.position
            # Without a plumb line, nobody could tell how far away the marker is.
            top, foot = self._box.on_screen(np.array([position, [*position[:2], -0.5]]))
            painter.setPen(QPen(foreground(self._view, 0.6), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(*top, *foot))
            paint_cursor(painter, self._view, top)
        paint_lasso(painter, lasso)
        if hovered:
            paint_tag(painter, self._view, hovered)

    def _paint_density(self, painter: QPainter, density: SceneDensity) -> None:
        opacity = density.opacity(self._camera)
        rows, columns = (np.flatnonzero(opacity.max(axis=axis) > 0.01) for axis in (1, 0))
        if len(rows):
            right, up, _ = REACH * self._camera.rotation
            start, end = self._box.on_screen(np.array([up - right, right - up]))
            cell = (end - start) / len(opacity)
            shown = opacity[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            area = QRectF(*(start + cell * [columns[0], rows[0]]), *(cell * shown.shape[::-1]))
            painter.drawImage(area, tint(shown, foreground(self._view)))
