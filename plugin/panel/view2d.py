"""The three pairs of axes as flat density plots. They need neither vispy nor OpenGL."""

from __future__ import annotations

from functools import partial

import numpy as np
from qgis.PyQt.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.classes.colours import INTERSECTION_COLOUR
from ...algorithms.core.featurespace.density import Box
from ...algorithms.core.featurespace.voxels import PLANES, VoxelGrid
from ..scene import contents
from ..scene.painting import (
    Tag,
    background,
    faded,
    foreground,
    paint_cursor,
    paint_lasso,
    paint_legend,
    paint_mean,
    paint_tag,
    polygon,
    rgba_image,
    tint,
)
from ..scene.picking import region_tags, tag_at
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from ..state.space.shapes import Shapes
from .lasso import LassoGesture, is_click
from .plot import Plot

# The column and row of each plane, such that neighbours share an axis.
_CELLS = (0, 1), (0, 0), (1, 0)


class View2D(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__(objectName="Spectravox2D", cursor=Qt.CursorShape.CrossCursor)
        self.setMouseTracking(True)
        self._hovered: Tag | None = None
        self._pressed = QPoint()
        self._state = state
        self._lasso, self._lasso_plane = LassoGesture(state), -1
        self._pixmap: QPixmap | None = None  # all but the cursor and the lasso
        watch_all(self._invalidate, state.density, *contents.observables(state))
        watch_all(self.update, state.highlights.cursor)

    def plots(self, grid: VoxelGrid) -> list[Plot]:
        width, height = self.width() / 2, self.height() / 2
        return [
            Plot.fitted(
                self, QRectF(column * width, row * height, width, height), grid.extent[[x, y]]
            )
            for (column, row), (x, y, _) in zip(_CELLS, PLANES)
        ]

    def event(self, event: QEvent | None) -> bool:
        if isinstance(event, QMouseEvent):
            self._lasso.take(event, self._projection(event), always=True)
            if event.type() == QEvent.Type.MouseButtonPress:
                self._pressed = event.pos()
            self._hovered = None if event.buttons() else self._tag_at(event)
            if self._hovered and is_click(event, self._pressed):
                self._hovered.choose()
            self.update()
            return True
        if event is not None and event.type() == QEvent.Type.Leave:
            self._hovered = None
            self.update()
        if event is not None and event.type() in (QEvent.Type.Resize, QEvent.Type.PaletteChange):
            self._pixmap = None
        return bool(super().event(event))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        shapes, cursor = self._state.shapes.value, self._state.highlights.cursor.value
        if self._pixmap is None:
            self._pixmap = QPixmap(self.size() * self.devicePixelRatioF())
            self._pixmap.setDevicePixelRatio(self.devicePixelRatioF())
            self._pixmap.fill(background(self))
            if shapes:
                with QPainter(self._pixmap) as painter:
                    self._paint_plots(painter, shapes)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if shapes and cursor:
                for plot, (x, y, _) in zip(self.plots(shapes.analysis.space.grid), PLANES):
                    paint_cursor(painter, self, _from_cube(plot, cursor.position[[x, y]]))
            paint_lasso(painter, self._lasso.path)
            if self._hovered:
                paint_tag(painter, self, self._hovered)

    def _invalidate(self) -> None:
        self._pixmap = None
        self.update()

    def _tag_at(self, event: QMouseEvent) -> Tag | None:
        analysis, point = self._state.analysis, QPointF(event.pos())
        for plane, plot in enumerate(self.plots(analysis.space.grid) if analysis else ()):
            if plot.area.contains(point):
                return tag_at(self._state, self, partial(_on_plane, plot, plane), point)
        return None

    def _projection(self, event: QMouseEvent) -> np.ndarray | None:
        """Of the plot in whose quarter the lasso began."""
        if not self._lasso.path:
            cell = (
                int(event.pos().x() >= self.width() / 2),
                int(event.pos().y() >= self.height() / 2),
            )
            self._lasso_plane = _CELLS.index(cell) if cell in _CELLS else -1
        analysis = self._state.analysis
        if analysis is None or self._lasso_plane < 0:
            return None
        grid, (x, y, _) = analysis.space.grid, PLANES[self._lasso_plane]
        return self.plots(grid)[self._lasso_plane].matrix @ grid.axes.matrix[[x, y, 3]]

    def _paint_plots(self, painter: QPainter, shapes: Shapes) -> None:
        grid, settings = shapes.analysis.space.grid, self._state.settings.value
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        groups = contents.scene_points(self._state, shapes)
        groups += contents.class_points(shapes, settings) if settings.show_points else []
        groups += contents.highlighted_points(self._state, foreground(self).name())
        for plane, plot in enumerate(self.plots(grid)):
            x, y, _ = PLANES[plane]
            plot.paint_axes(painter, [grid.axes.titles[x], grid.axes.titles[y]])
            painter.setClipRect(plot.area)
            self._paint_densities(painter, plot, plane, shapes)
            for group in groups:
                _paint_points(painter, plot, group, [x, y])
            for entry, position in contents.means(shapes, settings).items():
                paint_mean(painter, self, _from_cube(plot, position[[x, y]]), entry.colour)
            painter.setClipping(False)
            for tag in region_tags(self._state, self, partial(_on_plane, plot, plane)):
                paint_tag(painter, self, tag)
        corner = QRectF(self.width() / 2, self.height() / 2, self.width() / 2, self.height() / 2)
        entries = contents.legend(self._state, shapes)
        paint_legend(painter, self, corner.adjusted(16, 8, -4, 0), entries, in_column=True)

    def _paint_densities(self, painter: QPainter, plot: Plot, plane: int, shapes: Shapes) -> None:
        grid, axes = shapes.analysis.space.grid, list(PLANES[plane][:2])
        settings, density = self._state.settings.value, self._state.density.value

        def frame(corner: np.ndarray, shape: tuple[int, ...]) -> QRectF:
            edges = grid.origin[axes] + grid.size[axes] * np.array([corner, corner + shape])
            return QRectF(*(QPointF(*point) for point in plot.on_screen(edges))).normalized()

        def outline(box: Box, colour: str, fill: float) -> None:
            if min(box.values.shape) > 1:
                area = frame(box.corner + 0.5, tuple(side - 1 for side in box.values.shape))
                scale = min(self.devicePixelRatioF(), 600 / max(area.width(), area.height()))
                size = int(area.width() * scale) + 2, int(area.height() * scale) + 2
                painter.drawImage(area, tint(_contour(box.values, size, scale, fill), colour))

        if density and settings.show_scene and not contents.has_coloured_cloud(shapes, settings):
            painter.drawImage(
                frame(np.zeros(2), grid.shape[:2]),
                tint(density.planes[plane].T[::-1], foreground(self)),
            )
        if shapes.intersection_shape:
            outline(shapes.intersection_shape.outlines[plane], INTERSECTION_COLOUR, 0.55)
        for entry in contents.shown_classes(shapes, settings):
            if settings.show_surfaces and entry in shapes.by_class:
                outline(shapes.by_class[entry].outlines[plane], entry.colour, 0.14)


def _from_cube(plot: Plot, positions: np.ndarray) -> np.ndarray:
    return plot.on_screen(plot.extent[:, 0] + (positions + 0.5) * np.ptp(plot.extent, axis=1))


def _on_plane(plot: Plot, plane: int, positions: np.ndarray) -> np.ndarray:
    return _from_cube(plot, positions[:, list(PLANES[plane][:2])])


def _paint_points(painter: QPainter, plot: Plot, group: contents.PointSet, axes: list[int]) -> None:
    if not isinstance(group.colour, str):  # a pen for each would be slow
        cells = np.maximum([plot.area.width(), plot.area.height()], 0) // 2 + 1
        x, y = ((0.5 + group.points[:, axes] * [1, -1]) * (cells - 1)).round().astype(int).T
        rgba = np.zeros((*cells[::-1].astype(int), 4), np.uint8)
        rgba[y, x] = 255 * np.insert(group.colour, 3, group.opacity, axis=1)
        painter.drawImage(plot.area, rgba_image(rgba))
        return
    painter.setPen(
        QPen(faded(group.colour, group.opacity), 0.8 * group.size, cap=Qt.PenCapStyle.SquareCap)
    )
    positions = np.unique(_from_cube(plot, group.points[:, axes]).round() @ [1, 1j])
    painter.drawPoints(polygon(np.column_stack([positions.real, positions.imag])))


def _contour(depth: np.ndarray, size: tuple[int, int], scale: float, fill: float) -> np.ndarray:
    """The opacity (height, width) of a line where `depth` (across, up) is 1, filled inside."""
    heights = np.log(np.maximum(depth, 1e-2))
    for length in size:  # stretches each axis in turn, and ends transposed twice
        position = np.linspace(0, len(heights) - 1.001, length, dtype=np.float32)
        index, share = position.astype(int), (position % 1)[:, None]
        heights = (heights[index] * (1 - share) + heights[index + 1] * share).T
    heights = heights.T[::-1]
    inside_by = heights / (np.hypot(*np.gradient(heights)) + 1e-6) / scale  # pixels
    return np.maximum(np.clip(1.4 - np.abs(inside_by), 0, 1), fill * (inside_by > 0))
