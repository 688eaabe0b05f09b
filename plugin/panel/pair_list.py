"""Class pairs, the worst first. Choosing one shows where they overlap."""

from __future__ import annotations

import html

from qgis.PyQt.QtCore import QLocale, QSignalBlocker, Qt
from qgis.PyQt.QtWidgets import QLabel, QToolButton, QTreeWidgetItem, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.classes.colours import PAIR_COLOURS
from ...algorithms.core.featurespace.overlap import ClassPair
from ..state.panel_state import PanelState
from ..state.space.shapes import Shapes
from .controls import check_box, column, row
from .tables import flat_table, percent, table_row

_PAIRS_LISTED = 300


class PairList(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__()
        self._state = state
        self._pairs: list[ClassPair] = []
        headings = {
            tr("Class"): "",
            tr("Other class"): "",
            tr("Overlap"): tr("The share that the two have in common, on the three axes"),
            tr("JM"): tr("Jeffries-Matusita distance on all bands: 0 is the same, 2 is apart"),
            tr("TD"): tr("Transformed divergence on all bands: 0 is the same, 2 is apart"),
        }
        self._table = flat_table("SpectravoxPairs", list(headings), 2)
        for number, hint in enumerate(headings.values()):
            self._table.headerItem().setToolTip(number, hint)
        self._table.itemSelectionChanged.connect(self._choose)
        self._summary = QLabel(objectName="SpectravoxPairSummary", wordWrap=True)
        self._summary.setTextFormat(Qt.TextFormat.RichText)
        hint = tr("Also highlight, in yellow, every other pixel that lies inside both classes")
        self._whole_scene = check_box(state, "pair_in_whole_scene", tr("Whole scene"), hint)
        self._clear = QToolButton(text=tr("Clear"), objectName="clear_pair")
        self._clear.clicked.connect(lambda: state.change(pair=()))
        footer = row(self._summary, self._whole_scene, self._clear, stretch=0)
        column(self, self._table, footer, stretch=0)
        state.shapes.watch(self._show)

    def _choose(self) -> None:
        rows = [self._table.indexOfTopLevelItem(item) for item in self._table.selectedItems()]
        self._state.change(pair=self._pairs[rows[0]].names if rows else ())

    def _show(self, shapes: Shapes | None) -> None:
        pairs = shapes.analysis.pairs[:_PAIRS_LISTED] if shapes else []
        shared = shapes.intersection if shapes else None
        with QSignalBlocker(self._table):
            if pairs != self._pairs:
                self._pairs = pairs
                self._table.clear()
                self._table.addTopLevelItems([_item(pair) for pair in pairs])
            if shared and shared.pair in pairs:
                self._table.setCurrentItem(self._table.topLevelItem(pairs.index(shared.pair)))
            else:
                self._table.clearSelection()
        self._whole_scene.setVisible(shared is not None)
        self._clear.setVisible(shared is not None)
        self._summary.setText(_summary(shapes))


def _item(pair: ClassPair) -> QTreeWidgetItem:
    numbers = percent(pair.overlap, 1), *(QLocale().toString(d, "f", 2) for d in (pair.jm, pair.td))
    return table_row([(c.name, c.colour) for c in (pair.first, pair.second)], numbers)


def _summary(shapes: Shapes | None) -> str:
    """As HTML."""
    if not (shapes and shapes.analysis.pairs):
        return html.escape(tr("Overlaps need two classes or more."))
    if not shapes.intersection:
        return html.escape(tr("Click a pair to find its pixels on the map."))
    counts = shapes.intersection.counts()
    if not any(counts):
        return html.escape(tr("No labelled pixel lies inside both shapes. Larger shapes may meet."))
    entry = '<span style="color: {}">■</span>&nbsp;{}:&nbsp;{}'
    parts = (
        entry.format(colour, html.escape(name), QLocale().toString(count))
        for colour, count, name in zip(PAIR_COLOURS, counts, shapes.intersection.pair.names)
    )
    return html.escape(tr("Pixels of {classes}")).format(classes=" &nbsp;".join(parts))
