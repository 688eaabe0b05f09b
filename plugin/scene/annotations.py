"""All that Qt paints in the 3D view, behind the solids and in front of them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.PyQt.QtCore import QLineF, QRectF, Qt
from qgis.PyQt.QtGui import QPainter, QPen
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.classifiers import CLASSIFIERS
from ..state.haze import REACH, Haze
from ..state.instrument import Instrument
from ..state.picture import Picture
from . import contents
from .frame import Frame
from .painting import ink, paint_cursor, paint_lasso, paint_legend, paint_mean, small_font, tint

_MARGIN = 6


class Annotations:
    """For one frame."""

    def __init__(self, instrument: Instrument, picture: Picture, view: QWidget) -> None:
        self._instrument, self._picture, self._view = instrument, picture, view
        self._settings = instrument.explorer.settings.value
        self._camera = instrument.explorer.camera.value
        self._frame = Frame(picture.analysis.space.grid, self._camera, view)

    def paint_behind(self, painter: QPainter) -> None:
        self._frame.paint_walls(painter)
        if self._settings.show_scene and (haze := self._instrument.explorer.haze.value):
            self._paint_haze(painter, haze)

    def paint_in_front(self, painter: QPainter) -> None:
        picture, settings, view = self._picture, self._settings, self._view
        self._frame.paint_labels(painter)
        for entry, place in contents.means(picture, settings).items():
            paint_mean(painter, view, self._frame.on_screen(place), entry.colour)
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

    def paint_pointers(self, painter: QPainter, lasso: Sequence[tuple[float, float]]) -> None:
        """What follows the mouse."""
        if (pixel := self._instrument.marks.cursor.value) is not None:
            place = np.clip(self._picture.analysis.in_cube(pixel[:, None])[0], -0.5, 0.5)
            # Without a plumb line, nobody could tell how far away the marker is.
            top, foot = self._frame.on_screen(np.array([place, [*place[:2], -0.5]]))
            painter.setPen(QPen(ink(self._view, 0.6), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(*top, *foot))
            paint_cursor(painter, self._view, top)
        paint_lasso(painter, lasso)

    def _paint_haze(self, painter: QPainter, haze: Haze) -> None:
        opacity = haze.opacity(self._camera)
        rows, columns = (np.flatnonzero(opacity.max(axis=axis) > 0.01) for axis in (1, 0))
        if len(rows):
            right, up, _ = REACH * self._camera.rotation
            start, end = self._frame.on_screen(np.array([up - right, right - up]))
            cell = (end - start) / len(opacity)
            shown = opacity[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            area = QRectF(*(start + cell * [columns[0], rows[0]]), *(cell * shown.shape[::-1]))
            painter.drawImage(area, tint(shown, ink(self._view)))
