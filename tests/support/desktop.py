"""Drives the real QGIS window."""

import gc
import importlib
import time

import numpy as np
import qgis.utils
from qgis.core import QgsCoordinateTransform, QgsPointXY
from qgis.gui import QgsProcessingAlgorithmDialogBase
from qgis.PyQt.QtCore import QEvent, QMetaObject, QPoint, QPointF, Qt, QTimer
from qgis.PyQt.QtGui import QColor, QImage, QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import (
    QAction,
    QApplication,
    QDockWidget,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QTabWidget,
    QTextEdit,
    QTreeWidget,
    QWidget,
)

from .panel import InProject, wait_until
from .scenes import HEIGHT, TRANSFORM, WIDTH

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Desktop(InProject):
    def __init__(self, study):
        super().__init__(study)
        self.iface = qgis.utils.iface
        self.window.setGeometry(0, 0, 1500, 940)
        self.restart_plugin()

    def restart_plugin(self):
        """With the modules that are already loaded, which the tests import too."""
        if "spectravox" not in qgis.utils.plugins:  # a test of unloading failed halfway
            qgis.utils.loadPlugin("spectravox")
            qgis.utils.startPlugin("spectravox")
        plugin = qgis.utils.plugins["spectravox"]
        self.dock.hide()
        plugin.unload()
        delete_pending()
        plugin.initGui()

    def finish(self):
        for dialog in windows(QgsProcessingAlgorithmDialogBase):
            dialog.close()
        for layer in self.project.mapLayers().values():
            if layer.isEditable():
                layer.rollBack()
        self.project.clear()
        qgis.utils.plugins["processing"].resultsDock.hide()  # it takes half of the panel's room
        self.iface.mapCanvas().setRotation(0)
        QTest.qWait(20)

    @property
    def window(self):
        """Never stored: its Python object would keep its dialogs alive, as it does for no user."""
        return self.iface.mainWindow()

    @property
    def dock(self):
        return self.window.findChild(QDockWidget, "SpectravoxDock")

    @property
    def state(self):
        return self.dock.panel.state

    @property
    def view(self):
        widgets = self.dock.findChildren(QWidget)
        return next(w for w in widgets if w.inherits("QOpenGLWidget") and w.isVisible())

    @property
    def status(self):
        return self.dock.findChild(QLabel, "SpectravoxStatus").text()

    def open_study(self):
        """The generated scene and its ROIs, with the panel showing."""
        layers = self.add(self.study.image), self.add(self.study.rois)
        self.show_panel()
        self.iface.mapCanvas().zoomToFullExtent()
        self.settle()
        return layers

    def show_panel(self):
        self.dock.show()
        self.settle()

    def settle(self):
        """Until the panel and the map have been idle for a moment."""
        deadline, quiet = time.monotonic() + 60, 0
        while quiet < 6:
            QTest.qWait(15)
            busy = self.state.tasks.busy.value or self.iface.mapCanvas().isDrawing()
            quiet = 0 if busy else quiet + 1
            assert time.monotonic() < deadline, "the panel never came to rest"

    def rest(self):
        """Until the accuracy and the advice are known too."""
        self.settle()
        wait_until(lambda: self.state.learning.is_at_rest)
        self.settle()

    def rows(self, name):
        tree = self.dock.findChild(QTreeWidget, name)
        items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
        return [[item.text(column) for column in range(tree.columnCount())] for item in items]

    def class_counts(self):
        return {row[0]: int(row[1].replace(",", "")) for row in self.rows("SpectravoxClasses")}

    def picture(self):
        self.dock.panel.view3d.canvas.stop_motion()
        return as_array(self.view.grabFramebuffer())

    def widget(self, name):
        """Brought to the front, if it is on one of the tabs."""
        widget, tabs = self.dock.findChild(QWidget, name), self.dock.findChild(QTabWidget)
        for index in range(tabs.count()):
            if tabs.widget(index) is widget or tabs.widget(index).isAncestorOf(widget):
                tabs.setCurrentIndex(index)
                QTest.qWait(10)
        return widget

    def click(self, name):
        widget = self.widget(name)
        QTest.mouseClick(widget, LEFT, NO_KEYS, QPoint(8, widget.height() // 2))
        self.settle()

    def choose(self, name, text):
        box = self.widget(name)
        assert box.findText(text) >= 0
        box.setCurrentIndex(box.findText(text))
        box.activated.emit(box.currentIndex())
        self.settle()

    def trigger(self, name):
        action = self.dock.findChild(QAction, name)
        assert action.isEnabled()
        action.trigger()
        self.settle()

    def choose_from_menu(self, name):
        self.window.findChild(QMenu, "SpectravoxMenu").findChild(QAction, name).trigger()

    def click_row(self, name, row, inset=9):
        """By default near its left end, where a check box would be."""
        tree = self.widget(name)
        area = tree.visualItemRect(tree.topLevelItem(row))
        QTest.mouseClick(
            tree.viewport(), LEFT, NO_KEYS, QPoint(area.left() + inset, area.center().y())
        )
        self.settle()

    def in_view(self, pixels):
        """Where `pixels` (bands, n) are in the 3D view, (n, 2)."""
        grid, view = self.state.analysis.space.grid, self.view
        low, high = grid.extent.T
        cube = ((grid.axes.weights @ grid.axes.encoded(pixels)).T + grid.axes.offsets - low) / (
            high - low
        ) - 0.5
        clip = (
            np.column_stack([cube, np.ones(len(cube))])
            @ self.state.camera.value.matrix(view.width(), view.height()).T
        )
        return (clip[:, :2] / clip[:, 3:] * [1, -1] + 1) / 2 * [view.width(), view.height()]

    def on_canvas(self, *pixels):
        """Where the centres of the generated scene's (column, row) pixels are on the map canvas."""
        settings = self.iface.mapCanvas().mapSettings()
        crs, to_screen = self.state.layers.raster.crs(), settings.mapToPixel()
        to_map = QgsCoordinateTransform(crs, settings.destinationCrs(), self.project)
        ground = (np.array(pixels) + 0.5) * TRANSFORM[1::4] + TRANSFORM[::3]
        places = (
            to_screen.transform(to_map.transform(QgsPointXY(*point))) for point in ground.tolist()
        )
        return np.floor([(place.x(), place.y()) for place in places]).astype(int)

    def map_colours(self):
        """What the map shows at each of the scene's pixels, as "#rrggbb". Empty if out of sight."""
        self.iface.messageBar().clearWidgets()
        shown = as_array(self.iface.mapCanvas().viewport().grab().toImage())
        x, y = self.on_canvas(*((column, row) for row, column in np.ndindex(HEIGHT, WIDTH))).T
        in_sight = (x >= 0) & (x < shown.shape[1]) & (y >= 0) & (y < shown.shape[0])
        colours = np.full(HEIGHT * WIDTH, "", "U7")
        colours[in_sight] = np.char.mod(
            "#%06x", shown[y[in_sight], x[in_sight], :3] @ [65536, 256, 1]
        )
        return colours.reshape(HEIGHT, WIDTH)


def loaded(module):
    """As the running plugin has it, which an earlier test may have reloaded."""
    return importlib.import_module(f"spectravox.{module}")


def delete_pending():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def as_array(image):
    """(height, width, 4) RGBA."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    data = image.constBits().asstring(image.sizeInBytes())
    return np.frombuffer(data, np.uint8).reshape(image.height(), image.width(), 4).astype(int)


def tinted(picture, colour):
    """Which pixels have the hue of `colour`, however pale or shaded."""
    chroma = picture[..., :3] - picture[..., :3].mean(axis=-1, keepdims=True)
    wanted = np.array(QColor(colour).getRgb()[:3], float)
    wanted -= wanted.mean()
    strength = np.linalg.norm(chroma, axis=-1)
    return (strength > 20) & (chroma @ wanted > 0.98 * strength * np.linalg.norm(wanted))


def move(widget, point, buttons=Qt.MouseButton.NoButton, keys=NO_KEYS):
    """QTest's own move drops the buttons that are held."""
    event = QMouseEvent(
        QEvent.Type.MouseMove, QPointF(*point), Qt.MouseButton.NoButton, buttons, keys
    )
    QApplication.sendEvent(widget, event)


def drag(widget, points, button=LEFT, keys=NO_KEYS):
    points = [(int(x), int(y)) for x, y in points]
    QTest.mousePress(widget, button, keys, QPoint(*points[0]))
    for point in points[1:]:
        move(widget, point, button, keys)
    QTest.mouseRelease(widget, button, keys, QPoint(*points[-1]))


def loop_around(x, y, radius):
    """The corners of a lasso, in whole pixels."""
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    wobble = radius * (1 + 0.25 * np.cos(3 * angles))
    return np.column_stack([x + wobble * np.cos(angles), y + wobble * np.sin(angles)]).astype(int)


def answer_dialog(kind, fill):
    """Fill in and accept the next modal dialog of this kind."""

    def answer():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, kind):
            fill(dialog)
            QMetaObject.invokeMethod(dialog, "accept")  # which Python may not call on QGIS's own
        else:
            QTimer.singleShot(20, answer)

    QTimer.singleShot(20, answer)


def save_as(path):
    """Type a name into the next file dialog. `selectFile` is ignored once it has the focus."""
    answer_dialog(
        QFileDialog, lambda dialog: dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    )


def windows(kind):
    return [widget for widget in QApplication.topLevelWidgets() if isinstance(widget, kind)]


def opened(kind=QgsProcessingAlgorithmDialogBase):
    """The one such window in sight, after Python has dropped whatever the plugin does not keep."""
    gc.collect()
    shown = [widget for widget in windows(kind) if widget.isVisible()]
    assert len(shown) == 1, "none is open, or it has lost its Python half"
    return shown[0]


def press_run(dialog):
    assert dialog.runButton().isEnabled()
    QTest.mouseClick(dialog.runButton(), LEFT)
    assert not dialog.runButton().isEnabled(), "Run did nothing"


def run_dialog(dialog):
    """Press Run in an algorithm's dialog, wait for its success, and close it."""
    outcomes = []
    dialog.algorithmFinished.connect(lambda succeeded, _: outcomes.append(succeeded))
    dialog.show()
    press_run(dialog)
    wait_until(lambda: outcomes)
    assert outcomes == [True], dialog.findChild(QTextEdit, "txtLog").toPlainText()
    QTest.qWait(100)
    dialog.close()
