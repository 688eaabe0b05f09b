"""Each class's mean and spread across the bands, and the pixel under the cursor."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.bands import Band
from ..scene import contents
from ..scene.painting import background, faded, foreground, polygon, small_font
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from ..state.space.shapes import MAX_SHAPES, Shapes
from .plot import Plot

_MAX_NAMED_BANDS = 16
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
        analysis, bands = shapes.analysis, shapes.analysis.space.bands
        shown = list(contents.strengths(shapes, self._state.settings.value).items())[:MAX_SHAPES]
        wavelengths = np.array([band.wavelength or np.nan for band in bands])
        by_wavelength = len(bands) > _MAX_NAMED_BANDS and (np.diff(wavelengths) > -0.1).all()
        positions = wavelengths if by_wavelength else np.arange(len(bands))
        named = None if by_wavelength else list(zip(positions.tolist(), self._short_titles(bands)))

        curves = [analysis.signatures[entry] for entry, _ in shown]
        reach = [mean + side * spread for mean, spread in curves for side in (-1, 1)]
        values = np.array(
            reach or np.quantile(analysis.space.scene_pixels[:, ::16], [0.02, 0.98], axis=1)
        )
        extent = np.array(
            [_padded(positions, 0.02 if by_wavelength else 0.08), _padded(values, 0.06)]
        )
        plot = Plot.fitted(self, QRectF(self.rect()), extent)
        units = {band.unit for band in bands}
        titles = (
            tr("Wavelength (µm)") if by_wavelength else tr("Band"),
            (len(units) == 1 and units.pop()) or tr("Value"),
        )
        plot.paint_axes(painter, titles, named)

        def line(heights: np.ndarray) -> np.ndarray:
            return plot.on_screen(np.column_stack([positions, heights])[np.argsort(positions)])

        painter.setClipRect(plot.area)
        painter.setPen(Qt.PenStyle.NoPen)
        strong = [
            (entry, curve) for (entry, strength), curve in zip(shown, curves) if strength == 1
        ]
        for entry, (mean, spread) in strong:
            painter.setBrush(faded(entry.colour, 0.16 * min(1, _MAX_SHADED / len(strong))))
            painter.drawPolygon(
                polygon(np.vstack([line(mean + spread), line(mean - spread)[::-1]]))
            )
        width = 1 if len(bands) > _MAX_NAMED_BANDS else 2  # wide lines of many corners are slow
        for (entry, strength), (mean, _) in zip(shown, curves):
            painter.setPen(QPen(faded(entry.colour, strength), width))
            painter.drawPolyline(polygon(line(mean)))
        if (pixel := self._state.highlights.cursor.value) is not None:
            painter.setPen(QPen(foreground(self), 2, Qt.PenStyle.DashLine))
            painter.drawPolyline(polygon(line(pixel)))

    def _short_titles(self, bands: list[Band]) -> list[str]:
        metrics = QFontMetricsF(small_font(self))
        room = max(0.8 * self.width() / len(bands), metrics.horizontalAdvance("Band 000"))
        return [
            metrics.elidedText(band.title, Qt.TextElideMode.ElideMiddle, room) for band in bands
        ]


def _padded(values: np.ndarray, share: float) -> tuple[float, float]:
    margin = share * np.ptp(values) or 0.5
    return values.min() - margin, values.max() + margin
