"""Small things that the 3D view and the flat plots paint alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPalette,
    QPen,
    QPolygonF,
)
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.core.classes.colours import SELECTION_COLOUR
from .contents import LegendEntry

_LEGEND_LINES = 4


def foreground(view: QWidget, strength: float = 1) -> QColor:
    return faded("#e8eaed" if _is_dark(view) else "#14181c", strength)


def background(view: QWidget) -> QColor:
    return QColor("#202226" if _is_dark(view) else "#ffffff")


def _is_dark(view: QWidget) -> bool:
    """Going by the window, because QGIS's themes leave a plain widget's palette all black."""
    return bool(view.window().palette().color(QPalette.ColorRole.Window).lightness() < 128)


def blend(view: QWidget, strength: float) -> QColor:
    """Between background and foreground. It is opaque, and so quick to paint."""
    light, dark = np.array(background(view).getRgbF()), np.array(foreground(view).getRgbF())
    return QColor.fromRgbF(*(light + strength * (dark - light)))


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def small_font(view: QWidget) -> QFont:
    font = QFont(view.font())
    font.setPointSizeF(font.pointSizeF() * 0.85)
    return font


def polygon(points: np.ndarray) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points.tolist()])


def rgba_image(rgba: np.ndarray) -> QImage:
    """From (height, width, 4) bytes."""
    height, width, _ = rgba.shape
    return QImage(rgba.tobytes(), width, height, 4 * width, QImage.Format.Format_RGBA8888).copy()


def tint(opacity: np.ndarray, colour: QColor | str) -> QImage:
    """One colour, at the `opacity` (height, width) of each pixel."""
    rgba = np.empty((*opacity.shape, 4), np.uint8)
    rgba[...] = QColor(colour).getRgb()
    rgba[..., 3] = 255 * opacity
    return rgba_image(rgba)


def paint_cursor(painter: QPainter, view: QWidget, position: np.ndarray) -> None:
    """The pixel under the mouse on the map."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((background(view), 4.5), (foreground(view), 2)):
        painter.setPen(QPen(colour, width))
        painter.drawEllipse(QPointF(*position), 6, 6)
        painter.drawEllipse(QPointF(*position), 0.5, 0.5)


def paint_mean(painter: QPainter, view: QWidget, position: np.ndarray, colour: str) -> None:
    painter.setPen(QPen(foreground(view), 1.2))
    painter.setBrush(QColor(colour))
    painter.drawConvexPolygon(polygon(position + 6 * np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])))


def paint_lasso(painter: QPainter, path: Sequence[tuple[float, float]]) -> None:
    if len(path) > 1:
        painter.setPen(QPen(QColor(SELECTION_COLOUR), 1.5))
        painter.setBrush(faded(SELECTION_COLOUR, 0.12))
        painter.drawPolygon(polygon(np.array(path)), Qt.FillRule.WindingFill)


class Tag(NamedTuple):
    """A short label on a plate."""

    area: QRectF
    text: str
    colour: str  # of its edge
    choose: Callable[[], None]  # on a click
    target: QPointF | None = None  # to which a line leads


def paint_tag(painter: QPainter, view: QWidget, tag: Tag) -> None:
    area, text, colour, _, target = tag
    if target is not None:
        painter.setPen(QPen(foreground(view, 0.6), 1))
        painter.drawLine(area.center(), target)
    painter.setFont(small_font(view))
    painter.setPen(QPen(QColor(colour), 1.5))
    painter.setBrush(background(view))
    painter.drawRoundedRect(area, 4, 4)
    painter.setPen(foreground(view))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)


def tag_area(view: QWidget, text: str, position: np.ndarray) -> QRectF:
    """Around the `position`, but inside the view."""
    metrics = QFontMetricsF(small_font(view))
    width, height = metrics.horizontalAdvance(text) + 10, metrics.height() + 3
    left = max(min(position[0] - width / 2, view.width() - width - 2), 2)
    return QRectF(
        left, max(min(position[1] - height / 2, view.height() - height - 2), 2), width, height
    )


def paint_legend(
    painter: QPainter,
    view: QWidget,
    area: QRectF,
    entries: Sequence[LegendEntry],
    in_column: bool,
) -> None:
    """From the top left of `area`: one under another if they all fit so, or else flowing."""
    plain, bold = small_font(view), small_font(view)
    bold.setBold(True)
    height = QFontMetricsF(plain).height() + 2
    lines = int(area.height() / height) if in_column else _LEGEND_LINES
    is_listed, x, line = in_column and len(entries) <= lines, area.left(), 0
    for name, colour, strength, is_current in entries:
        painter.setFont(plain if colour else bold)
        metrics, swatch = QFontMetricsF(painter.font()), 0.85 * height if colour else 0
        text = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, area.width() - 2 * height)
        width = swatch + metrics.horizontalAdvance(text)
        if x > area.left() and (is_listed or x + width > area.right()):
            if line + 1 >= lines:
                painter.drawText(QPointF(x, area.top() + line * height + metrics.ascent()), "…")
                break
            x, line = area.left(), line + 1
        top = area.top() + line * height
        if is_current:
            painter.setPen(QPen(foreground(view, 0.8), 1))
            painter.setBrush(faded(colour, 0.25))
            painter.drawRoundedRect(QRectF(x - 3, top, width + 6, height - 1), 3, 3)
        if colour:
            painter.setPen(QPen(foreground(view, 0.3 * strength), 1))
            painter.setBrush(faded(colour, strength**2))
            painter.drawRect(QRectF(x, top + 0.2 * height, 0.55 * height, 0.55 * height))
        painter.setPen(foreground(view, 0.9 * strength))
        painter.drawText(QPointF(x + swatch, top + 0.5 + metrics.ascent()), text)
        x += width + 0.65 * height
