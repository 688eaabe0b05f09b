"""Lays out the dock's widgets around its state."""

from __future__ import annotations

from functools import partial

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtWidgets import (
    QInputDialog,
    QLabel,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from ...algorithms.common.i18n import tr
from ...algorithms.core.assessment.records import CANNOT_TELL
from ..panel.controls import column, plain_label, row
from ..state.signals import watch_all
from .buttons import ClassButtons, KeyButton, LabelButton
from .keys import Keys, class_keys
from .pixel_view import PixelView
from .sections import AssessmentSection, ObstacleSection, sample_choice, show_report
from .state import LabellingState


class LabellingForm(QWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.state = state = LabellingState(QgsProject.instance(), partial(show_report, iface))
        self._canvas = iface.mapCanvas()
        self.view = PixelView(state, self._canvas)
        self._position = _one_line("SpectravoxLabelPosition")
        self._position.setStyleSheet("font-weight: bold")
        self._progress = QProgressBar(objectName="SpectravoxLabelProgress")
        self._progress.setFormat(tr("%v of %m labelled"))
        self._classes = ClassButtons(state, class_keys(iface.mainWindow()))
        self._cannot_tell = LabelButton(
            "cannot_tell", CANNOT_TELL, tr("Cannot tell"), partial(state.label, CANNOT_TELL)
        )
        add = QPushButton(tr("Add a class…"), objectName="add_class", clicked=self._ask_for_class)
        add.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._work = column(
            QWidget(),
            self._progress,
            self._position,
            self._classes,
            row(self._cannot_tell, add),
            *self._moves(),
            AssessmentSection(state),
            stretch=2,
            spacing=4,
        )
        column(self, sample_choice(state), ObstacleSection(state), self._work, stretch=2, spacing=6)
        self.layout().addStretch()
        self.layout().setContentsMargins(6, 4, 6, 6)
        self._keys = Keys(self._button_for)
        for widget in (self, self._canvas):
            widget.installEventFilter(self._keys)
        watch_all(self._show_point, state.course, state.obstacle)
        state.obstacle.watch(self._keep_focus)

    def sizeHint(self) -> QSize:
        return QSize(300, 600)

    def shut_down(self) -> None:
        self._canvas.removeEventFilter(self._keys)
        self.state.close()
        self.view.close()

    def _moves(self) -> list[QWidget]:
        state = self.state
        back = KeyButton("back", "<", tr("Back"), state.back)
        forward = KeyButton("forward", ">", tr("Forward"), state.forward)
        for button in (back, forward):
            button.setAutoRepeat(True)
        wider = KeyButton("zoom_out", "-", tr("Zoom out"), partial(self.view.zoom, 2))
        closer = KeyButton("zoom_in", "+", tr("Zoom in"), partial(self.view.zoom, 0.5))
        image = KeyButton("next_image", "*", tr("Next image"), state.hidden.next_image)
        name = _one_line("SpectravoxLabelImage")
        state.hidden.images.watch(lambda names: name.setText(next(iter(names), "")))
        note = plain_label()
        state.hidden.images.watch(lambda names: note.setText(_about_images(names)))
        return [row(back, forward), row(wider, closer), row(image, name), note]

    def _button_for(self, key: str) -> KeyButton | None:
        if self._work.visibleRegion().isEmpty():  # closed, stopped, or behind another dock's tab
            return None
        return next((each for each in self.findChildren(KeyButton) if each.key == key), None)

    def _keep_focus(self, _: object) -> None:
        """Or Qt would pass it from a button that has just been hidden to another dock."""
        if self.isVisible() and self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()

    def _show_point(self) -> None:
        course, given = self.state.course.value, self.state.given
        count = len(course.points)
        self._work.setVisible(self.state.obstacle.value is None)
        self._progress.setMaximum(max(count, 1))
        self._progress.setValue(count - course.left)
        if course.point is None:
            text = tr("All points are labelled.")
        elif given:
            text = tr("Point {number}: you gave “{name}”")
        else:
            text = tr("Point {number}: what is in the outline?")
        name = tr("Cannot tell") if given == CANNOT_TELL else given
        self._position.setText(text.format(number=course.index + 1, name=name))
        self._cannot_tell.show_given(given == CANNOT_TELL)
        self._classes.show_given(given)
        for widget in (self._classes, self._cannot_tell):
            widget.setEnabled(course.point is not None)

    def _ask_for_class(self) -> None:
        name, accepted = QInputDialog.getText(self, tr("Add a class"), tr("Name, such as water:"))
        if accepted:
            self.state.add_class(name)
        self.setFocus()


def _one_line(name: str) -> QLabel:
    """However long its text, the buttons stay where they are under the mouse."""
    label = plain_label(objectName=name)
    label.setWordWrap(False)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return label


def _about_images(names: list[str]) -> str:
    if names:
        return tr("Only images show while this is open.")
    return tr("No image is in view: tick one in the Layers panel.")
