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
from ..state.panel_state import PanelState
from ..state.rois.suspects import Audit
from .controls import column, plain_label
from .tables import flat_table, percent, table_row

_ROIS_LISTED = 300
_ID = Qt.ItemDataRole.UserRole
_SURROUNDINGS = 3  # the map shows this many times the ROI's extent


class SuspectList(QWidget):
    def __init__(self, state: PanelState, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._state, self._canvas = state, canvas
        headings = [tr("Class"), tr("Looks like"), tr("Suspicion"), tr("Pixels")]
        self._table = flat_table("SpectravoxSuspects", headings, 2)
        self._table.headerItem().setToolTip(
            2, tr("The share of votes from the other ROIs that go to other classes")
        )
        self._table.itemSelectionChanged.connect(self._go_to_chosen)
        self._table.itemDoubleClicked.connect(self._go_to_chosen)
        self._summary = plain_label()
        column(self, self._table, self._summary, stretch=0)
        state.suspects.audit.watch(self._show)

    def showEvent(self, event: QShowEvent | None) -> None:
        self._state.suspects.wanted.set(True)

    def hideEvent(self, event: QHideEvent | None) -> None:
        self._state.suspects.wanted.set(False)

    def _show(self, audit: Audit) -> None:
        with QSignalBlocker(self._table):
            self._table.clear()
            self._table.addTopLevelItems(
                [_item(each, audit.origins[each.roi]) for each in audit.verdicts[:_ROIS_LISTED]]
            )
        summary = " ".join(audit_summary(audit.verdicts)) if audit.verdicts else audit.problem
        self._summary.setText(summary)

    def _go_to_chosen(self, *_: object) -> None:
        state, chosen = self._state, self._table.selectedItems()
        layer_id, feature_id = chosen[0].data(0, _ID) if chosen else ("", 0)
        if (rois := state.project.mapLayer(layer_id)) is not None:
            for layer in state.layers.class_layers:
                layer.removeSelection()
            rois.selectByIds([feature_id])
            self._canvas.zoomToSelected(rois)
            if not rois.boundingBoxOfSelected().isEmpty():
                self._canvas.zoomByFactor(_SURROUNDINGS)


def _item(verdict: Verdict, origin: tuple[str, int]) -> QTreeWidgetItem:
    own, other = verdict.label, verdict.looks_like
    names = [(c.name, c.colour) if c else ("", "") for c in (own, other)]
    if other == own:
        names[1] = tr("its own class"), ""
    suspicion = "?" if math.isnan(verdict.suspicion) else percent(verdict.suspicion, 0)
    item = table_row(names, [suspicion, QLocale().toString(verdict.pixels)])
    item.setData(0, _ID, origin)
    font = item.font(2)
    font.setBold(verdict.is_suspect)
    item.setFont(2, font)
    return item
