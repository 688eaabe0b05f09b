"""The three pairs of axes as flat density plots. They need neither vispy nor OpenGL."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtCore import QEvent, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.classes.colours import INTERSECTION_COLOUR
from ...algorithms.core.featurespace.density import Box
from ...algorithms.core.featurespace.voxels import PLANES, VoxelGrid
from ..scene import contents
from ..scene.painting import (
    faded,
    ink,
    paint_cursor,
    paint_lasso,
    paint_legend,
    paint_mean,
    paper,
    polygon,
    tint,
)
from ..state.instrument import Instrument
from ..state.picture import Picture
from .lasso import LassoGesture
from .plot import Plot

_CELLS = (
    (0, 1),
    (0, 0),
    (1, 0),
)  # column and row of each plane, such that neighbours share an axis


class View2D(QWidget):
    def __init__(self, instrument: Instrument) -> None:
        super().__init__(objectName="Spectravox2D", cursor=Qt.CursorShape.CrossCursor)
        self._instrument, self._explorer = instrument, instrument.explorer
        self._lasso, self._lasso_plane = LassoGesture(instrument), -1
        self._still: QPixmap | None = None  # all but the cursor and the lasso
        explorer, marks = instrument.explorer, instrument.marks
        for each in (
            explorer.picture,
            explorer.settings,
            explorer.haze,
            marks.lit,
            marks.lassoed,
            instrument.doubts.points,
        ):
            each.watch(lambda _: self._paint_again())
        marks.cursor.watch(lambda _: self.update())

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
            self.update()
            return True
        if event is not None and event.type() in (QEvent.Type.Resize, QEvent.Type.PaletteChange):
            self._still = None
        return bool(super().event(event))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        picture, pixel = self._explorer.picture.value, self._instrument.marks.cursor.value
        if self._still is None:
            self._still = QPixmap(self.size() * self.devicePixelRatioF())
            self._still.setDevicePixelRatio(self.devicePixelRatioF())
            self._still.fill(paper(self))
            if picture:
                with QPainter(self._still) as painter:
                    self._paint_plots(painter, picture)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if picture and pixel is not None:
                place = np.clip(picture.analysis.in_cube(pixel[:, None])[0], -0.5, 0.5)
                for plot, (x, y, _) in zip(self.plots(picture.analysis.space.grid), PLANES):
                    paint_cursor(painter, self, _from_cube(plot, place[[x, y]]))
            paint_lasso(painter, self._lasso.path)

    def _paint_again(self) -> None:
        self._still = None
        self.update()

    def _projection(self, event: QMouseEvent) -> np.ndarray | None:
        """Of the plot in whose quarter the lasso began."""
        if not self._lasso.path:
            cell = (
                int(event.pos().x() >= self.width() / 2),
                int(event.pos().y() >= self.height() / 2),
            )
            self._lasso_plane = _CELLS.index(cell) if cell in _CELLS else -1
        analysis = self._explorer.analysis
        if analysis is None or self._lasso_plane < 0:
            return None
        grid, (x, y, _) = analysis.space.grid, PLANES[self._lasso_plane]
        return self.plots(grid)[self._lasso_plane].matrix @ grid.axes.matrix[[x, y, 3]]

    def _paint_plots(self, painter: QPainter, picture: Picture) -> None:
        grid, settings = picture.analysis.space.grid, self._explorer.settings.value
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        for plane, plot in enumerate(self.plots(grid)):
            x, y, _ = PLANES[plane]
            plot.paint_axes(painter, [grid.axes.titles[x], grid.axes.titles[y]])
            painter.setClipRect(plot.area)
            self._paint_densities(painter, plot, plane, picture)
            for dots in contents.class_dots(picture, settings) if settings.show_points else ():
                _paint_dots(painter, plot, dots, [x, y])
            for dots in contents.marked_dots(self._instrument, ink(self).name()):
                _paint_dots(painter, plot, dots, [x, y])
            for entry, place in contents.means(picture, settings).items():
                paint_mean(painter, self, _from_cube(plot, place[[x, y]]), entry.colour)
            painter.setClipping(False)
        corner = QRectF(self.width() / 2, self.height() / 2, self.width() / 2, self.height() / 2)
        lines = int(corner.height() / self.fontMetrics().height()) - 1
        paint_legend(
            painter, self, corner.adjusted(16, 8, -4, 0), contents.legend(picture, settings), lines
        )

    def _paint_densities(self, painter: QPainter, plot: Plot, plane: int, picture: Picture) -> None:
        grid, axes = picture.analysis.space.grid, list(PLANES[plane][:2])
        settings, haze = self._explorer.settings.value, self._explorer.haze.value

        def frame(corner: np.ndarray, shape: tuple[int, ...]) -> QRectF:
            edges = grid.origin[axes] + grid.size[axes] * np.array([corner, corner + shape])
            return QRectF(*(QPointF(*point) for point in plot.on_screen(edges))).normalized()

        def outline(box: Box, colour: str, strength: float, fill: float) -> None:
            if min(box.values.shape) > 1:
                area = frame(box.corner + 0.5, tuple(side - 1 for side in box.values.shape))
                scale = min(self.devicePixelRatioF(), 600 / max(area.width(), area.height()))
                size = int(area.width() * scale) + 2, int(area.height() * scale) + 2
                painter.drawImage(
                    area, tint(strength * _contour(box.values, size, scale, fill), colour)
                )

        if haze and settings.show_scene:
            painter.drawImage(
                frame(np.zeros(2), grid.shape[:2]), tint(haze.planes[plane].T[::-1], ink(self))
            )
        if picture.intersection_shape:
            outline(picture.intersection_shape.outlines[plane], INTERSECTION_COLOUR, 1, 0.55)
        for entry, strength in contents.strengths(picture, settings).items():
            if settings.show_surfaces and entry in picture.shapes:
                outline(picture.shapes[entry].outlines[plane], entry.colour, strength, 0.14)


def _from_cube(plot: Plot, places: np.ndarray) -> np.ndarray:
    return plot.on_screen(plot.extent[:, 0] + (places + 0.5) * np.ptp(plot.extent, axis=1))


def _paint_dots(painter: QPainter, plot: Plot, dots: contents.Dots, axes: list[int]) -> None:
    painter.setPen(
        QPen(faded(dots.colour, dots.opacity), 0.8 * dots.size, cap=Qt.PenCapStyle.SquareCap)
    )
    places = np.unique(_from_cube(plot, dots.points[:, axes]).round() @ [1, 1j])
    painter.drawPoints(polygon(np.column_stack([places.real, places.imag])))


def _contour(depth: np.ndarray, size: tuple[int, int], scale: float, fill: float) -> np.ndarray:
    """The opacity (height, width) of a line where `depth` (across, up) is 1, filled inside."""
    heights = np.log(np.maximum(depth, 1e-2))
    for length in size:  # stretches each axis in turn, and ends transposed twice
        place = np.linspace(0, len(heights) - 1.001, length, dtype=np.float32)
        index, share = place.astype(int), (place % 1)[:, None]
        heights = (heights[index] * (1 - share) + heights[index + 1] * share).T
    heights = heights.T[::-1]
    inside_by = heights / (np.hypot(*np.gradient(heights)) + 1e-6) / scale  # pixels
    return np.maximum(np.clip(1.4 - np.abs(inside_by), 0, 1), fill * (inside_by > 0))
