"""The box around the feature space: its far walls, ticks and axis names.

Qt paints these, so that text is sharp in any script and font size.
"""

from __future__ import annotations

import math
from functools import partial

import numpy as np
from qgis.PyQt.QtCore import QLineF, QRectF, Qt
from qgis.PyQt.QtGui import QFont, QFontMetricsF, QPainter, QPen
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.featurespace.ticks import ticks
from ...algorithms.core.featurespace.voxels import PLANES, VoxelGrid
from ..state.space.camera import Camera
from .painting import blend, foreground, polygon, small_font

_GAP = 5  # pixels between an edge, its numbers and its name
_MIN_EDGE = 40  # pixels; an axis seen end on has no room for labels
_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


class AxesBox:
    def __init__(self, grid: VoxelGrid, camera: Camera, view: QWidget) -> None:
        self._titles, self._view = grid.axes.titles, view
        self.on_screen = partial(camera.on_screen, width=view.width(), height=view.height())
        self._near = 0.5 * np.where(camera.eye < 0, -1, 1)
        self._ticks = [
            [((value - low) / (high - low) - 0.5, text) for value, text in ticks(low, high)]
            for low, high in grid.extent.tolist()
        ]

    def paint_walls(self, painter: QPainter) -> None:
        painter.setBrush(blend(self._view, 0.035))
        for first, second, wall in PLANES:
            lines = [[(position, -0.5), (position, 0.5)] for position, _ in self._ticks[first]]
            lines += [[(-0.5, position), (0.5, position)] for position, _ in self._ticks[second]]
            corners, ends = (
                self.on_screen(np.insert(flat, wall, -self._near[wall], axis=-1))
                for flat in (_SQUARE, np.reshape(lines, (-1, 2, 2)))
            )
            painter.setPen(QPen(blend(self._view, 0.3), 1))
            painter.drawConvexPolygon(polygon(corners))
            painter.setPen(QPen(blend(self._view, 0.12), 1))
            painter.drawLines([QLineF(*line) for line in ends.reshape(-1, 4).tolist()])

    def paint_labels(self, painter: QPainter) -> None:
        """Along the two nearest edges of the floor, and the upright edge furthest to the left."""
        x, y, z = self._near
        uprights = np.array([[x, -y, 0], [-x, y, 0]])
        middles = [0, y, -z], [x, 0, -z], uprights[self.on_screen(uprights)[:, 0].argmin()]
        for axis, middle in enumerate(middles):
            positions = [-0.5, 0, 0.5, *(position for position, _ in self._ticks[axis])]
            self._paint_axis(
                painter, axis, self.on_screen(middle + np.outer(positions, np.eye(3)[axis]))
            )

    def _paint_axis(self, painter: QPainter, axis: int, points: np.ndarray) -> None:
        """`points` are the edge's start, middle and end on the screen, and then its ticks."""
        start, middle, end = points[:3]
        length = math.dist(start, end)
        if length < _MIN_EDGE:
            return
        along = (end - start) / length
        outward = np.array([along[1], -along[0]])
        outward *= math.copysign(1, outward @ (middle - self.on_screen(np.zeros(3))))
        out_x, out_y = outward.tolist()

        font = small_font(self._view)
        painter.setFont(font)
        painter.setPen(foreground(self._view, 0.7))
        metrics, taken, reach = QFontMetricsF(font), QRectF(), 0.0
        for (position, text), (x, y) in zip(self._ticks[axis], points[3:].tolist()):
            width, height = metrics.horizontalAdvance(text), metrics.height()
            depth = abs(out_x) * width + abs(out_y) * height
            away = _GAP + depth / 2
            box = QRectF(x + out_x * away - width / 2, y + out_y * away - height / 2, width, height)
            if not box.intersects(taken) and abs(position) < 0.48:
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                taken, reach = box.adjusted(-6, 0, 6, 0), max(reach, depth)

        font = QFont(self._view.font())
        font.setBold(True)
        metrics = QFontMetricsF(font)
        title = metrics.elidedText(
            self._titles[axis], Qt.TextElideMode.ElideRight, max(length, 120)
        )
        painter.save()
        painter.setFont(font)
        painter.setPen(foreground(self._view, 0.9))
        centre = middle + outward * (_GAP + reach + metrics.height() / 2)
        if centre[1] < self._view.height():  # in a low view, its lower end would be cut off
            below = (abs(along[1]) * metrics.horizontalAdvance(title) + metrics.height()) / 2
            centre[1] = min(centre[1], self._view.height() - below)
        if centre[0] > -metrics.height():  # and in a narrow one, its left side
            centre[0] = max(centre[0], metrics.height() / 2)
        painter.translate(*centre)
        painter.rotate((math.degrees(math.atan2(along[1], along[0])) + 100) % 180 - 100)
        painter.drawText(QRectF(-500, -50, 1000, 100), Qt.AlignmentFlag.AlignCenter, title)
        painter.restore()
