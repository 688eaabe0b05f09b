"""The look that the panel's lists share."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.PyQt.QtCore import QSignalBlocker, Qt
from qgis.PyQt.QtGui import QColor, QIcon, QPainter, QPixmap
from qgis.PyQt.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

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


def table_row(names: Sequence[tuple[str, str]], numbers: Sequence[str]) -> QTreeWidgetItem:
    """Each name comes with its colour, or with "" for none."""
    item = QTreeWidgetItem([*(name for name, _ in names), *numbers])
    for column, (_, colour) in enumerate(names):
        if colour:
            item.setIcon(column, swatch(colour))
    for column in range(len(names), item.columnCount()):
        item.setTextAlignment(column, RIGHT)
    return item


def refill(table: QTreeWidget, items: Sequence[QTreeWidgetItem]) -> None:
    """Without a signal."""
    with QSignalBlocker(table):
        table.clear()
        table.addTopLevelItems(items)
    table.viewport().update()  # or once it has had a current row, Qt repaints only that


def rows_of(table: QTreeWidget) -> list[QTreeWidgetItem]:
    return [table.topLevelItem(index) for index in range(table.topLevelItemCount())]


def swatch(colour: str) -> QIcon:
    """With an edge, or a white class could not be seen."""
    square = QPixmap(14, 14)
    square.fill(QColor("#808080"))
    with QPainter(square) as painter:
        painter.fillRect(1, 1, 12, 12, QColor(colour))
    return QIcon(square)
