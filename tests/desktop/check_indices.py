"""Spectral indices in the panel's widgets."""

import numpy as np
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest

from support.desktop import opened, run_dialog
from support.reference import class_map
from support.scenes import box_labels, read_raster


def test_an_index_chosen_for_an_axis_reaches_the_map(desktop):
    desktop.open_study()
    desktop.widget("bands").setCheckedItems(["Band 1", "Band 2"])
    desktop.choose("axes", "Three bands")
    assert desktop.widget("axis2").findText("NDVI") < 0
    QTest.keyClicks(desktop.widget("index_bands"), "red=3, nir=4")
    QTest.keyClick(desktop.widget("index_bands"), Qt.Key.Key_Return)
    desktop.settle()
    desktop.choose("axis2", "NDVI")
    assert desktop.state.analysis.space.grid.axes.names[2] == "NDVI"
    assert desktop.widget("indices").checkedItems() == ["NDVI"]
    desktop.widget("SpectravoxSignatures").grab()

    desktop.choose("method", "Maximum likelihood")
    desktop.click("classify")
    run_dialog(opened())
    values = desktop.study.values
    red, nir = values[2:].clip(0).astype(float)
    expected = class_map(
        np.stack([*values[:2], (nir - red) / (nir + red)]), box_labels(), "maxlike"
    )
    assert np.array_equal(read_raster(desktop.layer("Class map").source()).values, expected)
