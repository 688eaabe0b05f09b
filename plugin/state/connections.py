"""Signal connections that can be ended together."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.PyQt.QtCore import QMetaObject, QObject, pyqtBoundSignal


class Connections:
    """QGIS's objects outlive the plugin, so nothing of ours may stay connected to them."""

    def __init__(self) -> None:
        self._made: list[QMetaObject.Connection] = []

    def add(self, signal: pyqtBoundSignal, slot: Callable[..., Any]) -> None:
        self._made.append(signal.connect(slot))

    def clear(self) -> None:
        while self._made:
            QObject.disconnect(self._made.pop())  # harmless if the sender is gone
