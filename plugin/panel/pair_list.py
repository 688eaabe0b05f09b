"""Class pairs, the worst first. Choosing one shows where they overlap."""

from __future__ import annotations

import html

from qgis.PyQt.QtCore import QLocale, QSignalBlocker, Qt
from qgis.PyQt.QtGui import QResizeEvent
from qgis.PyQt.QtWidgets import QLabel, QSizePolicy, QToolButton, QTreeWidgetItem, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.advice.titles import cause_title
from ...algorithms.core.classes.colours import PAIR_COLOURS
from ...algorithms.core.featurespace.overlap import ClassPair, Intersection, overlap_meaning
from ..scene.contents import percent
from ..state.panel_state import PanelState
from ..state.space.shapes import Shapes
from .advice_card import AdviceCard
from .controls import check_box, column, row
from .map_marks import RoiOutline
from .tables import flat_table, refill, rows_of, table_row

_PAIRS_LISTED = 300
_DISTANCES, _CAUSE = (3, 4), 5  # columns
_WIDTH_FOR_DISTANCES = 460


class PairList(QWidget):
    def __init__(self, state: PanelState, outline: RoiOutline) -> None:
        super().__init__()
        self._state = state
        self._pairs: list[ClassPair] = []
        headings = [tr("Class"), tr("Other class"), tr("Overlap"), tr("JM"), tr("TD"), tr("Cause")]
        self._table = flat_table("SpectravoxPairs", headings, 2)
        hints = (
            tr("Jeffries-Matusita distance on all bands: 0 is the same, 2 is apart"),
            tr("Transformed divergence on all bands: 0 is the same, 2 is apart"),
        )
        for number, hint in zip(_DISTANCES, hints):
            self._table.headerItem().setToolTip(number, hint)
        # Where there is little room, the advice gets it first.
        self._table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._table.itemSelectionChanged.connect(self._choose)
        self._summary = QLabel(objectName="SpectravoxPairSummary", wordWrap=True)
        self._summary.setTextFormat(Qt.TextFormat.RichText)
        hint = tr("Also highlight, in yellow, every other pixel that lies inside both classes")
        whole_scene = check_box(state, "pair_in_whole_scene", tr("Whole scene"), hint)
        clear = QToolButton(text=tr("All classes"), objectName="clear_pair")
        clear.clicked.connect(lambda: state.change(pair=()))
        self._footer = row(self._summary, whole_scene, clear, stretch=0)
        column(self, AdviceCard(state, outline), self._table, self._footer, stretch=1)
        state.shapes.watch(self._show)
        state.advisor.diagnosis.watch(lambda _: self._show_causes())

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        for number in _DISTANCES:
            self._table.setColumnHidden(number, self.width() < _WIDTH_FOR_DISTANCES)

    def _choose(self) -> None:
        rows = [self._table.indexOfTopLevelItem(item) for item in self._table.selectedItems()]
        self._state.change(pair=self._pairs[rows[0]].names if rows else ())

    def _show(self, shapes: Shapes | None) -> None:
        pairs = shapes.analysis.pairs[:_PAIRS_LISTED] if shapes else []
        shared = shapes.intersection if shapes else None
        self._footer.setVisible(shared is not None)
        self.layout().activate()  # or the chosen row might end up under the footer
        with QSignalBlocker(self._table):
            if pairs != self._pairs:
                self._pairs = pairs
                refill(self._table, [_item(pair) for pair in pairs])
                self._show_causes()
            if shared and shared.pair in pairs:
                self._table.setCurrentItem(self._table.topLevelItem(pairs.index(shared.pair)))
            else:
                self._table.clearSelection()
        meaning = overlap_meaning(bool(shapes and shapes.analysis.space.pairs_have_axes))
        self._table.headerItem().setToolTip(2, meaning)
        self._summary.setText(_summary(shared) if shared else "")

    def _show_causes(self) -> None:
        diagnosis = self._state.advisor.diagnosis.value
        causes = {
            frozenset((each.subject.name, each.other.name)): cause_title(each.cause)
            for each in (diagnosis.advice if diagnosis else ())
        }
        for pair, item in zip(self._pairs, rows_of(self._table)):
            item.setText(_CAUSE, causes.get(frozenset(pair.names), ""))


def _item(pair: ClassPair) -> QTreeWidgetItem:
    numbers = percent(pair.overlap, 1), *(QLocale().toString(d, "f", 2) for d in (pair.jm, pair.td))
    return table_row([(c.name, c.colour) for c in (pair.first, pair.second)], numbers)


def _summary(shared: Intersection) -> str:
    """As HTML."""
    if shared.caveat:
        return html.escape(shared.caveat)
    if not any(counts := shared.counts()):
        return html.escape(tr("No labelled pixel lies inside both shapes."))
    entry = '<span style="color: {}">■</span>&nbsp;{}:&nbsp;{}'
    parts = (
        entry.format(colour, html.escape(name), QLocale().toString(count))
        for colour, count, name in zip(PAIR_COLOURS, counts, shared.pair.names)
    )
    return " &nbsp;".join(parts)
