"""The dock's parts around the labelling itself: the sample, what stops it, and the report."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from html import escape

from qgis.core import QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QComboBox, QLabel, QPushButton, QSizePolicy, QWidget

from ...algorithms.bridge.resources import icon
from ...algorithms.common.i18n import tr
from ..panel.controls import ask_path, column, narrow, plain_label, row
from ..state.signals import watch_all
from .saving import Obstacle, commit_edits, move_to_file
from .state import LabellingState


def sample_choice(state: LabellingState) -> QWidget:
    """Only in sight if there are several."""
    box = _layer_box("SpectravoxLabelLayer", state.choose_sample)
    line = row(QLabel(tr("Sample")), box, stretch=1)
    line.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show() -> None:
        layer = state.sample.value
        _list_layers(box, state.samples.value, "" if layer is None else layer.id())
        line.setHidden(len(state.samples.value) < 2)

    watch_all(show, state.samples, state.sample)
    return line


class ObstacleSection(QWidget):
    def __init__(self, state: LabellingState) -> None:
        super().__init__()
        self._state = state
        self._message = plain_label(objectName="SpectravoxLabelObstacle")
        self._button = QPushButton(objectName="remedy", clicked=self._mend)
        self._remedies: dict[str, tuple[str, Callable[[QgsVectorLayer], object]]] = {
            "save_as": (tr("Save it to a file…"), self._save_as),
            "commit": (tr("Save the edits and stop editing"), commit_edits),
            "unfilter": (tr("Remove the filter"), lambda layer: layer.setSubsetString("")),
            "retry": (tr("Try again"), lambda layer: layer.reload()),
        }
        column(self, self._message, self._button, stretch=0, spacing=6)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        state.obstacle.watch(self._show)

    def _show(self, obstacle: Obstacle | None) -> None:
        self.setHidden(obstacle is None)
        message, remedy = obstacle or Obstacle("")
        self._message.setText(message)
        self._button.setVisible(bool(remedy))
        if remedy:
            self._button.setText(self._remedies[remedy][0])

    def _mend(self) -> None:
        if obstacle := self._state.obstacle.value:
            self._state.mend(self._remedies[obstacle.remedy][1])

    def _save_as(self, layer: QgsVectorLayer) -> None:
        title, kinds = tr("Save the sample"), tr("GeoPackages (*.gpkg)")
        if path := ask_path(self, title, kinds, "gpkg", replaces=False, name=tr("sample")):
            move_to_file(layer, path)


class AssessmentSection(QWidget):
    def __init__(self, state: LabellingState) -> None:
        super().__init__()
        self._state = state
        self._maps = _layer_box("SpectravoxLabelMap", state.choose_map)
        self._maps.setPlaceholderText(tr("Which one was sampled?"))
        self._choice = row(QLabel(tr("Map")), self._maps, stretch=1)
        self._note = plain_label(objectName="SpectravoxLabelNote")
        self._button = QPushButton(icon("assessment"), "", objectName="assess")
        self._button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._button.clicked.connect(state.assess)
        column(self, self._choice, self._button, self._note, stretch=2, spacing=4)
        watch_all(self._list_maps, state.maps, state.land)
        task = state.assessment
        watch_all(self._show, state.course, state.maps, state.land, task.busy, task.failure)

    def _list_maps(self) -> None:
        maps, land = self._state.maps.value, self._state.land.value
        names = {each.layer_id: each.name for each in maps}
        _list_layers(self._maps, names, land.layer_id if land else "")
        self._choice.setVisible(bool(maps))

    def _show(self) -> None:
        state, task = self._state, self._state.assessment
        left, count = state.course.value.left, len(state.course.value.points)
        text = tr("Assess accuracy ({count} left to label)") if left else tr("Assess accuracy")
        self._button.setText(tr("Assessing…") if task.busy.value else text.format(count=left))
        self._button.setEnabled(bool(state.land.value) and left < count and not task.busy.value)
        absent = tr("Add the sample's map to the project, for its exact pixels and its accuracy.")
        if state.maps.value:
            absent = tr("Choose the map from which the sample was drawn.")
        self._note.setText(task.failure.value if state.land.value else absent)
        self._note.setVisible(bool(self._note.text()))


def show_report(iface: QgisInterface, path: str) -> None:
    message = tr("The report is in {path}.").format(path=path)
    iface.messageBar().pushSuccess("Spectravox", escape(message))
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))


def _layer_box(name: str, choose: Callable[[str], None]) -> QComboBox:
    """A click does not give it the focus, with which it would take the class keys for a search."""
    box = narrow(QComboBox(objectName=name, focusPolicy=Qt.FocusPolicy.TabFocus))
    box.activated.connect(lambda index: choose(box.itemData(index)))
    return box


def _list_layers(box: QComboBox, names: Mapping[str, str], current: str) -> None:
    box.clear()
    for layer_id, name in names.items():
        box.addItem(name, layer_id)
    box.setCurrentIndex(box.findData(current))
