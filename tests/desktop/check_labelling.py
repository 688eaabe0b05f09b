"""Labelling a reference sample by keys, from the first point to the report."""

from pathlib import Path

import pytest
import qgis.utils
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransform
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtGui import QDesktopServices, QKeyEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QApplication, QDockWidget, QLineEdit, QWidget

from support.desktop import LEFT, NO_KEYS, as_array, tinted
from support.labelling import draw_sample, labels_on_disk
from support.panel import wait_until


def start_labelling(desktop):
    desktop.window.findChild(QAction, "SpectravoxLabelSample").trigger()
    QTest.qWait(50)
    return desktop.window.findChild(QDockWidget, "SpectravoxLabelling")


def painted(canvas):
    QTest.qWait(30)
    wait_until(lambda: not canvas.isDrawing())
    return as_array(canvas.viewport().grab().toImage())


def test_keys_label_a_sample_blind_and_one_button_gives_the_report(desktop, monkeypatch):
    shown, canvas = [], desktop.iface.mapCanvas()
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(url.toLocalFile()))
    land, points = draw_sample(desktop.study, count=6)
    image, _, _, sample = map(desktop.add, (desktop.study.image, desktop.study.rois, land, points))
    QTest.qWait(20)
    desktop.project.setCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    middle, dock = canvas.center(), start_labelling(desktop)
    position = dock.findChild(QWidget, "SpectravoxLabelPosition")
    assert canvas.layers() == [image]

    QTest.keyClick(dock.focusWidget(), "2")
    QTest.keyClick(canvas, "-")
    scale = canvas.scale()
    QTest.qWait(200)  # the next point is drawn ahead
    QTest.keyClick(canvas, "?")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_1, NO_KEYS, "1", True)
    QApplication.sendEvent(canvas, held)
    QTest.keyClick(canvas, "1", Qt.KeyboardModifier.AltModifier)
    QTest.keyClick(desktop.window.statusBar().findChild(QLineEdit), "1")
    assert labels_on_disk(points) == {1: "forest", 2: "?"}
    to_map = QgsCoordinateTransform(sample.crs(), desktop.project.crs(), desktop.project)
    assert (
        canvas.center().distance(to_map.transform(sample.getFeature(3).geometry().asPoint())) < 1e-7
    )
    assert canvas.scale() == pytest.approx(scale, rel=0.01)
    picture = painted(canvas)
    canvas.refreshAllLayers()
    assert (painted(canvas) == picture).all()
    row, column = picture.shape[0] // 2, picture.shape[1] // 2
    assert tinted(picture[row - 20 : row + 20, column - 20 : column + 20], "#ffd800").any()

    QTest.keyClicks(canvas, ",,")
    assert position.text() == "Point 1: you gave “forest”"
    assert dock.findChild(QWidget, "class_2").isChecked()
    QTest.keyClicks(canvas, ".31231")
    assert position.text() == "All points are labelled."
    QTest.mouseClick(dock.findChild(QWidget, "assess"), LEFT)
    wait_until(lambda: shown)
    QTest.mouseClick(dock.findChild(QWidget, "assess"), LEFT)
    wait_until(lambda: shown[1:])
    assert set(map(Path, shown)) == set(Path(points).parent.glob("*_accuracy_[12].html"))
    assert len(set(shown)) == 2
    dock.close()
    QTest.qWait(20)
    assert len(canvas.layers()) == 4
    assert canvas.center().distance(middle) < 1e-7


def test_the_panel_gives_way_and_unloading_puts_everything_back(desktop):
    canvas = desktop.iface.mapCanvas()
    dock = start_labelling(desktop)
    assert "no sample" in dock.findChild(QWidget, "SpectravoxLabelObstacle").text()
    desktop.open_study()
    assert not dock.isVisible()
    desktop.state.change(preview=True)
    _, points = draw_sample(desktop.study)
    desktop.add(points)
    desktop.settle()
    QTest.keyClick(canvas, "1")
    assert desktop.state.overlay.image.value
    desktop.window.resizeDocks([desktop.dock], [700], Qt.Orientation.Horizontal)
    QTest.qWait(20)
    start_labelling(desktop)
    assert not desktop.state.overlay.image.value
    assert len(canvas.layers()) == 1
    dock.close()
    QTest.qWait(20)
    assert (desktop.dock.isVisible(), desktop.dock.width()) == (True, 700)

    start_labelling(desktop)
    plugin = qgis.utils.plugins["spectravox"]
    plugin.unload()
    QTest.keyClick(canvas, "1")
    QTest.qWait(20)
    plugin.initGui()
    assert len(canvas.layers()) == 3
    assert labels_on_disk(points) == {}
