"""The box around the feature space: its far walls, ticks and axis names.

Qt paints these, so that text is sharp in any script and font size.
"""

from __future__ import annotations

import math

import numpy as np
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QFont, QFontMetricsF, QPainter, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.featurespace.ticks import ticks
from ...algorithms.core.featurespace.voxels import VoxelGrid
from ..state.camera import Camera
from .painting import ink, small_font

_GAP = 5  # pixels between an edge, its numbers and its name
_MIN_EDGE = 40  # pixels; an axis seen end on has no room for labels


class Frame:
    def __init__(self, grid: VoxelGrid) -> None:
        self._titles = grid.axes.titles
        self._ticks = [
            [((value - low) / (high - low) - 0.5, text) for value, text in ticks(low, high)]
            for low, high in grid.extent
        ]

    def paint_walls(self, painter: QPainter, camera: Camera, view: QWidget) -> None:
        project = _Projector(camera, view)
        far = -0.5 * np.where(camera.eye < 0, -1, 1)
        lines = []
        painter.setPen(QPen(ink(view, 0.28), 1))
        painter.setBrush(ink(view, 0.035))
        for wall in range(3):
            first, second = (axis for axis in range(3) if axis != wall)
            corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            points = [project({wall: far[wall], first: a, second: b}) for a, b in corners]
            painter.drawConvexPolygon(QPolygonF([QPointF(*point) for point in points]))
            for axis, across in ((first, second), (second, first)):
                for place, _ in self._ticks[axis]:
                    ends = [project({wall: far[wall], axis: place, across: s}) for s in (-0.5, 0.5)]
                    lines.append(QLineF(*ends[0], *ends[1]))
        painter.setPen(QPen(ink(view, 0.1), 1))
        painter.drawLines(lines)

    def paint_labels(self, painter: QPainter, camera: Camera, view: QWidget) -> None:
        project = _Projector(camera, view)
        near = 0.5 * np.where(camera.eye < 0, -1, 1)
        uprights = ({0: near[0], 1: -near[1]}, {0: -near[0], 1: near[1]})
        edges = (
            {1: near[1], 2: -near[2]},
            {0: near[0], 2: -near[2]},
            min(uprights, key=lambda edge: project({**edge, 2: 0})[0]),
        )
        for axis, edge in enumerate(edges):
            self._paint_axis(painter, view, project, axis, edge)

    def _paint_axis(
        self,
        painter: QPainter,
        view: QWidget,
        project: _Projector,
        axis: int,
        edge: dict[int, float],
    ) -> None:
        start, middle, end = (project({**edge, axis: place}) for place in (-0.5, 0, 0.5))
        length = float(np.linalg.norm(end - start))
        if length < _MIN_EDGE:
            return
        along = (end - start) / length
        outward = np.array([along[1], -along[0]])
        outward *= math.copysign(1, outward @ (middle - project({})))

        font = small_font(view)
        painter.setFont(font)
        painter.setPen(ink(view, 0.7))
        metrics, taken, reach = QFontMetricsF(font), QRectF(), 0.0
        for place, text in self._ticks[axis]:
            size = np.array([metrics.horizontalAdvance(text), metrics.height()])
            depth = float(np.abs(outward) @ size)
            centre = project({**edge, axis: place}) + outward * (_GAP + depth / 2)
            box = QRectF(*(centre - size / 2), *size)
            if not box.intersects(taken) and abs(place) < 0.48:
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                taken, reach = box, max(reach, depth)

        font = QFont(view.font())
        font.setBold(True)
        metrics = QFontMetricsF(font)
        title = metrics.elidedText(
            self._titles[axis], Qt.TextElideMode.ElideRight, max(length, 120)
        )
        angle = (math.degrees(math.atan2(along[1], along[0])) + 100) % 180 - 100
        painter.save()
        painter.setFont(font)
        painter.setPen(ink(view, 0.9))
        painter.translate(*(middle + outward * (1.5 * _GAP + reach + metrics.height() / 2)))
        painter.rotate(angle)
        painter.drawText(QRectF(-500, -50, 1000, 100), Qt.AlignmentFlag.AlignCenter, title)
        painter.restore()


class _Projector:
    def __init__(self, camera: Camera, view: QWidget) -> None:
        self._matrix = camera.to_screen(view.width(), view.height())

    def __call__(self, place: dict[int, float]) -> np.ndarray:
        """Widget pixels of a point given as axis: coordinate."""
        point = self._matrix @ [place.get(0, 0), place.get(1, 0), place.get(2, 0), 1]
        return point[:2] / point[2]
