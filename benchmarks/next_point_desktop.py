"""Run by the QGIS desktop: from a class's key, through the disk, to the next point painted."""

import statistics
from pathlib import Path

from qgis.core import QgsApplication, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget
from qgis.utils import iface

from spectravox.benchmarks.desktop import run_and_quit, time_until, wait
from spectravox.benchmarks.scene import ROIS, large_scene
from spectravox.benchmarks.timing import report, seconds
from spectravox.plugin.sample import load_sample
from spectravox.tools.host import run_algorithm

_POINTS = 40


def time_points(title, scene, rois):
    project, canvas = QgsProject.instance(), iface.mapCanvas()
    folder = Path(QgsApplication.qgisSettingsDirPath())
    land, points = (str(folder / f"{scene.id()}.{ending}") for ending in ("tif", "gpkg"))
    training = {"TRAINING": rois, "FIELD": "class", "METHOD": "maxlike"}
    run_algorithm("classify", {"INPUT": scene, **training, "OUTPUT": land})
    run_algorithm("sample", {"INPUT": land, "OUTPUT": points})
    project.addMapLayers([QgsVectorLayer(points, "points"), QgsRasterLayer(land, "map")])
    wait(1000)
    dock = iface.mainWindow().findChild(QDockWidget, "SpectravoxLabelling")
    report(f"opening the dock, on {title}", f"{1000 * seconds(dock.show_action.trigger):.0f} ms")
    drawn, times = [], []
    connection = canvas.mapCanvasRefreshed.connect(lambda: drawn.append(True))
    for _ in range(_POINTS):
        wait(300)
        drawn.clear()
        times.append(
            time_until(lambda: QTest.keyClick(canvas, "1"), lambda: drawn, canvas.viewport)
        )
    canvas.mapCanvasRefreshed.disconnect(connection)
    remark = f"slowest of {_POINTS} {1000 * max(times):.0f} ms; target 100 ms"
    report(
        f"a key to the next point, on {title}", f"{1000 * statistics.median(times):.0f} ms", remark
    )
    dock.close()
    project.clear()


def measure():
    iface.mainWindow().setGeometry(0, 0, 1600, 1000)
    project = QgsProject.instance()
    time_points("the sample scene", *load_sample(project))
    scene = project.addMapLayer(QgsRasterLayer(str(large_scene()), "scene"))
    time_points("the large scene", scene, str(ROIS))


run_and_quit(measure)
