"""The dock: what it picks, what it draws, and what it survives."""

import numpy as np
import qgis.utils
from qgis.core import QgsApplication
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction

from support.desktop import delete_pending, drag, tinted
from support.scenes import BOXES, MEANS, box, box_rois

COUNTS = {"crop": 600, "forest": 600, "water": 500}


def class_colours(desktop):
    return {entry.name: entry.colour for entry in desktop.explorer.picture.value.space.histograms}


def assert_classes_are_drawn(desktop):
    picture = desktop.picture()
    for colour in class_colours(desktop).values():
        assert tinted(picture, colour).sum() > 100


def test_the_dock_is_filled_only_when_its_button_opens_it(desktop):
    assert desktop.dock.widget() is None
    desktop.window.findChild(QAction, "SpectravoxShowPanel").trigger()
    desktop.settle()
    assert desktop.dock.isVisible()
    assert "Add a raster" in desktop.status


def test_it_draws_each_class_where_its_mean_lies(desktop):
    desktop.open_study()
    assert desktop.class_counts() == COUNTS
    grid, view = desktop.explorer.picture.value.space.grid, desktop.view
    to_screen = desktop.explorer.camera.value.to_screen(view.width(), view.height())
    x, y, w = to_screen @ grid.cube_matrix @ [*grid.axes.project(MEANS[2:].T)[:, 0], 1]
    rows, columns = np.nonzero(tinted(desktop.picture(), class_colours(desktop)["water"]))
    np.testing.assert_allclose([columns.mean(), rows.mean()], [x / w, y / w], atol=12)
    assert_classes_are_drawn(desktop)
    assert (desktop.picture()[..., :3].max(axis=-1) < 90).sum() > 200, "the axes have no labels"


def test_it_picks_the_rois_and_their_field_among_other_layers(desktop):
    study = desktop.study
    desktop.add(study.vector([(box(0, 0, 120, 90), "Somewhere")], field="name"), "district")
    desktop.open_study()
    desktop.add(study.vector(box_rois(BOXES[:3]), epsg=32610), "training far away")
    desktop.add(study.vector([(box(n, 0, 1, 9), n / 7) for n in range(9)], field="class"), "plots")
    desktop.settle()
    assert desktop.class_counts() == COUNTS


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
    assert "Add a raster" in desktop.status


def test_the_plugin_can_be_reloaded(desktop):
    desktop.open_study()
    qgis.utils.reloadPlugin("spectravox")
    delete_pending()
    desktop.show_panel()
    assert_classes_are_drawn(desktop)
    assert len(desktop.window.findChildren(QAction, "SpectravoxShowPanel")) == 1
    assert QgsApplication.processingRegistry().algorithmById("spectravox:classify")


def test_outputs_loaded_by_processing_are_styled(desktop):
    import processing

    study = desktop.study
    inputs = {"INPUT": str(study.image), "TRAINING": str(study.rois), "FIELD": "class"}
    outputs = dict.fromkeys(["OUTPUT", "CONFIDENCE"], "TEMPORARY_OUTPUT")
    processing.runAndLoadResults("spectravox:classify", {**inputs, **outputs})
    styles = {
        layer.name(): layer.renderer().type() for layer in desktop.project.mapLayers().values()
    }
    assert styles == {"Class map": "paletted", "Confidence": "singlebandpseudocolor"}
