"""Each class's mean and spread across the bands, and the pixel under the cursor."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.bands import Band, without_indices
from ...algorithms.core.dates.timeline import timeline_of
from ...algorithms.core.featurespace.ticks import ticks
from ..scene import contents
from ..scene.painting import background, faded, foreground, polygon, small_font
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from ..state.space.shapes import MAX_SHAPES, Shapes
from .plot import Plot

_MAX_NAMED_BANDS = 16
_INDEX_MARGIN = 12  # pixels
_MAX_SHADED = 8  # more bands of spread than this only make mud


class SignaturePlot(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__(objectName="SpectravoxSignatures")
        self._state = state
        self.setToolTip(
            tr(
                "Lines are class means, and shading is one standard deviation. "
                "The pixel under the cursor is dashed."
            )
        )
        watch_all(self.update, state.shapes, state.settings, state.highlights.cursor)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), background(self))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if shapes := self._state.shapes.value:
                self._paint(painter, shapes)

    def _paint(self, painter: QPainter, shapes: Shapes) -> None:
        analysis, scene = shapes.analysis, shapes.analysis.subject.scene
        bands, cursor = scene.image.bands, self._state.highlights.cursor.value
        shown = contents.shown_classes(shapes, self._state.settings.value)[:MAX_SHAPES]
        stored = len(without_indices(bands) or bands)  # the rest have a scale of their own
        positions, named, title, rows = self._axis(bands[:stored], len(bands))
        is_named = title == tr("Band")
        step = max(np.ptp(positions) / 6, 1 if is_named else 0)
        places = positions.max() + step * np.arange(1, len(bands) - stored + 1)
        named += zip(places.tolist(), (band.title for band in bands[stored:]))

        curves = [analysis.signatures[entry] for entry in shown]
        reach = [mean + side * spread for mean, spread in curves for side in (-1, 1)]
        values = np.array(reach or np.quantile(scene.pixels[:, ::16], [0.02, 0.98], axis=1))
        across = _padded(np.append(positions, places + step / 3), 0.08 if is_named else 0.02)
        extent = np.array([across, _padded(values[:, :stored], 0.06)])
        room = QRectF(self.rect()).adjusted(0, 0, -_INDEX_MARGIN if places.size else 0, 0)
        plot = Plot.fitted(self, room, extent)
        units = {band.unit for band in bands[:stored]}
        unit = (len(units) == 1 and units.pop()) or tr("Value")
        plot.paint_axes(painter, (title, unit), named)
        pixel = cursor.pixel if cursor else None
        if places.size:
            marks = [(QColor(c.colour), own[:, stored:]) for c, own in zip(shown, curves)]
            if pixel is not None:
                marks.append((foreground(self), np.outer([1, 0], pixel[stored:])))
            _paint_indices(
                painter, replace(plot, extent=np.array([across, (-1.1, 1.1)])), places, step, marks
            )

        def lines(heights: np.ndarray) -> list[np.ndarray]:
            return [plot.on_screen(np.column_stack([positions[own], heights[own]])) for own in rows]

        painter.setClipRect(plot.area)
        painter.setPen(Qt.PenStyle.NoPen)
        for entry, (mean, spread) in zip(shown, curves):
            painter.setBrush(faded(entry.colour, 0.16 * min(1, _MAX_SHADED / len(shown))))
            for upper, lower in zip(lines(mean + spread), lines(mean - spread)):
                painter.drawPolygon(polygon(np.vstack([upper, lower[::-1]])))
        width = 1 if len(bands) > _MAX_NAMED_BANDS else 2  # wide lines of many corners are slow
        drawn = [(QPen(QColor(c.colour), width), mean) for c, (mean, _) in zip(shown, curves)]
        if pixel is not None:
            drawn.append((QPen(foreground(self), 2, Qt.PenStyle.DashLine), pixel))
        for pen, heights in drawn:
            painter.setPen(pen)
            for line in lines(heights):
                painter.drawPolyline(polygon(line))

    def _axis(
        self, bands: list[Band], count: int
    ) -> tuple[np.ndarray, list[tuple[float, str]], str, list[np.ndarray]]:
        """Each band's position, the ticks, the title, and the rows that each curve joins."""
        if timeline := timeline_of([band.name for band in bands]):
            positions, rows = timeline.positions, list(timeline.curves.values())
            if len(rows) == 1:
                named = [(positions[row], timeline.dates[row]) for row in rows[0]]
                return positions, named, tr("Date"), rows
            named = [(positions[own].mean(), name) for name, own in timeline.curves.items()]
            first, last = (timeline.dates[row] for row in rows[0][[0, -1]])
            title = tr("Each band from {first} to {last}").format(first=first, last=last)
            return positions, named, title, rows
        wavelengths = np.array([band.wavelength or np.nan for band in bands])
        if len(bands) > _MAX_NAMED_BANDS and (np.diff(wavelengths) > -0.1).all():
            named = list(ticks(*_padded(wavelengths, 0.02)))
            return wavelengths, named, tr("Wavelength (µm)"), [np.argsort(wavelengths)]
        positions = np.arange(len(bands))
        named = list(zip(positions.tolist(), self._short_titles(bands, count)))
        return positions, named, tr("Band"), [positions]

    def _short_titles(self, bands: list[Band], count: int) -> list[str]:
        metrics = QFontMetricsF(small_font(self))
        room = max(0.8 * self.width() / count, metrics.horizontalAdvance("Band 000"))
        return [
            metrics.elidedText(band.title, Qt.TextElideMode.ElideMiddle, room) for band in bands
        ]


def _paint_indices(
    painter: QPainter,
    plot: Plot,
    places: np.ndarray,
    step: float,
    marks: list[tuple[QColor, np.ndarray]],
) -> None:
    """Side by side, on an axis at the right. Each mark has its means and deviations (2, places)."""
    painter.setPen(foreground(plot.view, 0.7))
    for value in (-1, 0, 1):
        y = plot.on_screen(np.array([0, value]))[1]
        label = QRectF(plot.area.right() + 2, y - 10, _INDEX_MARGIN + 4, 20)
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, str(value))
    painter.setPen(foreground(plot.view, 0.3))
    x = plot.on_screen(np.array([places[0] - step / 2, 0]))[0]
    painter.drawLine(QLineF(x, plot.area.top(), x, plot.area.bottom()))
    painter.setClipRect(plot.area)
    for shift, (colour, own) in zip(np.linspace(-0.4, 0.4, len(marks) + 2)[1:], marks):
        for x, (mean, spread) in zip(places + shift * step, own.T):
            bar = plot.on_screen(np.array([[x, mean - spread], [x, mean], [x, mean + spread]]))
            painter.setPen(QPen(colour, 1))
            painter.drawPolyline(polygon(bar))
            painter.setPen(QPen(colour, 5))
            painter.drawPoint(QPointF(*bar[1]))


def _padded(values: np.ndarray, share: float) -> tuple[float, float]:
    margin = share * np.ptp(values) or 0.5
    return values.min() - margin, values.max() + margin
