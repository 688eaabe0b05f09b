"""Spectravox: land-cover maps from multispectral imagery, with the classes shown in 3D."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin.main import SpectravoxPlugin


def classFactory(iface: QgisInterface | None) -> SpectravoxPlugin:
    """The entry point for QGIS. `qgis_process` passes no interface."""
    from .plugin.main import SpectravoxPlugin

    return SpectravoxPlugin(iface)
