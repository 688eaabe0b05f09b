"""The classes, with their colours, pixel counts, accuracies and visibility."""

from __future__ import annotations

from qgis.PyQt.QtCore import QLocale, QSignalBlocker, Qt
from qgis.PyQt.QtWidgets import QTreeWidgetItem

from ...algorithms.common.i18n import tr
from ..scene.contents import percent
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from .tables import flat_table, refill, rows_of, table_row


class ClassList:
    def __init__(self, state: PanelState) -> None:
        self.widget = flat_table(
            "SpectravoxClasses", [tr("Class"), tr("Pixels"), tr("Held out")], 1
        )
        hint = tr("The share of its pixels that are mapped right when their ROI is left out")
        self.widget.headerItem().setToolTip(2, hint)
        self._state, self._editor = state, state.editor
        self._rows: object = None
        self.widget.itemChanged.connect(self._hide_unticked)
        self.widget.currentItemChanged.connect(self._make_current)
        watch_all(self._fill, self._editor.classes, state.shapes, state.learning.tested)
        watch_all(self._tick, self._editor.current, state.settings)

    def _fill(self) -> None:
        analysis, tested = self._state.analysis, self._state.learning.tested.value
        totals = {c.name: total for c, total in analysis.totals.items()} if analysis else {}
        is_counted = not (analysis and analysis.is_thinned)
        accuracies = {k: percent(v, 0) for k, v in tested.accuracies.items()} if tested else {}
        rows = [
            (
                c.name,
                c.colour,
                QLocale().toString(totals.get(c.name, 0)) if is_counted else "…",
                accuracies.get(c.name, tr("needs 2 ROIs") if tested else ""),
            )
            for c in self._editor.classes.value
        ]
        if rows == self._rows:
            return
        self._rows = rows
        refill(self.widget, [table_row([row[:2]], row[2:]) for row in rows])
        self._tick()

    def _tick(self) -> None:
        hidden = self._state.settings.value.hidden
        with QSignalBlocker(self.widget):
            for item in rows_of(self.widget):
                if item.text(0) == self._editor.current.value:
                    self.widget.setCurrentItem(item)
                is_hidden = item.text(0) in hidden
                item.setCheckState(
                    0, Qt.CheckState.Unchecked if is_hidden else Qt.CheckState.Checked
                )

    def _make_current(self, item: QTreeWidgetItem | None, _: object) -> None:
        if item is not None:
            self._editor.current.set(item.text(0))

    def _hide_unticked(self) -> None:
        unticked = (i for i in rows_of(self.widget) if i.checkState(0) == Qt.CheckState.Unchecked)
        self._state.change(hidden=tuple(item.text(0) for item in unticked))
