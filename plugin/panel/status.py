"""The line that says what is going on, or what to do next."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QLabel, QProgressBar, QVBoxLayout, QWidget

from ..state.explorer import Explorer


def plain_label(text: str = "") -> QLabel:
    """Messages quote layer and class names, which must never be taken for markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


class Status(QWidget):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        label = plain_label()
        label.setObjectName("SpectravoxStatus")
        bar = QProgressBar()
        bar.setTextVisible(False)
        bar.setFixedHeight(4)
        bar.setRange(0, 0)
        policy = bar.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        bar.setSizePolicy(policy)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(label)
        layout.addWidget(bar)
        explorer.message.watch(label.setText)
        explorer.busy.watch(bar.setVisible)
