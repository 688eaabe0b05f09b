"""The classes, with their colours, pixel counts and visibility."""

from __future__ import annotations

from qgis.PyQt.QtCore import QLocale, QSignalBlocker, Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from ...algorithms.core.i18n import tr
from ..state.explorer import Explorer

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def flat_table(name: str, headings: list[str], text_columns: int) -> QTreeWidget:
    """The first `text_columns` share the width, and the others hold numbers."""
    table = QTreeWidget(objectName=name, rootIsDecorated=False, uniformRowHeights=True)
    table.setHeaderLabels(headings)
    table.header().setStretchLastSection(False)
    modes = QHeaderView.ResizeMode
    for column in range(len(headings)):
        is_text = column < text_columns
        table.header().setSectionResizeMode(
            column, modes.Stretch if is_text else modes.ResizeToContents
        )
    return table


class ClassList:
    def __init__(self, explorer: Explorer) -> None:
        self.widget = flat_table("SpectravoxClasses", [tr("Class"), tr("Pixels")], 1)
        self._explorer = explorer
        self._analysis: object = None
        self.widget.itemChanged.connect(self._hide_unticked)
        explorer.picture.watch(lambda _: self._fill())
        explorer.settings.watch(lambda _: self._tick())

    def _items(self) -> list[QTreeWidgetItem]:
        return [self.widget.topLevelItem(index) for index in range(self.widget.topLevelItemCount())]

    def _fill(self) -> None:
        analysis = self._explorer.analysis
        if analysis is self._analysis:
            return
        self._analysis = analysis
        self.widget.clear()
        for entry, histogram in analysis.space.histograms.items() if analysis else ():
            count = (
                "…" if analysis and analysis.is_first_look else QLocale().toString(histogram.total)
            )
            item = QTreeWidgetItem([entry.name, count])
            item.setData(0, Qt.ItemDataRole.DecorationRole, QColor(entry.colour))
            item.setTextAlignment(1, RIGHT)
            self.widget.addTopLevelItem(item)
        self._tick()

    def _tick(self) -> None:
        hidden = self._explorer.settings.value.hidden
        with QSignalBlocker(self.widget):
            for item in self._items():
                is_hidden = item.text(0) in hidden
                item.setCheckState(
                    0, Qt.CheckState.Unchecked if is_hidden else Qt.CheckState.Checked
                )

    def _hide_unticked(self) -> None:
        unticked = (item for item in self._items() if item.checkState(0) == Qt.CheckState.Unchecked)
        self._explorer.change(hidden=tuple(item.text(0) for item in unticked))
