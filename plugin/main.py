"""What QGIS loads. The desktop's modules are imported only on the desktop."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from qgis.core import QgsApplication, QgsMapLayer, QgsProject

from ..algorithms.bridge.open_layers import restyle_if_stale
from ..algorithms.bridge.proxy import share_proxy
from ..algorithms.bridge.resources import load_translation, packages_folder
from ..algorithms.common.i18n import tr
from ..algorithms.packages.folder import activate
from ..algorithms.raster.gdal_version import version_refusal
from ..algorithms.toolbox.provider import SpectravoxProvider

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .labelling.dock import LabellingDock
    from .menu import Menu
    from .panel.dock import SpectravoxDock


class SpectravoxPlugin:
    def __init__(self, iface: QgisInterface | None) -> None:
        self._iface = iface
        self._translator = load_translation()
        self._provider: SpectravoxProvider | None = None
        self._desktop: tuple[Menu, LabellingDock, SpectravoxDock] | None = None
        activate(packages_folder())
        share_proxy()

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = SpectravoxProvider()
            self._provider.register()

    def initGui(self) -> None:
        from .labelling.dock import LabellingDock
        from .menu import Menu
        from .panel.dock import SpectravoxDock

        self.initProcessing()
        if self._iface and (refusal := version_refusal()):
            self._iface.messageBar().pushCritical("Spectravox", escape(refusal))
            return
        dock = SpectravoxDock(self._iface)
        labelling = LabellingDock(self._iface, dock)
        self._desktop = Menu(self._iface, dock, labelling.show_action), labelling, dock
        QgsProject.instance().layersAdded.connect(self._restyle_stale_maps)

    def unload(self) -> None:
        if self._desktop:
            QgsProject.instance().layersAdded.disconnect(self._restyle_stale_maps)
        for part in self._desktop or ():
            part.remove()
        self._desktop = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None

    def _restyle_stale_maps(self, layers: list[QgsMapLayer]) -> None:
        message = tr("The style of {name} was made for an older file, so its own legend is shown.")
        for layer in filter(restyle_if_stale, layers):
            if self._iface:
                text = escape(message.format(name=layer.name()))
                self._iface.messageBar().pushInfo("Spectravox", text)
