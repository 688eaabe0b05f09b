"""Keeps the layers of a project true to their files, after a run has replaced those."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsDataProvider,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProject,
    QgsRasterLayer,
)
from qgis.PyQt.QtCore import QObject, pyqtSignal, pyqtSlot
from qgis.PyQt.QtGui import QColor

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..core.classes.map_styles import Styles, renamed
from ..raster.classmaps.class_names import read_class_styles
from ..raster.labels.label_raster import LabelRasterRequest
from ..raster.output.layer_files import is_same_file
from ..raster.output.writer import DRIVERS
from .rasters import layer_file, map_style, raster_request


def refresh_open_layers(project: QgsProject | None, results: Iterable[object]) -> None:
    """From any thread. `results` holds the paths that were written, among other values."""
    paths = [value.partition("|")[0] for value in results if isinstance(value, str)]
    if project is not None and paths:
        _relay().replaced.emit(project, paths)


def restyle_if_stale(layer: QgsMapLayer) -> bool:
    """Give a class map its own legend, if a project or .qml file brought that of an older one."""
    if not (
        isinstance(layer, QgsRasterLayer) and layer.providerType() == "gdal" and layer.isValid()
    ):
        return False
    shown = map_style(layer.renderer())
    if not (
        shown.classes
        and DRIVERS.get(Path(layer_file(layer)).suffix.lower()[1:]) not in (None, "VRT")
        and Path(layer_file(layer)).is_file()
    ):
        return False
    with suppress(UserError):
        request = LabelRasterRequest(raster_request(layer), shown)
        own, is_stale = request.styles_of(shown.band, shown.classes, Feedback())
        if is_stale and renamed(shown.classes, own) and layer.bandCount() == 1:
            _show_classes(layer, own)
            return True
    return False


def _show_classes(layer: QgsRasterLayer, styles: Styles) -> None:
    classes = [
        QgsPalettedRasterRenderer.Class(code, QColor(style.colour or "grey"), style.name)
        for code, style in sorted(styles.items())
        if style.name
    ]
    renderer = QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes)
    renderer.setOpacity(layer.opacity())
    layer.setRenderer(renderer)


class _Relay(QObject):
    """Lives on the main thread, which owns the layers."""

    replaced = pyqtSignal(object, object)

    @pyqtSlot(object, object)
    def refresh(self, project: QgsProject, paths: list[str]) -> None:
        for layer in project.mapLayers().values():
            if any(is_same_file(layer_file(layer), path) for path in paths):
                _refresh(layer)


@cache
def _relay() -> _Relay:
    relay = _Relay()
    relay.moveToThread(QgsApplication.instance().thread())
    relay.replaced.connect(relay.refresh)
    return relay


def _refresh(layer: QgsMapLayer) -> None:
    if isinstance(layer, QgsRasterLayer):
        _reopen_raster(layer)
    elif not layer.isEditable():
        layer.reload()
    layer.triggerRepaint()


def _reopen_raster(layer: QgsRasterLayer) -> None:
    # On closing the old file, GDAL saves that one's statistics and class table over the new ones.
    sidecar = Path(layer_file(layer) + ".aux.xml")
    written = sidecar.read_bytes() if sidecar.is_file() else None
    layer.dataProvider().reloadData()
    with suppress(OSError):
        sidecar.unlink(missing_ok=True) if written is None else sidecar.write_bytes(written)
    shown = {code: style.name for code, style in map_style(layer.renderer()).classes.items()}
    layer.setDataSource(layer.source(), layer.name(), "gdal", QgsDataProvider.ProviderOptions())
    with suppress(UserError), raster_request(layer).opened() as file:
        styles = read_class_styles(file, 1, Feedback())
        names = {code: style.name for code, style in styles.items() if style.name}
        if names and names != shown:  # otherwise the analyst's colours stay
            _show_classes(layer, styles)
