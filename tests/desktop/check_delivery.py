"""From the sample scene to a report and polygons, by mouse and keys."""

from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingOutputLayerDefinition
from qgis.PyQt.QtCore import QPoint, Qt
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QDockWidget, QMenu, QWidget

from support.desktop import LEFT, NO_KEYS, opened, run_dialog, save_as
from support.panel import wait_until
from support.scenes import class_names, read_raster


def click_menu(desktop, name):
    menu = desktop.window.findChild(QMenu, "SpectravoxMenu")
    menu.popup(desktop.window.pos())
    area = menu.actionGeometry(desktop.window.findChild(QAction, name))
    QTest.mouseClick(menu, LEFT, NO_KEYS, area.center())
    QTest.qWait(50)


def run_from_menu(desktop, name, **values):
    click_menu(desktop, f"spectravox:{name}")
    dialog = opened()
    if values:
        dialog.setParameters(dialog.createProcessingParameters() | values)
    run_dialog(dialog)


def test_from_the_sample_scene_through_a_correction_and_labels_to_a_report_and_polygons(
    desktop, monkeypatch
):
    shown, canvas, folder = [], desktop.iface.mapCanvas(), desktop.study.folder
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(url.toLocalFile()))
    click_menu(desktop, "SpectravoxLoadSample")
    desktop.settle()
    run_from_menu(desktop, "classify")
    first = read_raster(desktop.layer("Class map").source())
    codes = {name: code for code, name in class_names(first).items()}

    click_menu(desktop, "SpectravoxCorrectMap")
    desktop.settle()
    desktop.choose("correct_only", "water")
    target = desktop.widget("correct_to").lineEdit()
    target.selectAll()
    QTest.keyClicks(target, "reservoir")
    save_as(folder / "fixes.gpkg")
    desktop.click("draw_correction")
    right, bottom = canvas.width() - 5, canvas.height() - 5
    for corner in ((5, 5), (right, 5), (right, bottom), (5, bottom)):
        QTest.mouseClick(canvas.viewport(), LEFT, NO_KEYS, QPoint(*corner))
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.RightButton, NO_KEYS, QPoint(5, bottom))
    desktop.settle()
    assert desktop.state.correction_preview.image.value.rgba[..., 3].any()
    desktop.click("apply_corrections")
    run_dialog(opened())
    final = read_raster(desktop.layer("Edited map").source())
    assert np.array_equal(final.values != first.values, first.values == codes["water"])

    run_from_menu(
        desktop,
        "sample",
        COUNT=18,
        OUTPUT=QgsProcessingOutputLayerDefinition(str(folder / "points.gpkg"), desktop.project),
    )
    click_menu(desktop, "SpectravoxLabelSample")
    dock = desktop.window.findChild(QDockWidget, "SpectravoxLabelling")
    QTest.keyClicks(canvas, "?" + "2" * 17)
    QTest.mouseClick(dock.findChild(QWidget, "assess"), LEFT)
    wait_until(lambda: shown)
    page = Path(shown[0]).read_text(encoding="utf-8")
    assert "Points without a class: 1 of 18" in page
    assert "reservoir" in page
    assert "Corrections made after" not in page
    dock.close()

    run_from_menu(desktop, "polygonize")
    hectares = [
        f["area_ha"]
        for f in desktop.layer("Class polygons").getFeatures()
        if f["name"] == "reservoir"
    ]
    pixel = abs(first.transform[1] * first.transform[5]) / 1e4
    assert sum(hectares) == pytest.approx(pixel * np.sum(first.values == codes["water"]), rel=0.002)
