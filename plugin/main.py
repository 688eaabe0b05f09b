"""What QGIS loads. The desktop's modules are imported only on the desktop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsApplication

from ..algorithms.bridge.resources import load_translation, packages_folder
from ..algorithms.packages.folder import activate
from ..algorithms.toolbox.provider import SpectravoxProvider

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .menu import Menu
    from .panel.dock import SpectravoxDock


class SpectravoxPlugin:
    def __init__(self, iface: QgisInterface | None) -> None:
        self._iface = iface
        self._translator = load_translation()
        self._provider: SpectravoxProvider | None = None
        self._desktop: tuple[Menu, SpectravoxDock] | None = None
        activate(packages_folder())

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = SpectravoxProvider()
            self._provider.register()

    def initGui(self) -> None:
        from .menu import Menu
        from .panel.dock import SpectravoxDock

        self.initProcessing()
        dock = SpectravoxDock(self._iface)
        self._desktop = Menu(self._iface, dock), dock

    def unload(self) -> None:
        for part in self._desktop or ():
            part.remove()
        self._desktop = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
