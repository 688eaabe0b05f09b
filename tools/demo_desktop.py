"""Run by the QGIS desktop for `make demo`: opens the results, and saves a picture if asked to."""

import os
from pathlib import Path

from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QDockWidget
from qgis.utils import iface

from spectravox.algorithms.bridge.styles import style_as_ramp


def open_results(folder: Path) -> QDockWidget:
    scene = QgsRasterLayer(str(folder / "data/landsat.vrt"), "Landsat 7, 2000")
    confidence = QgsRasterLayer(str(folder / "confidence.tif"), "Confidence")
    style_as_ramp(confidence)
    classes = QgsRasterLayer(str(folder / "classes.tif"), "Class map")
    rois = QgsVectorLayer(str(folder / "data/landsat96_polygons.shp"), "Training ROIs")
    project = QgsProject.instance()
    for layer in (scene, confidence, classes, rois):
        project.addMapLayer(layer, False)
        node = project.layerTreeRoot().insertLayer(0, layer)
        node.setItemVisibilityChecked(layer is not confidence)
        node.setExpanded(layer is classes)
    project.setCrs(scene.crs())
    iface.setActiveLayer(scene)

    window = iface.mainWindow()
    window.findChild(QDockWidget, "Browser").hide()
    dock = window.findChild(QDockWidget, "SpectravoxDock")
    dock.show()
    window.resizeDocks([dock], [580], Qt.Orientation.Horizontal)
    QTimer.singleShot(300, iface.zoomToActiveLayer)
    return dock


def save_when_drawn(dock: QDockWidget, path: str) -> None:
    state = dock.panel.state
    if state.tasks.busy.value or iface.mapCanvas().isDrawing():
        QTimer.singleShot(200, lambda: save_when_drawn(dock, path))
        return
    iface.mainWindow().grab().save(path)
    os._exit(0)


def main() -> None:
    picture = os.environ.get("SPECTRAVOX_PICTURE")
    if picture:
        iface.mainWindow().setGeometry(0, 0, 1500, 940)
    dock = open_results(Path(os.environ["SPECTRAVOX_DEMO"]))
    if picture:
        QTimer.singleShot(2000, lambda: save_when_drawn(dock, picture))


QTimer.singleShot(0, main)
