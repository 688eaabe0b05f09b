"""The classes, with their colours, pixel counts and visibility."""

from __future__ import annotations

from qgis.PyQt.QtCore import QLocale, QSignalBlocker, Qt
from qgis.PyQt.QtWidgets import QTreeWidgetItem

from ...algorithms.common.i18n import tr
from ..state.instrument import Instrument
from .tables import RIGHT, flat_table, swatch


class ClassList:
    def __init__(self, instrument: Instrument) -> None:
        self.widget = flat_table("SpectravoxClasses", [tr("Class"), tr("Pixels")], 1)
        self._explorer, self._editor = instrument.explorer, instrument.editor
        self._rows: object = None
        self.widget.itemChanged.connect(self._hide_unticked)
        self.widget.currentItemChanged.connect(self._make_current)
        self._editor.classes.watch(lambda _: self._fill())
        self._editor.current.watch(lambda _: self._tick())
        self._explorer.settings.watch(lambda _: self._tick())

    def _items(self) -> list[QTreeWidgetItem]:
        return [self.widget.topLevelItem(index) for index in range(self.widget.topLevelItemCount())]

    def _fill(self) -> None:
        analysis = self._explorer.analysis
        totals = {c.name: h.total for c, h in analysis.space.histograms.items()} if analysis else {}
        is_counted = not (analysis and analysis.is_first_look)
        rows = [
            (
                entry.name,
                QLocale().toString(totals.get(entry.name, 0)) if is_counted else "…",
                entry.colour,
            )
            for entry in self._editor.classes.value
        ]
        if rows == self._rows:
            return
        self._rows = rows
        with QSignalBlocker(self.widget):
            self.widget.clear()
            for name, count, colour in rows:
                item = QTreeWidgetItem([name, count])
                item.setIcon(0, swatch(colour))
                item.setTextAlignment(1, RIGHT)
                self.widget.addTopLevelItem(item)
        self._tick()

    def _tick(self) -> None:
        hidden = self._explorer.settings.value.hidden
        with QSignalBlocker(self.widget):
            for item in self._items():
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
        unticked = (item for item in self._items() if item.checkState(0) == Qt.CheckState.Unchecked)
        self._explorer.change(hidden=tuple(item.text(0) for item in unticked))
