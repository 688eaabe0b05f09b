"""The dock: what it picks, what it draws, and what it survives."""

import numpy as np
import qgis.utils
from qgis.core import (
    QgsApplication,
    QgsFeature,
    QgsField,
    QgsGeometry,
    QgsProcessingOutputLayerDefinition,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType, Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction

from spectravox.algorithms.core.classes.colours import SELECTION_COLOUR
from support.desktop import delete_pending, drag, loop_around, run_dialog, tinted
from support.panel import COUNTS
from support.runs import workers_end
from support.scenes import MEANS, box_rois


def assert_classes_are_drawn(desktop):
    picture = desktop.picture()[30:]  # below the legend
    for name in COUNTS:
        assert tinted(picture, desktop.class_colour(name)).sum() > 100


def test_the_dock_is_filled_only_when_its_button_opens_it(desktop):
    assert desktop.dock.widget() is None
    desktop.window.findChild(QAction, "SpectravoxShowPanel").trigger()
    desktop.settle()
    assert desktop.dock.isVisible()
    assert "Add an image" in desktop.status


def test_it_draws_each_class_where_its_mean_lies(desktop):
    desktop.open_study()
    assert desktop.class_counts() == COUNTS
    rows, columns = np.nonzero(tinted(desktop.picture(), desktop.class_colour("water"))[30:])
    np.testing.assert_allclose(
        [columns.mean(), rows.mean() + 30], desktop.in_view(MEANS.T)[2], atol=12
    )
    assert_classes_are_drawn(desktop)
    assert (desktop.picture()[..., :3].max(axis=-1) < 90).sum() > 200, "the axes have no labels"


def test_it_follows_the_active_scene_but_not_a_class_map(desktop):
    desktop.open_study()
    desktop.iface.setActiveLayer(desktop.add(desktop.study.raster(desktop.study.values[:, :50])))
    desktop.settle()
    top_half = {"crop": 300, "forest": 500, "water": 400}
    assert desktop.class_counts() == top_half
    desktop.study.run("classify")
    desktop.iface.setActiveLayer(desktop.add(desktop.study.out / "map.tif"))
    desktop.settle()
    assert desktop.class_counts() == top_half


def test_a_layer_started_from_nothing_is_taken_up_as_it_is_drawn(desktop):
    desktop.show_panel()
    desktop.add(desktop.study.image)
    rois = desktop.project.addMapLayer(
        QgsVectorLayer("Polygon?crs=EPSG:32633&field=id:int", "mine", "memory")
    )
    desktop.iface.setActiveLayer(rois)
    rois.startEditing()
    rois.addAttribute(QgsField("name", QMetaType.Type.QString))
    for number, (wkt, name) in enumerate(box_rois()):
        feature = QgsFeature(rois.fields())
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes([number, name])
        rois.addFeature(feature)
    desktop.settle()
    assert desktop.class_counts() == COUNTS
    desktop.choose("field", "name")
    rois.renameAttribute(1, "cover")
    desktop.settle()
    assert desktop.class_counts() == COUNTS
    assert [desktop.widget(name).currentText() for name in ("classes", "field")] == [
        "mine",
        "cover",
    ]


def test_a_pinned_scene_stays(desktop):
    desktop.open_study()
    desktop.click("pinned")
    desktop.iface.setActiveLayer(desktop.add(desktop.study.raster(desktop.study.values[:, :50])))
    desktop.settle()
    assert desktop.class_counts() == COUNTS


def test_a_class_raster_can_supply_the_classes(desktop):
    study = desktop.study
    desktop.open_study()
    result = study.classify()
    desktop.add(study.out / "map.tif")
    desktop.choose("classes", "map")
    assert list(desktop.class_counts().values()) == np.bincount(result.values.ravel())[1:].tolist()
    assert_classes_are_drawn(desktop)


def test_the_panel_is_saved_with_the_project_and_reset_by_another(desktop):
    desktop.open_study()
    desktop.choose("axes", "Principal components")
    desktop.click_row("SpectravoxClasses", 2)
    drag(desktop.view, [(100, 100), (160, 120)])
    drag(
        desktop.view,
        loop_around(*desktop.in_view(MEANS.T)[0], 25),
        keys=Qt.KeyboardModifier.ShiftModifier,
    )
    desktop.settle()
    before = desktop.picture()
    highlights = desktop.map_colours()
    path = str(desktop.study.folder / "study.qgz")
    desktop.project.write(path)

    desktop.iface.newProject(False)
    desktop.settle()
    assert desktop.widget("axes").currentText() == "Automatic axes"
    for reloaded in (False, True):
        desktop.iface.addProject(path)
        if reloaded:
            desktop.restart_plugin()
        desktop.show_panel()
        assert desktop.widget("axes").currentText() == "Principal components"
        assert np.array_equal(
            desktop.map_colours() == SELECTION_COLOUR, highlights == SELECTION_COLOUR
        )
        assert (
            abs(
                tinted(desktop.picture(), SELECTION_COLOUR).sum()
                / tinted(before, SELECTION_COLOUR).sum()
                - 1
            )
            < 0.3
        )


def test_it_fits_in_400_pixels_whatever_the_names(desktop):
    study, long = desktop.study, "A very long name that nobody would have room for " * 3
    desktop.add(study.raster(study.values, names=[long + str(n) for n in range(4)]), long)
    desktop.add(study.vector([(wkt, long + name) for wkt, name in box_rois()]), long)
    desktop.show_panel()
    desktop.choose("axes", "Three bands")
    desktop.click_row("SpectravoxPairs", 0)
    assert desktop.dock.minimumSizeHint().width() <= 400


def test_dragging_turns_the_view(desktop):
    desktop.open_study()
    before = desktop.picture()
    drag(desktop.view, [(100, 100), (150, 110), (200, 120)])
    assert np.mean(desktop.picture() != before) > 0.02
    assert_classes_are_drawn(desktop)


def test_it_still_draws_after_floating_and_docking(desktop):
    desktop.open_study()
    for floating in (True, False):
        desktop.dock.setFloating(floating)
        QTest.qWait(300)
        assert_classes_are_drawn(desktop)


def test_layers_can_be_removed_while_it_works(desktop):
    desktop.show_panel()
    desktop.add(desktop.study.raster(np.tile(desktop.study.values, (1, 20, 20))))
    desktop.add(desktop.study.rois)
    QTest.qWait(5)
    desktop.project.removeAllMapLayers()
    desktop.settle()
    assert desktop.class_counts() == {}
    assert "Add an image" in desktop.status


def test_outputs_of_a_background_run_are_loaded_and_styled(desktop):
    from processing import createAlgorithmDialog

    study = desktop.study
    inputs = {"INPUT": str(study.image), "TRAINING": str(study.rois), "FIELD": "class"}
    loaded = QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", desktop.project)
    outputs = dict.fromkeys(["OUTPUT", "CONFIDENCE", "NOVELTY"], loaded)
    run_dialog(createAlgorithmDialog("spectravox:classify", {**inputs, **outputs}))
    run_dialog(createAlgorithmDialog("spectravox:overlap", {**inputs, "OUTPUT": loaded}))
    styles = {
        layer.name(): layer.renderer() and layer.renderer().type()
        for layer in desktop.project.mapLayers().values()
    }
    assert styles == {
        "Class map": "paletted",
        "Confidence": "singlebandpseudocolor",
        "Novelty": "singlebandpseudocolor",
        "Class pairs": None,
        "Overlapping pixels": "paletted",
    }
    from_the_top = [layer.name() for layer in desktop.project.layerTreeRoot().layerOrder()]
    assert from_the_top.index("Novelty") < from_the_top.index("Class map")


def test_the_plugin_can_be_reloaded(desktop):
    items = desktop.iface.mapCanvas().scene().items
    count = len(items())
    desktop.open_study()
    desktop.click_row("SpectravoxPairs", 0)
    layers = set(desktop.project.mapLayers())
    assert len(items()) > count
    qgis.utils.unloadPlugin("spectravox")
    delete_pending()
    assert (len(items()), set(desktop.project.mapLayers())) == (count, layers)
    assert workers_end()
    qgis.utils.loadPlugin("spectravox")
    qgis.utils.startPlugin("spectravox")
    desktop.show_panel()
    desktop.click("clear_pair")
    assert_classes_are_drawn(desktop)
    assert len(desktop.window.findChildren(QAction, "SpectravoxShowPanel")) == 1
    assert QgsApplication.processingRegistry().algorithmById("spectravox:classify")
