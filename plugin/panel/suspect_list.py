"""The ROIs, the most suspect first. Choosing one selects it and zooms to it."""

from __future__ import annotations

import math

from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QLocale, QSignalBlocker, Qt
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import QTreeWidgetItem, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.assessment.audit import Verdict
from ...algorithms.core.assessment.summaries import audit_summary
from ..state.instrument import Instrument
from ..state.suspects import Audit
from .controls import column, plain_label
from .tables import RIGHT, flat_table, swatch

_ROIS_LISTED = 300
_ID = Qt.ItemDataRole.UserRole
_SURROUNDINGS = 3  # the map shows this many times the ROI's extent


class SuspectList(QWidget):
    def __init__(self, instrument: Instrument, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._instrument, self._canvas = instrument, canvas
        headings = [tr("Class"), tr("Looks like"), tr("Suspicion"), tr("Pixels")]
        self._table = flat_table("SpectravoxSuspects", headings, 2)
        self._table.headerItem().setToolTip(
            2, tr("The share of votes from the other ROIs that go to other classes")
        )
        self._table.itemSelectionChanged.connect(self._go_to_chosen)
        self._table.itemDoubleClicked.connect(self._go_to_chosen)
        self._summary = plain_label()
        column(self, self._table, self._summary, stretch=0)
        instrument.suspects.audit.watch(self._show)

    def showEvent(self, event: QShowEvent | None) -> None:
        self._instrument.suspects.wanted.set(True)

    def hideEvent(self, event: QHideEvent | None) -> None:
        self._instrument.suspects.wanted.set(False)

    def _show(self, audit: Audit) -> None:
        with QSignalBlocker(self._table):
            self._table.clear()
            self._table.addTopLevelItems(
                [_item(each, audit.origins[each.roi]) for each in audit.verdicts[:_ROIS_LISTED]]
            )
        summary = " ".join(audit_summary(audit.verdicts)) if audit.verdicts else audit.problem
        self._summary.setText(summary)

    def _go_to_chosen(self, *_: object) -> None:
        explorer, chosen = self._instrument.explorer, self._table.selectedItems()
        layer_id, feature_id = chosen[0].data(0, _ID) if chosen else ("", 0)
        if (rois := explorer.project.mapLayer(layer_id)) is not None:
            for layer in explorer.layers.class_layers:
                layer.removeSelection()
            rois.selectByIds([feature_id])
            self._canvas.zoomToSelected(rois)
            if not rois.boundingBoxOfSelected().isEmpty():
                self._canvas.zoomByFactor(_SURROUNDINGS)


def _item(verdict: Verdict, origin: tuple[str, int]) -> QTreeWidgetItem:
    locale, suspicion = QLocale(), "?"
    if not math.isnan(verdict.suspicion):
        suspicion = locale.toString(100 * verdict.suspicion, "f", 0) + locale.percent()
    item = QTreeWidgetItem(["", "", suspicion, locale.toString(verdict.pixels)])
    item.setData(0, _ID, origin)
    for number, entry in enumerate((verdict.label, verdict.looks_like)):
        if number and entry == verdict.label:
            item.setText(number, tr("its own class"))
        elif entry:
            item.setText(number, entry.name)
            item.setIcon(number, swatch(entry.colour))
    font = item.font(2)
    font.setBold(verdict.is_suspect)
    item.setFont(2, font)
    for number in (2, 3):
        item.setTextAlignment(number, RIGHT)
    return item
