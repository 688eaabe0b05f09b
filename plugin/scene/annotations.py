"""All that Qt paints in the 3D view, behind the solids and in front of them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QPainter, QPen
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.classifiers import CLASSIFIERS
from ...algorithms.core.i18n import tr
from ..state.haze import REACH
from ..state.instrument import Instrument
from . import contents
from .frame import Frame
from .painting import ink, paint_cursor, paint_lasso, paint_legend, paint_mean, small_font, tint

_MARGIN = 6


class Annotations:
    def __init__(self, instrument: Instrument, view: QWidget) -> None:
        self.lasso: Sequence[tuple[float, float]] = ()
        self._instrument, self._explorer, self._view = instrument, instrument.explorer, view

    def paint_behind(self, painter: QPainter) -> None:
        explorer, view = self._explorer, self._view
        if not explorer.analysis:
            return
        camera, haze = explorer.camera.value, explorer.haze.value
        Frame(explorer.analysis.space.grid).paint_walls(painter, camera, view)
        if haze and explorer.settings.value.show_scene:
            right, up, _ = REACH * camera.rotation
            corners = (QPointF(*self._on_screen(place)) for place in (up - right, right - up))
            painter.drawImage(QRectF(*corners), tint(haze.opacity(camera), ink(view)))

    def paint_in_front(self, painter: QPainter) -> None:
        explorer, view = self._explorer, self._view
        picture, settings = explorer.picture.value, explorer.settings.value
        if not picture:
            return
        Frame(picture.analysis.space.grid).paint_labels(painter, explorer.camera.value, view)
        for entry, place in contents.means(picture, settings).items():
            paint_mean(painter, view, self._on_screen(place), entry.colour)
        if (pixel := self._instrument.marks.cursor.value) is not None:
            self._paint_cursor(painter, picture.analysis.in_cube(pixel[:, None])[0])
        area = QRectF(view.rect()).adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
        paint_legend(painter, view, area, contents.legend(picture, settings))
        if picture.borders and settings.decision:
            note = tr("{method} borders, from these three axes only. A map uses all bands.")
            painter.setFont(small_font(view))
            painter.setPen(ink(view, 0.85))
            flags = int(Qt.AlignmentFlag.AlignBottom) | int(Qt.TextFlag.TextWordWrap)
            painter.drawText(
                area, flags, note.format(method=CLASSIFIERS[settings.decision].title())
            )
        paint_lasso(painter, self.lasso)

    def _paint_cursor(self, painter: QPainter, place: np.ndarray) -> None:
        """With a plumb line, without which nobody could tell how far away it is."""
        place = np.clip(place, -0.5, 0.5)
        top, foot = self._on_screen(place), self._on_screen(np.append(place[:2], -0.5))
        painter.setPen(QPen(ink(self._view, 0.6), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(*top, *foot))
        paint_cursor(painter, self._view, top)

    def _on_screen(self, place: np.ndarray) -> np.ndarray:
        matrix = self._explorer.camera.value.to_screen(self._view.width(), self._view.height())
        point = matrix @ np.append(place, 1)
        return point[:2] / point[2]
