"""What can be known of QGIS 4 without it."""

import subprocess
import sys
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QT_VERSION

from spectravox.tools.launch import VIRTUAL_SCREEN
from spectravox.tools.qt6.binding import with_pyqt6

TESTS = Path(__file__).parent


@pytest.mark.linux
@pytest.mark.long
@pytest.mark.skipif(QT_VERSION >= 0x060000, reason="all tests run on Qt 6 here")
def test_the_views_and_lists_work_on_pyqt6(tmp_path):
    environment = with_pyqt6() | {"QT_NO_GLIB": "1"}  # or the two Qts would share an event loop
    environment["PYTHONPATH"] += f":{TESTS}"
    script = TESTS / "qt6/show_widgets.py"
    command = [*VIRTUAL_SCREEN, "timeout", "90", sys.executable, script, tmp_path]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert "shown" in result.stdout, result.stdout + result.stderr


def test_each_raster_ending_is_offered_with_its_driver(qgis):
    registry = QgsApplication.processingRegistry()
    product = registry.algorithmById("spectravox:openproduct").parameterDefinition("OUTPUT")
    for asked in (registry.providerById("spectravox"), product):
        formats = asked.supportedOutputRasterLayerFormatAndExtensions()
        assert [ending for _, ending in formats] == asked.supportedOutputRasterLayerExtensions()
        for driver, ending in formats:
            assert ending in gdal.GetDriverByName(driver).GetMetadataItem("DMD_EXTENSIONS").split()
    assert gdal.GetDriverByName(product.createFileFilter().split()[0])
