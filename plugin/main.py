"""What QGIS loads. The desktop's modules are imported only on the desktop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsApplication

from ..algorithms.bridge.resources import load_translation
from ..algorithms.toolbox.provider import SpectravoxProvider

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .panel.dock import SpectravoxDock


class SpectravoxPlugin:
    def __init__(self, iface: QgisInterface | None) -> None:
        self._iface = iface
        self._translator = load_translation()
        self._provider: SpectravoxProvider | None = None
        self._dock: SpectravoxDock | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = SpectravoxProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        from .panel.dock import SpectravoxDock

        self.initProcessing()
        self._dock = SpectravoxDock(self._iface)

    def unload(self) -> None:
        if self._dock is not None:
            self._dock.remove()
            self._dock = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
