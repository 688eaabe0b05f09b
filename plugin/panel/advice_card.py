"""One sentence on why a pair is confused, with the buttons that act on it."""

from __future__ import annotations

from itertools import zip_longest

from qgis.PyQt.QtWidgets import QFrame, QToolButton

from ...algorithms.common.i18n import tr
from ..state.model.advisor import Remedy
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from .controls import column, plain_label, row
from .map_marks import RoiOutline

_MOST_REMEDIES = 2
_NEEDING_EDITS = ("mislabelled", "two_kinds", "inseparable")


class AdviceCard(QFrame):
    def __init__(self, state: PanelState, outline: RoiOutline) -> None:
        super().__init__(objectName="SpectravoxAdviceCard")
        self.setStyleSheet(
            "#SpectravoxAdviceCard { background: rgba(255, 200, 0, 24); border: none;"
            " border-left: 3px solid #e0a526; } #SpectravoxAdviceCard QLabel,"
            " #SpectravoxAdviceCard .QWidget { background: transparent; }"
        )
        self._state, self._advisor, self._outline = state, state.advisor, outline
        self._remedies: list[Remedy] = []
        self._sentence = plain_label(objectName="SpectravoxAdvice")
        self._outcome = plain_label(objectName="SpectravoxOutcome", styleSheet="font-weight: bold")
        self._look = QToolButton(text=tr("Show"), objectName="show_advice")
        self._look.setToolTip(tr("Turn to these two classes, and go to the ROIs on the map"))
        self._look.clicked.connect(self._show_subject)
        self._buttons = [QToolButton(objectName=f"remedy{n}") for n in range(_MOST_REMEDIES)]
        for number, button in enumerate(self._buttons):
            button.clicked.connect(lambda _, number=number: self._remedies[number].apply())
        line = row(self._sentence, self._look, *self._buttons, stretch=0, spacing=2)
        column(self, self._outcome, line, stretch=1).layout().setContentsMargins(6, 2, 2, 2)
        advisor = self._advisor
        watched = advisor.diagnosis, advisor.outcome, state.learning.tested, state.learning.learned
        watch_all(self._show, state.subject, state.shapes, state.settings, *watched)

    def _show(self) -> None:
        state, advisor = self._state, self._advisor
        advice, shapes, is_fresh = advisor.current, state.shapes.value, advisor.is_fresh
        is_chosen = bool(shapes and shapes.intersection)
        if advice:
            sentence = advice.sentence
        elif not is_fresh:
            sentence = tr("Checking the ROIs…")
        elif is_chosen:
            sentence = tr("These two classes are told apart well.")
        else:
            sentence = tr("No pair of classes is confused. Label what is unexplored, or classify.")
        self._sentence.setEnabled(is_fresh)
        self._outcome.setText(advisor.outcome.value)
        self._outcome.setVisible(bool(advisor.outcome.value))
        self._remedies = advisor.remedies(advice) if advice else []
        if advice and advice.cause in _NEEDING_EDITS and not self._remedies:
            sentence += " " + tr("The panel cannot make that change in this layer.")
        self._sentence.setText(sentence)
        for button, remedy in zip_longest(self._buttons, self._remedies):
            button.setText(remedy.title if remedy else "")
            button.setVisible(remedy is not None)
            button.setEnabled(is_fresh)
        self._look.setVisible(advice is not None and (bool(advice.rois) or not is_chosen))
        self._look.setEnabled(is_fresh)
        learned = state.learning.learned.value
        self.setVisible(bool(learned and learned.training))

    def _show_subject(self) -> None:
        if advice := self._advisor.current:
            self._state.suggestions.current.set(None)
            self._state.change(pair=(advice.subject.name, advice.other.name))
            self._state.highlights.outlined.set(self._advisor.rois_of(advice))
            self._outline.zoom()
