"""The line that says what is going on, or what to do next."""

from __future__ import annotations

from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QProgressBar, QPushButton, QToolButton, QWidget

from ...algorithms.common.i18n import tr
from ..state.panel_state import PanelState
from ..state.rois.exports import Export
from ..state.signals import watch_all
from .controls import column, plain_label, row
from .new_class import ask_for_class
from .stack_dialog import stack_bands


class Status(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__()
        self._state, export = state, state.exports.runner
        self._label = plain_label(objectName="SpectravoxStatus")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedHeight(4)
        policy = self._bar.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._bar.setSizePolicy(policy)
        export_bar, self._export_label = QProgressBar(), plain_label()
        cancel = QToolButton(text=tr("Cancel"), objectName="cancel_export")
        cancel.clicked.connect(export.cancel)
        exporting = row(self._export_label, export_bar, cancel, stretch=0)
        self._first_step = QPushButton(objectName="first_step")
        self._first_step.clicked.connect(self._take_first_step)
        self._line = row(self._label, self._first_step, stretch=0)
        column(self, self._line, exporting, self._bar, stretch=0, spacing=0)

        def show_progress() -> None:
            self._bar.setValue(round(10 + 90 * state.tasks.fraction_done))
            self._bar.show()
            export_bar.setValue(round(100 * export.fraction_done))

        # Quick work ends before the first tick, so the bar does not flicker with every edit.
        self._ticker = QTimer(self, interval=200, timeout=show_progress)
        watch_all(
            self._say,
            state.message,
            state.learning.problem,
            state.suggestions.current,
            state.editor.classes,
            state.editor.current,
        )
        state.tasks.busy.watch(self._show_busy)
        export.busy.watch(exporting.setVisible)
        state.exports.queue.watch(self._name_exports)

    def _name_exports(self, queue: tuple[Export, ...]) -> None:
        if queue:
            first, *waiting = queue
            text = tr("Saving {name}, then {count} more") if waiting else tr("Saving {name}")
            self._export_label.setText(text.format(name=first.name, count=len(waiting)))

    def _say(self) -> None:
        state, button = self._state, ""
        message = state.message.value or state.learning.problem.value
        subject, listed = state.subject.value, len(state.editor.classes.value)
        painted = len(subject.labels.classes) if subject and subject.labels else 0
        if state.layers.raster is None:
            button = tr("Stack band files…")
        elif state.suggestions.current.value and not message:
            message = tr("Paint what you see in the ring, in its true class. If unsure, go on.")
        elif subject and painted < 2 and not message:
            if painted < listed:
                message = tr("Paint a few strokes of “{name}” on the map, in different places.")
                message = message.format(name=state.editor.current.value)
            else:
                button = tr("Add a class…")
                message = (
                    tr("Add a second class, and the map starts to follow your strokes.")
                    if painted
                    else tr("Add your first class, then paint examples of it on the map.")
                )
        self._label.setText(message)
        self._first_step.setText(button)
        self._first_step.setVisible(bool(button))
        self._line.setVisible(bool(message))

    def _take_first_step(self) -> None:
        (stack_bands if self._state.layers.raster is None else ask_for_class)(self, self._state)

    def _show_busy(self, busy: bool) -> None:
        if busy:
            self._ticker.start()
        else:
            self._ticker.stop()
            self._bar.hide()
