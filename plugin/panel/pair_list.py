"""Class pairs, the worst first. Choosing one shows where they overlap."""

from __future__ import annotations

import html

from qgis.PyQt.QtCore import QLocale, QSignalBlocker, Qt
from qgis.PyQt.QtWidgets import QLabel, QToolButton, QTreeWidgetItem, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.classes.colours import PAIR_COLOURS
from ...algorithms.core.featurespace.overlap import ClassPair
from ..state.explorer import Explorer
from ..state.picture import Picture
from .controls import check_box, column, row
from .tables import RIGHT, flat_table, swatch

_PAIRS_LISTED = 300


class PairList(QWidget):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._explorer = explorer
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
        self._whole_scene = check_box(
            explorer,
            "pair_in_whole_scene",
            tr("Whole scene"),
            tr("Also highlight, in yellow, every other pixel that lies inside both classes"),
        )
        self._clear = QToolButton(text=tr("Clear"), objectName="clear_pair")
        self._clear.clicked.connect(lambda: explorer.change(pair=()))
        footer = row(self._summary, self._whole_scene, self._clear, stretch=0)
        column(self, self._table, footer, stretch=0)
        explorer.picture.watch(self._show)

    def _choose(self) -> None:
        rows = [self._table.indexOfTopLevelItem(item) for item in self._table.selectedItems()]
        self._explorer.change(pair=self._pairs[rows[0]].names if rows else ())

    def _show(self, picture: Picture | None) -> None:
        pairs = picture.analysis.pairs[:_PAIRS_LISTED] if picture else []
        shared = picture.intersection if picture else None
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
        self._summary.setText(_summary(picture))


def _item(pair: ClassPair) -> QTreeWidgetItem:
    locale = QLocale()
    overlap = locale.toString(100 * pair.overlap, "f", 1) + locale.percent()
    item = QTreeWidgetItem(
        [*pair.names, overlap, *(locale.toString(d, "f", 2) for d in (pair.jm, pair.td))]
    )
    for number, entry in enumerate((pair.first, pair.second)):
        item.setIcon(number, swatch(entry.colour))
    for number in (2, 3, 4):
        item.setTextAlignment(number, RIGHT)
    return item


def _summary(picture: Picture | None) -> str:
    """As HTML."""
    if not (picture and picture.analysis.pairs):
        return html.escape(tr("Overlaps need two classes or more."))
    if not picture.intersection:
        return html.escape(tr("Click a pair to find its pixels on the map."))
    counts = picture.intersection.counts(picture.analysis.space)
    if not any(counts):
        return html.escape(tr("No labelled pixel lies inside both shapes. Larger shapes may meet."))
    entry = '<span style="color: {}">■</span>&nbsp;{}:&nbsp;{}'
    parts = (
        entry.format(colour, html.escape(name), QLocale().toString(count))
        for colour, count, name in zip(PAIR_COLOURS, counts, picture.intersection.pair.names)
    )
    return html.escape(tr("Pixels of {classes}")).format(classes=" &nbsp;".join(parts))
