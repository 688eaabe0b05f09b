"""Drives the real QGIS window."""

import time

import numpy as np
import qgis.utils
from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QEvent, QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QColor, QImage, QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QDockWidget, QLabel, QTreeWidget, QWidget

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Desktop:
    def __init__(self, study):
        self.study = study
        self.iface = qgis.utils.iface
        self.window = self.iface.mainWindow()
        self.window.setGeometry(0, 0, 1500, 940)
        self.project = QgsProject.instance()
        self.restart_plugin()

    def restart_plugin(self):
        """With the modules that are already loaded, which the tests import too."""
        plugin = qgis.utils.plugins["spectravox"]
        plugin.unload()
        delete_pending()
        plugin.initGui()

    def finish(self):
        for layer in self.project.mapLayers().values():
            if layer.isEditable():
                layer.rollBack()
        self.project.clear()
        QTest.qWait(20)

    @property
    def dock(self):
        return self.window.findChild(QDockWidget, "SpectravoxDock")

    @property
    def explorer(self):
        return self.dock.panel.explorer

    @property
    def view(self):
        widgets = self.dock.findChildren(QWidget)
        return next(w for w in widgets if w.inherits("QOpenGLWidget") and w.isVisible())

    @property
    def status(self):
        return self.dock.findChild(QLabel, "SpectravoxStatus").text()

    def add(self, path, name=None):
        kind = QgsRasterLayer if path.suffix in (".tif", ".gtif") else QgsVectorLayer
        return self.project.addMapLayer(kind(str(path), name or path.stem))

    def open_study(self):
        """The generated scene and its ROIs, with the panel showing."""
        layers = self.add(self.study.image), self.add(self.study.rois)
        self.show_panel()
        return layers

    def show_panel(self):
        self.dock.show()
        self.settle()

    def settle(self):
        """Until the panel and the map have been idle for a moment."""
        deadline, quiet = time.monotonic() + 60, 0
        while quiet < 6:
            QTest.qWait(15)
            busy = self.explorer.busy.value or self.iface.mapCanvas().isDrawing()
            quiet = 0 if busy else quiet + 1
            assert time.monotonic() < deadline, "the panel never came to rest"

    def rows(self, name):
        tree = self.dock.findChild(QTreeWidget, name)
        items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
        return [[item.text(column) for column in range(tree.columnCount())] for item in items]

    def class_counts(self):
        return {row[0]: int(row[1].replace(",", "")) for row in self.rows("SpectravoxClasses")}

    def picture(self):
        return as_array(self.view.grabFramebuffer())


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
