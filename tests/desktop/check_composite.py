"""From a folder of cloudy dates to signatures along time."""

import numpy as np
from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt.QtWidgets import QPushButton, QToolButton

from support.desktop import as_array, opened, run_dialog, save_as, tinted
from support.scenes import read_raster, scene_values, write_raster


def test_a_folder_chosen_in_the_dialog_becomes_a_stack(desktop):
    folder = desktop.study.folder / "dates"
    for month in (1, 2, 3):
        (scene := folder / f"2020-0{month}-15").mkdir(parents=True)
        (scene / "notes.txt").write_text("cloudy")
        for number, plane in enumerate(scene_values(month), 1):
            write_raster(scene / f"B{number}.tif", plane)
    desktop.show_panel()
    desktop.choose_from_menu("spectravox:composite")
    dialog = opened()
    dialog.setParameters({"PERIOD": "month"})
    dialog.mainWidget().wrappers["INPUTS"].wrappedWidget().findChild(QToolButton).click()
    save_as(folder)
    next(b for b in dialog.findChildren(QPushButton) if "Directory" in b.text()).click()
    next(b for b in dialog.findChildren(QPushButton) if b.text().endswith("OK")).click()
    run_dialog(dialog)
    stack = read_raster(desktop.layer("Composite").source())
    assert np.array_equal(stack.values, np.vstack([scene_values(month) for month in (1, 2, 3)]))

    QgsProject.instance().addMapLayer(QgsVectorLayer(str(desktop.study.rois), "rois"))
    desktop.rest()
    picture = as_array(desktop.widget("SpectravoxSignatures").grab().toImage())
    water = next(entry for entry in desktop.state.analysis.signatures if entry.name == "water")
    columns = np.flatnonzero(tinted(picture, water.colour).any(axis=0))
    assert np.sum(np.diff(columns) > 2) == 3  # a curve for each of four bands
