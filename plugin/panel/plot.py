"""The axes of a flat plot."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from qgis.PyQt.QtCore import QLineF, QRectF, Qt
from qgis.PyQt.QtGui import QFontMetricsF, QPainter, QPen
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.featurespace.ticks import ticks
from ..scene.painting import foreground, small_font

Ticks = Sequence[tuple[float, str]]


@dataclass(frozen=True, eq=False)
class Plot:
    view: QWidget
    area: QRectF  # inside the axes
    extent: np.ndarray  # (2, 2): the range across, and the range upwards

    @classmethod
    def fitted(cls, view: QWidget, room: QRectF, extent: np.ndarray) -> Plot:
        """With margins inside `room` for the numbers and the names."""
        metrics = QFontMetricsF(small_font(view))
        numbers = max((metrics.horizontalAdvance(text) for _, text in ticks(*extent[1])), default=0)
        area = room.adjusted(numbers + metrics.height() + 8, 6, -8, -2 * metrics.height() - 4)
        return cls(view, area, extent)

    @property
    def matrix(self) -> np.ndarray:
        """From homogeneous plot coordinates to widget pixels, (3, 3)."""
        scale = np.array([self.area.width(), -self.area.height()]) / np.ptp(self.extent, axis=1)
        shift = [self.area.left(), self.area.bottom()] - scale * self.extent[:, 0]
        return np.array([[scale[0], 0, shift[0]], [0, scale[1], shift[1]], [0, 0, 1]])

    def on_screen(self, points: np.ndarray) -> np.ndarray:
        """`points` (..., 2) in widget pixels."""
        return points * np.diag(self.matrix)[:2] + self.matrix[:2, 2]

    def paint_axes(
        self, painter: QPainter, titles: Sequence[str], across: Ticks | None = None
    ) -> None:
        area, font = self.area, small_font(self.view)
        metrics, centred = QFontMetricsF(font), Qt.AlignmentFlag.AlignCenter
        line = metrics.height()
        painter.setFont(font)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(foreground(self.view, 0.3), 1))
        painter.drawRect(area)
        painter.setPen(foreground(self.view, 0.7))
        taken = -np.inf
        for value, text in across or ticks(*self.extent[0]):
            x, half = self.on_screen(np.array([value, 0]))[0], metrics.horizontalAdvance(text) / 2
            if taken < x - half and x + half <= self.view.width():
                painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() + 3))
                painter.drawText(QRectF(x - 200, area.bottom() + 2, 400, line), centred, text)
                taken = x + half + 4
        widest = 0.0
        for value, text in ticks(
            self.extent[1, 0], self.extent[1, 1], int(np.clip(area.height() / line / 1.5, 2, 6))
        ):
            y, width = self.on_screen(np.array([0, value]))[1], metrics.horizontalAdvance(text)
            painter.drawLine(QLineF(area.left() - 3, y, area.left(), y))
            painter.drawText(
                QRectF(area.left() - 5 - width, y - line / 2, width + 1, line), centred, text
            )
            widest = max(widest, width)

        painter.setPen(foreground(self.view, 0.9))
        below, beside = (
            metrics.elidedText(title, Qt.TextElideMode.ElideRight, length)
            for title, length in zip(titles, (area.width(), area.height()))
        )
        painter.drawText(
            QRectF(area.left(), area.bottom() + line + 2, area.width(), line), centred, below
        )
        painter.save()
        painter.translate(area.left() - widest - line - 7, area.bottom())
        painter.rotate(-90)
        painter.drawText(QRectF(0, 0, area.height(), line), centred, beside)
        painter.restore()
