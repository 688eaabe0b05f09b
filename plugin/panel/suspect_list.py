"""The ROIs, the most suspect first. Choosing one outlines it and zooms to it."""

from __future__ import annotations

import math

from qgis.PyQt.QtCore import QLocale
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import QToolButton, QTreeWidgetItem, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.assessment.audit import Verdict
from ...algorithms.core.assessment.summaries import audit_summary
from ..scene.contents import percent
from ..state.layers import Origin
from ..state.panel_state import PanelState
from ..state.rois.suspects import Audit
from .controls import column, plain_label, row
from .map_marks import RoiOutline
from .tables import flat_table, refill, table_row

_ROIS_LISTED = 300


class SuspectList(QWidget):
    def __init__(self, state: PanelState, outline: RoiOutline) -> None:
        super().__init__()
        self._state, self._outline = state, outline
        headings = [tr("Class"), tr("Looks like"), tr("Suspicion"), tr("Pixels")]
        self._table = flat_table("SpectravoxSuspects", headings, 2)
        self._table.headerItem().setToolTip(
            2, tr("The share of votes from the other ROIs that go to other classes")
        )
        self._table.itemSelectionChanged.connect(self._go_to_chosen)
        self._table.itemDoubleClicked.connect(self._go_to_chosen)
        self._summary = plain_label()
        self._relabel = QToolButton(text=tr("Relabel"), objectName="relabel_suspect")
        self._relabel.setToolTip(tr("Give it the class that it looks like"))
        self._relabel.clicked.connect(self._relabel_chosen)
        self._delete = QToolButton(text=tr("Delete"), objectName="delete_suspect")
        self._delete.clicked.connect(lambda: state.editor.delete(state.highlights.outlined.value))
        footer = row(self._summary, self._relabel, self._delete, stretch=0)
        column(self, self._table, footer, stretch=0)
        state.highlights.outlined.watch(lambda _: self._enable())
        state.suspects.audit.watch(self._show)

    def showEvent(self, event: QShowEvent | None) -> None:
        self._state.suspects.wanted.set(True)

    def hideEvent(self, event: QHideEvent | None) -> None:
        self._state.suspects.wanted.set(False)

    def _show(self, audit: Audit) -> None:
        refill(self._table, list(map(_item, audit.verdicts[:_ROIS_LISTED])))
        summary = " ".join(audit_summary(audit.verdicts)) if audit.verdicts else audit.problem
        self._summary.setText(summary)

    def _chosen(self) -> tuple[Verdict, list[Origin]] | None:
        audit, items = self._state.suspects.audit.value, self._table.selectedItems()
        if not items:
            return None
        verdict = audit.verdicts[self._table.indexOfTopLevelItem(items[0])]
        return verdict, [audit.origins[verdict.roi]]

    def _go_to_chosen(self, *_: object) -> None:
        chosen = self._chosen()
        self._state.highlights.outlined.set(chosen[1] if chosen else ())
        self._outline.zoom()

    def _enable(self) -> None:
        """Only while it is outlined, which an edit ends."""
        chosen, editor = self._chosen(), self._state.editor
        if chosen and chosen[1] != self._state.highlights.outlined.value:
            chosen = None
        other = chosen and chosen[0].looks_like not in (None, chosen[0].label)
        self._relabel.setEnabled(bool(other) and editor.can_edit)
        self._delete.setEnabled(chosen is not None and editor.can_delete(chosen[1]))

    def _relabel_chosen(self) -> None:
        if (chosen := self._chosen()) and (other := chosen[0].looks_like):
            self._state.editor.relabel(chosen[1], other.name)


def _item(verdict: Verdict) -> QTreeWidgetItem:
    own, other = verdict.label, verdict.looks_like
    names = [(c.name, c.colour) if c else ("", "") for c in (own, other)]
    if other == own:
        names[1] = tr("its own class"), ""
    suspicion = "?" if math.isnan(verdict.suspicion) else percent(verdict.suspicion, 0)
    item = table_row(names, [suspicion, QLocale().toString(verdict.pixels)])
    font = item.font(2)
    font.setBold(verdict.is_suspect)
    item.setFont(2, font)
    return item
