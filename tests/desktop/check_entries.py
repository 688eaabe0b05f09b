"""Every entry of the menu and the toolbar, and the panel's Classify…, from click to result."""

import gc
import weakref

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsProcessingOutputLayerDefinition
from qgis.gui import QgsModelDesignerDialog, QgsProcessingAlgorithmDialogBase
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QMenu, QToolBar

from support.desktop import (
    LEFT,
    delete_pending,
    opened,
    press_run,
    run_dialog,
    windows,
)
from support.panel import wait_until
from support.reference import class_map
from support.registry import World
from support.scenes import BOXES, box_labels, box_rois, read_raster

# The layer that each entry's Run adds, and its kind of style. A table has none.
ON_THE_TOOLBAR = {
    "openproduct": ("Reflectance", "multibandcolor"),
    "classify": ("Class map", "paletted"),
    "accuracy": ("Accuracy by class", None),
    "roads": ("Roads", "RuleRenderer"),
    "compress": ("Components", "multibandcolor"),
}
IN_THE_MENU = {
    **ON_THE_TOOLBAR,
    "composite": ("Composite", "multibandcolor"),
    "cluster": ("Class map", "paletted"),
    "apply": ("Class map or components", "paletted"),
    "areas": ("Areas", None),
    "detectchange": ("Changed land", "paletted"),
    "change": ("Change map", "paletted"),
    "buildings": ("Buildings", "singleSymbol"),
    "overlap": ("Class pairs", None),
    "auditrois": ("Audited ROIs", "RuleRenderer"),
    "train": (None, None),
    "labelclusters": ("Class map", "paletted"),
    "majority": ("Smoothed map", "paletted"),
    "editmap": ("Edited map", "paletted"),
    "sample": ("Reference sample", "RuleRenderer"),
    "polygonize": ("Class polygons", "categorizedSymbol"),
    "fitgraph": ("Shapes", "singleSymbol"),
    "compareobjects": ("Matched and unmatched parts", "RuleRenderer"),
}
EXAMPLES = {
    "example_assess": "Class map",
    "example_cluster": "Class map",
    "example_roads": "Class map",
    "example_change": "Change map",
    "example_buildings": "Class map",
}
# These run no algorithm. check_dock.py and check_menu.py try them.
OTHER_ENTRIES = {
    "SpectravoxShowPanel",
    "SpectravoxLoadSample",
    "SpectravoxPackages",
    "SpectravoxCorrectMap",
    "SpectravoxLabelSample",
}


def entries(widget):
    for action in widget.actions():
        if action.menu():
            yield from entries(action.menu())
        elif not action.isSeparator():
            yield action.objectName().removeprefix("spectravox:")


def toolbar(desktop):
    return desktop.window.findChild(QToolBar, "SpectravoxToolbar")


def fill_in(dialog, inputs):
    dialog.setParameters({name: as_text(value) for name, value in inputs.items()})


def as_text(value):
    if isinstance(value, list):
        return list(map(as_text, value))
    return str(value) if hasattr(value, "suffix") else value


def assert_run_adds_its_layer(desktop, name):
    dialog, (title, style) = opened(), IN_THE_MENU[name]
    assert dialog.algorithm().name() == name
    fill_in(dialog, World(desktop.study).inputs(name))
    run_dialog(dialog)
    if title is None:  # it writes only a file
        return
    layer = desktop.layer(title)
    assert (layer.renderer() and layer.renderer().type()) == style
    if hasattr(layer, "featureCount"):
        assert layer.featureCount() > 0
    else:  # one image at both dates has only unchanged land, and nodata
        values = np.unique(read_raster(layer.source()).values)
        assert len(values) > (1 if name == "detectchange" else 2)


def test_no_entry_lacks_a_check(desktop):
    menu = desktop.window.findChild(QMenu, "SpectravoxMenu")
    assert sorted(entries(menu)) == sorted([*IN_THE_MENU, *EXAMPLES, *OTHER_ENTRIES])
    assert sorted(entries(toolbar(desktop))) == sorted([*ON_THE_TOOLBAR, "SpectravoxShowPanel"])


@pytest.mark.parametrize("name", IN_THE_MENU)
def test_run_works_from_the_menu(desktop, name):
    desktop.choose_from_menu(f"spectravox:{name}")
    assert_run_adds_its_layer(desktop, name)


@pytest.mark.parametrize("name", ON_THE_TOOLBAR)
def test_run_works_from_the_toolbar(desktop, name):
    bar = toolbar(desktop)
    (action,) = (each for each in bar.actions() if each.objectName() == f"spectravox:{name}")
    QTest.mouseClick(bar.widgetForAction(action), LEFT)
    assert_run_adds_its_layer(desktop, name)


@pytest.mark.parametrize("panel_shows", [True, False])
def test_the_sample_is_classified_from_the_menu_with_nothing_to_fill_in(desktop, panel_shows):
    desktop.choose_from_menu("SpectravoxLoadSample")
    desktop.settle()
    desktop.dock.setVisible(panel_shows)
    for count in (1, 2):  # the first map is then the active layer, and no image
        desktop.choose_from_menu("spectravox:classify")
        run_dialog(opened())
        maps = desktop.project.mapLayersByName("Class map")
        assert len(maps) == count
        for layer in maps:
            assert {"forest", "water"} < {entry.label for entry in layer.renderer().classes()}


def test_each_step_starts_with_the_map_of_the_step_before(desktop):
    desktop.choose_from_menu("SpectravoxLoadSample")
    desktop.settle()
    scene, made = desktop.iface.activeLayer(), None
    for name in ("classify", "majority", "polygonize"):
        desktop.iface.setActiveLayer(scene)
        desktop.choose_from_menu(f"spectravox:{name}")
        if made:
            assert opened().createProcessingParameters()["INPUT"] in (made.id(), made.source())
        run_dialog(opened())
        made = desktop.layer(IN_THE_MENU[name][0])
    assert {"forest", "water"} < {each.label() for each in made.renderer().categories()}


def test_the_menu_follows_the_job_and_fits_a_laptop(desktop):
    menu = desktop.window.findChild(QMenu, "SpectravoxMenu")
    steps = ["openproduct", "classify", "majority", "editmap", "sample", "accuracy", "polygonize"]
    assert [name for name in entries(menu) if name in steps] == steps
    assert menu.sizeHint().height() < 650


@pytest.mark.parametrize("name", EXAMPLES)
def test_run_works_in_the_modeler_for_an_example(desktop, name):
    study, problems = desktop.study, []
    given = {"raster": study.image, "source": study.rois, "field": "class", "string": "water"}

    def run():
        try:
            dialog = opened()
            own = dialog.algorithm().parameterDefinitions()
            fill_in(dialog, {p.name(): given[p.type()] for p in own if p.type() in given})
            run_dialog(dialog)
        except Exception as error:  # noqa: BLE001 - the dialog is modal, and must be closed first
            problems.append(error)
            for dialog in windows(QgsProcessingAlgorithmDialogBase):
                dialog.close()

    desktop.choose_from_menu(name)
    designer = opened(QgsModelDesignerDialog)
    QTimer.singleShot(0, run)
    designer.findChild(QAction, "mActionRun").trigger()
    designer.close()
    assert not problems
    assert desktop.layer(EXAMPLES[name]).renderer().type() == "paletted"


@pytest.mark.parametrize("labels", ["field", "layers", "raster"])
def test_run_works_from_the_panel_with_its_settings(desktop, labels):
    study = desktop.study
    desktop.open_study()
    if labels == "raster":
        desktop.add(study.raster(box_labels()), "labels")
        desktop.choose("classes", "labels")
    elif labels == "layers":
        for name in ("crop", "forest", "water"):
            layer = desktop.add(study.vector(box_rois([b for b in BOXES if b[4] == name])), name)
            desktop.state.layers.toggle_class_layer(layer.id())
    desktop.choose("method", "Spectral angle")
    desktop.widget("bands").setCheckedItems(["Band 1", "Band 2", "Band 4"])
    desktop.settle()
    desktop.click("preview")
    assert desktop.widget("preview").isChecked()
    desktop.click("classify")
    run_dialog(opened())
    layer = desktop.layer("Class map")
    expected = class_map(study.values[[0, 1, 3]], box_labels(), "sam")
    assert np.array_equal(read_raster(layer.source()).values, expected)
    assert layer.renderer().type() == "paletted"
    assert not desktop.widget("preview").isChecked(), "it would hide the map"


def test_run_works_from_the_panel_for_clustering(desktop):
    desktop.open_study()
    desktop.choose("method", "k-means")
    desktop.click("classify")
    run_dialog(opened())
    assert len(desktop.layer("Class map").renderer().classes()) == 8


def test_two_dialogs_both_run_and_one_that_is_closed_meanwhile_still_adds_its_map(desktop):
    study, dialogs = desktop.study, []
    for name in ("first", "second"):
        desktop.choose_from_menu("spectravox:cluster")
        output = QgsProcessingOutputLayerDefinition(str(study.out / f"{name}.tif"), desktop.project)
        fill_in(opened(), {"INPUT": study.image, "OUTPUT": output})
        dialogs.append(weakref.ref(opened()))
        opened().hide()
    gc.collect()
    for dialog in dialogs:
        dialog().show()
        press_run(dialog())
        dialog().close()
    gc.collect()
    wait_until(lambda: len(desktop.project.mapLayers()) == 2)
    loaded = {layer.source() for layer in desktop.project.mapLayers().values()}
    assert loaded == {str(study.out / "first.tif"), str(study.out / "second.tif")}
    wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
    assert_no_dialog_is_left(dialogs)


@pytest.mark.parametrize("ending", ["close", "escape", "run", "unload"])
def test_a_closed_dialog_is_freed(desktop, ending):
    desktop.choose_from_menu("spectravox:cluster")
    dialog = weakref.ref(opened())
    fill_in(opened(), {"INPUT": desktop.study.image})
    {
        "close": lambda: opened().close(),
        "escape": lambda: QTest.keyClick(opened(), Qt.Key.Key_Escape),
        "run": lambda: run_dialog(opened()),
        "unload": desktop.restart_plugin,
    }[ending]()
    assert_no_dialog_is_left([dialog])


def assert_no_dialog_is_left(references):
    QTest.qWait(50)
    delete_pending()
    QTest.qWait(20)
    gc.collect()
    assert not windows(QgsProcessingAlgorithmDialogBase)
    assert not any(reference() for reference in references)
