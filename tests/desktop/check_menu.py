"""The sample and the dialogs."""

import pytest
from osgeo import osr
from processing import createAlgorithmDialog
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from qgis.core import Qgis, QgsApplication
from qgis.PyQt.QtWidgets import QDialog, QLabel, QPushButton, QTreeWidget

from support.desktop import delete_pending, loaded, run_dialog
from support.panel import wait_until
from support.wheels import offline_pip, write_wheel


def test_the_sample_opens_in_the_panel_and_its_wrong_roi_is_found(desktop):
    desktop.choose_from_menu("SpectravoxLoadSample")
    desktop.settle()
    assert len(desktop.class_counts()) == 6
    assert desktop.rows("SpectravoxPairs")[0][:2] == ["forest", "water"]
    desktop.widget("SpectravoxSuspects")
    desktop.settle()
    assert {"water", "forest"} <= set(desktop.rows("SpectravoxSuspects")[0])


def test_every_algorithm_has_an_icon_and_opens_as_a_batch(desktop):
    for algorithm in QgsApplication.processingRegistry().providerById("spectravox").algorithms():
        assert not algorithm.icon().pixmap(24).isNull(), algorithm.id()
        dialog = BatchAlgorithmDialog(algorithm.create(), desktop.window)
        assert dialog.mainWidget().batchRowCount() == 1
        dialog.deleteLater()
        delete_pending()


@pytest.mark.skipif(Qgis.versionInt() < 34400, reason="QGIS 3.40.3 adds results in reverse order")
def test_an_example_opens_its_lines_on_top_of_its_map(desktop):
    desktop.choose_from_menu("SpectravoxLoadSample")
    desktop.settle()
    rois, scene = desktop.project.layerTreeRoot().layerOrder()
    inputs = {"INPUT": scene.id(), "TRAINING": rois.id(), "FIELD": "class", "VALUES": "road"}
    run_dialog(createAlgorithmDialog("spectravox:example_roads", inputs))
    names = [layer.name() for layer in desktop.project.layerTreeRoot().layerOrder()]
    assert names.index("Roads") < names.index("Class map")


def test_the_panel_fits_a_laptop(desktop):
    desktop.open_study()
    assert desktop.dock.minimumSizeHint().height() < 430


def test_the_packages_dialog_knows_what_is_installed(desktop):
    desktop.choose_from_menu("SpectravoxPackages")
    dialog = desktop.window.findChild(QDialog, "SpectravoxPackagesDialog")
    features = dialog.findChild(QTreeWidget)
    rows = [features.topLevelItem(row) for row in range(features.topLevelItemCount())]
    assert {row.text(2) for row in rows} == {"installed"}
    assert "vispy" in rows[0].text(1)
    dialog.close()


def test_the_packages_dialog_repairs_a_broken_package(desktop, monkeypatch, tmp_path):
    (tmp_path / "trimesh.py").write_text("raise OSError('damaged')")
    monkeypatch.syspath_prepend(tmp_path)
    write_wheel(tmp_path / "wheels", "trimesh", "99.0")
    for name, value in offline_pip(tmp_path / "wheels").items():
        monkeypatch.setenv(name, value)
    algorithm = loaded("algorithms.toolbox.installpackages")
    monkeypatch.setattr(algorithm, "PACKAGES", {"trimesh": "trimesh"})  # torch loads slowly
    monkeypatch.setattr(algorithm, "packages_folder", lambda: tmp_path / "private")
    desktop.choose_from_menu("SpectravoxPackages")
    dialog = desktop.window.findChild(QDialog, "SpectravoxPackagesDialog")
    button = dialog.findChild(QPushButton, "repair")
    button.click()
    wait_until(button.isEnabled)
    assert "New copies of trimesh" in dialog.findChild(QLabel, "status").text()
    assert list(tmp_path.glob("private/*/trimesh-99.0.dist-info"))
    dialog.close()


def test_the_profile_reaches_for_no_grids(desktop):
    assert not osr.GetPROJEnableNetwork()
