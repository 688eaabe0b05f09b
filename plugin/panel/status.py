"""The line that says what is going on, or what to do next."""

from __future__ import annotations

from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QProgressBar, QToolButton, QWidget

from ...algorithms.common.i18n import tr
from ..state.panel_state import PanelState
from ..state.rois.exports import Export
from .controls import column, plain_label, row


class Status(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__()
        export = state.exports.runner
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
        column(self, self._label, exporting, self._bar, stretch=0)

        def show_progress() -> None:
            self._bar.setValue(round(10 + 90 * state.tasks.fraction_done))
            self._bar.show()
            export_bar.setValue(round(100 * export.fraction_done))

        # Quick work ends before the first tick, so the bar does not flicker with every edit.
        self._ticker = QTimer(self, interval=200, timeout=show_progress)
        state.message.watch(self._say)
        state.tasks.busy.watch(self._show_busy)
        export.busy.watch(exporting.setVisible)
        state.exports.queue.watch(self._name_exports)

    def _name_exports(self, queue: tuple[Export, ...]) -> None:
        if queue:
            first, *waiting = queue
            text = tr("Saving {name}, then {count} more") if waiting else tr("Saving {name}")
            self._export_label.setText(text.format(name=first.name, count=len(waiting)))

    def _say(self, message: str) -> None:
        self._label.setText(message)
        self._label.setVisible(bool(message))

    def _show_busy(self, busy: bool) -> None:
        if busy:
            self._ticker.start()
        else:
            self._ticker.stop()
            self._bar.hide()
