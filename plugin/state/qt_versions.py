"""What `qgis.PyQt` offers in one place on Qt 5, and in another on Qt 6."""

from __future__ import annotations

from qgis.PyQt.QtCore import QT_VERSION

IS_QT6 = QT_VERSION >= 0x060000  # the check against PyQt6 skips what this name rules out

if IS_QT6:
    from qgis.PyQt.QtGui import QUndoCommand
else:
    from qgis.PyQt.QtWidgets import QUndoCommand  # noqa: TID251 - it is no widget

__all__ = ["IS_QT6", "QUndoCommand"]
