"""Run by the QGIS desktop for benchmarks/panel.py. Every time ends with the painted result."""

import statistics
import time
from functools import partial

import numpy as np
from qgis.core import QgsFeatureRequest, QgsProject, QgsRasterLayer, QgsRectangle, QgsVectorLayer
from qgis.PyQt.QtCore import QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QDockWidget
from qgis.utils import iface

from spectravox.algorithms.core.featurespace.selection import Lasso
from spectravox.benchmarks.desktop import run_and_quit, time_until, wait
from spectravox.benchmarks.scene import ROIS, large_scene
from spectravox.benchmarks.timing import report

_REPEATS = 5


class StallWatch:
    """The longest that a 5 ms timer on the main thread had to wait."""

    def __init__(self):
        self.longest, self._last = 0.0, time.perf_counter()
        self._timer = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=5, timeout=self._tick)
        self._timer.start()

    def stop(self):
        self._timer.stop()
        return self.longest

    def _tick(self):
        now = time.perf_counter()
        self.longest, self._last = max(self.longest, now - self._last), now


def rest(state):
    """Long enough for the whole scene to be counted."""
    wait(700)
    while not state.learning.is_at_rest or iface.mapCanvas().isDrawing():
        wait(50)


def median_time(state, action, observable, widget):
    times = []
    for step in range(_REPEATS):
        rest(state)
        before = observable.value
        times.append(
            time_until(
                lambda step=step: action(step),
                lambda before=before: (
                    observable.value is not None and observable.value is not before
                ),
                lambda: widget,
            )
        )
    return f"{1000 * statistics.median(times):.0f} ms", f"slowest {1000 * max(times):.0f} ms; "


def frames_per_second(state, view):
    frames, start = 0, time.perf_counter()
    while time.perf_counter() - start < 3:
        swapped = []
        connection = view.frameSwapped.connect(lambda swapped=swapped: swapped.append(True))
        state.camera.set(state.camera.value.turned(3, 0))
        while not swapped:
            QApplication.processEvents()
        view.frameSwapped.disconnect(connection)
        frames += 1
    return frames / (time.perf_counter() - start)


def show_corner(canvas, raster, side):
    """That many pixels each way, where the ROIs are."""
    extent, length = raster.extent(), side * raster.rasterUnitsPerPixelX()
    left, top = extent.xMinimum(), extent.yMaximum()
    canvas.setExtent(QgsRectangle(left, top - length, left + length, top))
    canvas.refresh()


def paint(viewport, seed, step):
    """With the mouse, somewhere new."""
    x, y = np.random.default_rng([seed, step]).integers(200, 600, 2).tolist()
    left, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QTest.mousePress(viewport, left, keys, QPoint(x, y), 0)
    QTest.mouseRelease(viewport, left, keys, QPoint(x + 40, y + 15), 0)


def measure():
    window, canvas = iface.mainWindow(), iface.mapCanvas()
    window.setGeometry(0, 0, 1600, 1000)
    for name in ("Browser", "Layers"):
        window.findChild(QDockWidget, name).hide()
    rois = QgsVectorLayer(str(ROIS)).materialize(QgsFeatureRequest())
    QgsProject.instance().addMapLayers([rois, QgsRasterLayer(str(large_scene()), "scene")])
    wait(500)
    canvas.zoomToFullExtent()
    wait(3000)

    dock = window.findChild(QDockWidget, "SpectravoxDock")
    first = time_until(
        dock.show,
        lambda: dock.panel.state.shapes.value,
        lambda: dock.panel.view3d.canvas.native,
    )
    report("opening the panel to the first picture", f"{first:.2f} s", "target 2 s")
    state = dock.panel.state
    view = dock.panel.view3d.canvas.native
    stalls = StallWatch()
    rest(state)

    def move_roi(step):
        rois.translateFeature(step + 1, 30, 0)

    def lasso(step):
        turn = np.linspace(0, 2 * np.pi, 120)
        loop = (90 + 10 * step) * np.column_stack([np.cos(turn), np.sin(turn)])
        middle = [view.width() / 2, view.height() / 2]
        state.add_lasso(Lasso(loop + middle, dock.panel.view3d.projection()))

    def preview(step):
        canvas.zoomByFactor(0.97)
        state.change(preview=True)

    rois.startEditing()
    overlay, on_map = state.overlay.image, canvas.viewport()
    figure, remark = median_time(state, move_roi, state.shapes, view)
    report("an ROI edit to the new surfaces", figure, remark + "target 300 ms")
    state.lasso_mode.set("replace")
    figure, remark = median_time(state, lasso, overlay, on_map)
    report("a lasso to the highlight on the whole scene", figure, remark + "target 300 ms")
    state.lasso_mode.set("")
    state.selection.set(None)
    figure, remark = median_time(state, preview, overlay, on_map)
    report("the preview of a new extent, nearly all the scene", figure, remark + "target 500 ms")
    figure, remark = median_time(state, move_roi, overlay, on_map)
    report("an ROI edit to the new preview", figure, remark + "target 500 ms")
    state.drawing.tool.set("brush")
    for title, side in (("the whole scene", 7000), ("4 megapixels", 2000), ("native scale", 700)):
        show_corner(canvas, state.layers.raster, side)
        figure, remark = median_time(state, partial(paint, on_map, side), overlay, on_map)
        report(f"a stroke to the new preview, at {title}", figure, remark + "target 1 s")
    figure, remark = median_time(state, partial(paint, on_map, 0), state.learning.tested, view)
    report("a stroke to the new held-out accuracy", figure, remark)
    state.drawing.tool.set("")
    state.change(preview=False)

    def choose_pair(step):
        state.change(pair=state.analysis.pairs[step].names)

    report("a pair to its own axes", *median_time(state, choose_pair, state.shapes, view))
    state.change(pair=())
    rest(state)
    report(
        "the longest stall of the main thread in all that",
        f"{1000 * stalls.stop():.0f} ms",
        "target 100 ms",
    )

    dock.panel.view3d.setFixedSize(800, 600)
    window.resizeDocks([dock], [810], Qt.Orientation.Horizontal)
    rest(state)
    state.change(show_scene=False)
    rate = frames_per_second(state, view)
    report(
        f"turning the surfaces at {view.width()} x {view.height()}", f"{rate:.0f} fps", "target 30"
    )
    state.change(show_scene=True)
    rate = frames_per_second(state, view)
    report("the same with the scene's haze", f"{rate:.0f} fps")


run_and_quit(measure)
