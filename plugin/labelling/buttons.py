"""Buttons that show their key, and the list of them for the classes."""

from __future__ import annotations

import html
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, repeat

from qgis.PyQt.QtCore import QRectF, QSize, Qt
from qgis.PyQt.QtGui import QColor, QIcon, QMouseEvent, QPainter, QPixmap, QResizeEvent
from qgis.PyQt.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from .state import LabellingState

_MOST_IN_ONE_COLUMN = 12
_KEY_COLOUR = "#e4e4e4"


class KeyButton(QPushButton):
    """Its icon is its key, on a swatch. A long title is cut short, and never widens the dock."""

    def __init__(
        self, name: str, key: str, title: str, act: Callable[[], None], colour: str = _KEY_COLOUR
    ) -> None:
        super().__init__(objectName=name, accessibleName=title)
        self.key, self.title = key, title
        side = self.fontMetrics().height() + 2
        self.setIconSize(QSize(side, side))
        self.setIcon(self._swatch(QColor(colour), side))
        self.setToolTip(f"<p>{html.escape(title)}</p>")
        self.setStyleSheet(
            "QPushButton {text-align: left; padding: 1px 5px}"
            "QPushButton:checked {background: #ffd800; color: black; border: 1px solid #806c00}"
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: act())

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        room = self.width() - self.iconSize().width() - 16
        title = self.fontMetrics().elidedText(self.title, Qt.TextElideMode.ElideMiddle, room)
        self.setText(title.replace("&", "&&"))

    def _swatch(self, colour: QColor, side: int) -> QIcon:
        ratio = self.devicePixelRatioF()
        picture = QPixmap(QSize(side, side) * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        painter, area, font = QPainter(picture), QRectF(0.5, 0.5, side - 1, side - 1), self.font()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor("#707070"))
        painter.setBrush(colour)
        painter.drawRoundedRect(area, 3, 3)
        font.setBold(True)
        painter.setFont(font)
        is_pale = 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.5
        painter.setPen(QColor("black" if is_pale else "white"))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.key)
        painter.end()
        return QIcon(picture)


class LabelButton(KeyButton):
    """It is lit while the point in view has its label."""

    def show_given(self, is_given: bool) -> None:
        self.setCheckable(True)
        self.setChecked(is_given)

    def nextCheckState(self) -> None:
        """A click does not light it: only a saved label does."""

    def mouseDoubleClickEvent(self, event: QMouseEvent | None) -> None:
        """Its second click would label a point that nobody has seen."""


class ClassButtons(QScrollArea):
    def __init__(self, state: LabellingState, keys: Sequence[str]) -> None:
        super().__init__(objectName="SpectravoxLabelClasses", widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._buttons: list[LabelButton] = []
        self._state, self._keys = state, keys
        self._shown: list[tuple[str, str]] = []
        state.classes.watch(self._fill)

    def show_given(self, name: str) -> None:
        for button in self._buttons:
            button.show_given(button.title == name)
            if button.isChecked():
                self.ensureWidgetVisible(button)

    def _fill(self, classes: dict[str, str]) -> None:
        if list(classes.items()) == self._shown:
            return
        self._shown, keys = list(classes.items()), chain(self._keys, repeat(""))
        self._buttons = [
            LabelButton(f"class_{number}", key, name, partial(self._state.label, name), colour)
            for number, (key, (name, colour)) in enumerate(zip(keys, self._shown), start=1)
        ]
        holder, count = QWidget(), len(self._buttons)
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4 if count <= _MOST_IN_ONE_COLUMN else 0)
        rows = count if count <= _MOST_IN_ONE_COLUMN else (count + 1) // 2
        for index, button in enumerate(self._buttons):
            grid.addWidget(button, index % rows, index // rows)
        grid.setRowStretch(rows, 1)
        self.setWidget(holder)
