"""Unticks the layers that could give the answer away, and ticks them again afterwards."""

from __future__ import annotations

from collections.abc import Iterable

from qgis.core import Qgis, QgsMapLayer, QgsProject, QgsRasterLayer
from qgis.PyQt.QtXml import QDomDocument

from ..state.layer_detection import is_result
from ..state.signals import Connections, Observable
from .sampled_map import could_be_class_map

_DRAWN_PICTURES = (Qgis.DataType.ARGB32, Qgis.DataType.ARGB32_Premultiplied)


def is_imagery(layer: QgsMapLayer | None) -> bool:
    """Any other layer may hold classes: ROIs, corrections, polygons, even the sample's style."""
    if not (isinstance(layer, QgsRasterLayer) and layer.isValid()):
        return False
    is_web_map = layer.dataProvider().dataType(1) in _DRAWN_PICTURES
    return is_web_map or not (is_result(layer) or could_be_class_map(layer))


class HiddenLayers:
    """Each layer is judged once, so one that the analyst ticks again stays in sight."""

    def __init__(self, project: QgsProject) -> None:
        self.images: Observable[list[str]] = Observable(
            []
        )  # the names of those in sight, top first
        self._project = project
        self._judged: set[str] = set()
        self._hidden: set[str] = set()
        self._stepped_past: set[str] = set()
        self._connections = Connections()
        self._connections.add(self._tick_in_saved_project, project.writeProject)
        self._connections.add(self._forget, project.cleared)
        root = project.layerTreeRoot()
        self._connections.add(self._list_images, root.visibilityChanged, root.layerOrderChanged)

    def hide_answers(self) -> None:
        nodes = self._project.layerTreeRoot().findLayers()
        new = [
            node
            for node in nodes
            if node.layer() is not None and node.layerId() not in self._judged
        ]
        self._judged.update(node.layerId() for node in new)
        answers = {
            node.layerId()
            for node in new
            if node.itemVisibilityChecked() and not is_imagery(node.layer())
        }
        self._hidden |= answers
        self._tick(answers, False)

    def next_image(self) -> None:
        """Uncovers the image below the top one. After the last, all are back."""
        top, *below = self._rasters_in_sight() or [None]
        if top and below:
            self._stepped_past.add(top.id())
            self._tick([top.id()], False)
        else:
            self._tick(self._stepped_past, True)
            self._stepped_past.clear()

    def restore(self) -> None:
        self._tick(self._hidden | self._stepped_past, True)
        self._forget()

    def close(self) -> None:
        self.restore()
        self._connections.clear()

    def _forget(self) -> None:
        for ids in (self._judged, self._hidden, self._stepped_past):
            ids.clear()

    def _rasters_in_sight(self) -> list[QgsRasterLayer]:
        root = self._project.layerTreeRoot()
        ticked = {node.layerId() for node in root.findLayers() if node.isVisible()}
        rasters = (layer for layer in root.layerOrder() if isinstance(layer, QgsRasterLayer))
        return [layer for layer in rasters if layer.id() in ticked]

    def _list_images(self, *_: object) -> None:
        self.images.set([layer.name() for layer in self._rasters_in_sight()])

    def _tick(self, ids: Iterable[str], is_ticked: bool) -> None:
        wanted, was_dirty = set(ids), self._project.isDirty()
        for node in self._project.layerTreeRoot().findLayers():
            if node.layerId() in wanted:
                node.setItemVisibilityChecked(is_ticked)
        self._project.setDirty(was_dirty)
        self._list_images()

    def _tick_in_saved_project(self, document: QDomDocument) -> None:
        """Only in the file, so that saving does not flash the map."""
        tree = document.documentElement().firstChildElement("layer-tree-group")
        nodes, unticked = (
            tree.elementsByTagName("layer-tree-layer"),
            self._hidden | self._stepped_past,
        )
        for element in (nodes.at(index).toElement() for index in range(nodes.count())):
            if element.attribute("id") in unticked:
                element.setAttribute("checked", "Qt::Checked")
