"""Small widgets and layouts. Most are tied to one of the settings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from qgis.core import QgsApplication, QgsProject
from qgis.PyQt.QtCore import QSignalBlocker, Qt
from qgis.PyQt.QtWidgets import (
    QAction,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QMenu,
    QSlider,
    QToolBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...algorithms.bridge.resources import icon as own_icon
from ..state.panel_state import PanelState
from ..state.settings import Settings

Box = TypeVar("Box", bound=QComboBox)


def plain_label(**properties: Any) -> QLabel:
    """Messages quote layer and class names, which must never be taken for markup."""
    return QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True, **properties)


def ask_path(
    parent: QWidget, title: str, kinds: str, ending: str = "", replaces: bool = True, name: str = ""
) -> str:
    """A file to save with this `ending`, or with none, a file to open. Empty if cancelled."""
    dialog = QFileDialog(parent, title, QgsProject.instance().homePath(), kinds)
    if ending:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(ending)  # before the dialog asks about overwriting
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replaces)
        if name:
            dialog.selectFile(f"{name}.{ending}")
    path = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return str(path)


def narrow(box: Box) -> Box:
    """Keep a long entry from widening the whole dock."""
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(5)
    return box


def row(*widgets: QWidget, stretch: int | None = None, spacing: int = 4) -> QWidget:
    """Side by side. The one at index `stretch` takes the spare room; otherwise all share it."""
    holder = column(QWidget(), *widgets, stretch=stretch, spacing=spacing)
    holder.layout().setDirection(QBoxLayout.Direction.LeftToRight)
    return holder


def column(holder: QWidget, *widgets: QWidget, stretch: int | None, spacing: int = 2) -> QWidget:
    """Stacked in `holder`. The one at index `stretch` takes the spare room."""
    layout = QVBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, int(stretch in (None, index)))
    return holder


def add_tool(bar: QToolBar, name: str, icon: str, text: str, run: Callable[[], None]) -> QAction:
    """`icon` is the file of one of QGIS's, the name of one of ours, or empty."""
    action = QAction(text, bar, objectName=name)
    if icon:
        action.setIcon(
            QgsApplication.getThemeIcon(icon) if icon.endswith(".svg") else own_icon(icon)
        )
    action.triggered.connect(lambda: run())
    bar.addAction(action)
    return action


def menu_button(name: str, icon: str, hint: str) -> QToolButton:
    button = QToolButton(objectName=name, toolTip=hint, autoRaise=True)
    button.setIcon(QgsApplication.getThemeIcon(icon))
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setMenu(QMenu(button))
    return button


def check_box(state: PanelState, setting: str, text: str, hint: str = "") -> QCheckBox:
    box = QCheckBox(text, objectName=setting, toolTip=hint)
    box.clicked.connect(lambda checked: state.change(**{setting: checked}))
    state.settings.watch(lambda settings: box.setChecked(getattr(settings, setting)))
    return box


def combo_box(
    state: PanelState, setting: str, titles: Mapping[Any, str], hint: str = ""
) -> QComboBox:
    box = narrow(QComboBox(objectName=setting, toolTip=hint))
    values = list(titles)
    box.addItems(titles.values())

    def show(settings: Settings) -> None:
        value = getattr(settings, setting)
        with QSignalBlocker(box):
            box.setCurrentIndex(values.index(value) if value in values else -1)

    state.settings.watch(show)
    box.currentIndexChanged.connect(lambda index: state.change(**{setting: values[index]}))
    return box


def percent_slider(
    state: PanelState, setting: str, lowest: int, highest: int, hint: str = ""
) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal, objectName=setting, toolTip=hint)
    slider.setRange(lowest, highest)

    def show(settings: Settings) -> None:
        with QSignalBlocker(slider):
            slider.setValue(round(100 * getattr(settings, setting)))

    state.settings.watch(show)
    slider.valueChanged.connect(lambda percent: state.change(**{setting: percent / 100}))
    return slider
