"""From the feature space to the map: exactly which pixels are highlighted, saved and previewed."""

import csv
import sys

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QInputDialog
from skimage.measure import points_in_poly

from spectravox.algorithms.core.classes.colours import (
    INTERSECTION_COLOUR,
    PAIR_COLOURS,
    SELECTION_COLOUR,
)
from support.desktop import NO_KEYS, answer_dialog, drag, loop_around, save_as, tinted
from support.reference import class_map
from support.scenes import BOXES, HEIGHT, MEANS, NAMES, WIDTH, box_labels, read_raster

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def lasso(desktop, mean, radius, keys=NO_KEYS):
    """Draw one around a class's mean with the mouse, and work out which pixels it holds."""
    corners = loop_around(*desktop.in_view(mean[:, None])[0], radius)
    drag(desktop.view, corners, keys=keys)
    desktop.settle()
    places = desktop.in_view(desktop.study.values.reshape(4, -1))
    return points_in_poly(places, corners).reshape(HEIGHT, WIDTH)


def assert_highlighted(desktop, expected):
    colours = desktop.map_colours()
    in_sight = colours != ""
    assert expected[in_sight].sum() > 50
    assert ((colours == SELECTION_COLOUR) != expected)[in_sight].sum() <= 1


def test_lassos_from_several_angles_highlight_exactly_their_pixels(desktop):
    desktop.open_study()
    desktop.trigger("lasso")
    expected = lasso(desktop, MEANS[0], 40)
    assert_highlighted(desktop, expected)
    for keys, mean, combine in (
        (SHIFT | CONTROL, MEANS[0], np.logical_and),
        (SHIFT, MEANS[2], np.logical_or),
        (CONTROL, MEANS[1], lambda chosen, inside: chosen & ~inside),
    ):
        drag(desktop.view, [(100, 100), (150, 110)], Qt.MouseButton.RightButton)
        expected = combine(expected, lasso(desktop, mean, 25, keys))
        assert_highlighted(desktop, expected)
    assert tinted(desktop.picture(), SELECTION_COLOUR).sum() > 100
    desktop.trigger("clear_selection")
    assert not (desktop.map_colours() == SELECTION_COLOUR).any()


def test_the_highlight_follows_pan_zoom_rotation_and_another_crs(desktop):
    desktop.open_study()
    expected = lasso(desktop, MEANS[1], 30, SHIFT)
    canvas = desktop.iface.mapCanvas()
    for change in (
        lambda: canvas.zoomByFactor(0.5),
        lambda: drag(canvas.viewport(), [(300, 300), (340, 320), (400, 380)]),
        lambda: canvas.setRotation(30),
        lambda: desktop.project.setCrs(QgsCoordinateReferenceSystem("EPSG:3035")),
    ):
        change()
        desktop.settle()
        assert_highlighted(desktop, expected)
    desktop.dock.hide()
    QTest.qWait(50)
    assert not (desktop.map_colours() == SELECTION_COLOUR).any()
    assert len(desktop.project.mapLayers()) == 2


def test_a_lasso_in_2d_highlights_exactly_its_pixels(desktop):
    desktop.open_study()
    desktop.choose("axes", "Three bands")
    for axis, band in enumerate(("Band 1", "Band 2", "Band 4")):
        desktop.choose(f"axis{axis}", band)
    desktop.trigger("view_2d")
    view, grid = desktop.widget("Spectravox2D"), desktop.state.analysis.space.grid
    area, (across, upwards) = view.plots(grid)[1].area, grid.extent[[0, 2]]
    x = area.left() + (desktop.study.values[0] - across[0]) / np.ptp(across) * area.width()
    y = area.bottom() - (desktop.study.values[3] - upwards[0]) / np.ptp(upwards) * area.height()
    corners = loop_around(x[:, :40].mean(), y[:, :40].mean(), 15)
    drag(view, corners)
    desktop.settle()
    assert_highlighted(
        desktop, points_in_poly(np.column_stack([x.ravel(), y.ravel()]), corners).reshape(x.shape)
    )


def test_the_selection_is_saved_as_a_mask(desktop):
    desktop.open_study()
    expected = lasso(desktop, MEANS[0], 30, SHIFT)
    save_as(desktop.study.out / "mask")
    desktop.trigger("save_mask")
    assert (read_raster(desktop.study.out / "mask.tif").values != expected).sum() <= 1
    assert desktop.project.mapLayersByName("mask")
    assert desktop.state.layers.raster.name() == "image"


@pytest.mark.parametrize("ending", [".gpkg", ".shp"])
def test_the_selection_becomes_tagged_rois_in_one_undoable_step(desktop, ending):
    study = desktop.study
    gdal.VectorTranslate(str(study.folder / f"wgs84{ending}"), str(study.rois), dstSRS="EPSG:4326")
    study.rois = study.folder / f"wgs84{ending}"
    _, rois = desktop.open_study()
    before = desktop.class_counts()
    selected = lasso(desktop, MEANS[0], 14, SHIFT)
    answer_dialog(QInputDialog, lambda dialog: dialog.setTextValue("maize"))
    desktop.trigger("add_rois")

    added = [feature for feature in rois.getFeatures() if feature["sv_source"] == "selection"]
    assert len(added) == 100
    assert {feature["class"] for feature in added} == {"maize"}
    counts, pixels = desktop.class_counts(), desktop.state.analysis.space.samples.pixels
    assert counts.pop("maize") > 150
    assert counts == before
    assert selected.ravel()[pixels.flat_indices[pixels.labels == 2]].all()
    rois.undoStack().undo()
    desktop.settle()
    assert desktop.class_counts() == before
    assert rois.fields().lookupField("sv_source") < 0
    rois.undoStack().redo()
    assert rois.commitChanges(), rois.commitErrors()
    assert rois.featureCount() == 105


def test_a_pair_gives_the_same_table_and_pixels_as_the_algorithm(desktop):
    study = desktop.study
    desktop.open_study()
    results = study.run("overlap", OUTPUT=study.out / "pixels.tif", WHOLE_SCENE=True)
    with open(results["TABLE"], newline="") as file:
        table = [
            [
                row["class_a"],
                row["class_b"],
                f"{float(row['overlap']):.1%}",
                *(f"{float(row[k]):.2f}" for k in ("jm", "td")),
            ]
            for row in csv.DictReader(file)
        ]
    assert [row[:5] for row in desktop.rows("SpectravoxPairs")] == table

    desktop.click_row("SpectravoxPairs", 0)
    codes, colours = read_raster(results["OUTPUT"]).values, desktop.map_colours()
    for code, colour in enumerate(PAIR_COLOURS, start=1):
        assert (codes == code).sum() > 10
        assert np.array_equal(colours == colour, codes == code)
    assert not (colours == INTERSECTION_COLOUR).any()
    assert tinted(desktop.picture(), INTERSECTION_COLOUR)[30:].sum() > 100
    desktop.click("pair_in_whole_scene")
    assert np.array_equal(desktop.map_colours() == INTERSECTION_COLOUR, codes == 3)
    desktop.click("clear_pair")
    assert not np.isin(desktop.map_colours(), PAIR_COLOURS).any()


def test_the_preview_is_the_chosen_methods_map_and_follows_edits(desktop):
    _, rois = desktop.open_study()
    values = desktop.study.values

    def assert_preview(expected):
        palette = np.array([desktop.class_colour(name) for name in NAMES])
        assert np.array_equal(desktop.map_colours(), palette[expected - 1])

    desktop.widget("preview_opacity").setValue(100)
    desktop.click("preview")
    assert_preview(desktop.study.classify(METHOD="auto").values)
    desktop.choose("method", "Maximum likelihood")
    assert_preview(class_map(values, box_labels()))
    desktop.choose("method", "Minimum distance")
    assert_preview(class_map(values, box_labels(), "mindist"))
    rois.startEditing()
    rois.deleteFeature(1)
    desktop.widget("bands").setCheckedItems(["Band 1", "Band 4"])
    desktop.settle()
    assert_preview(class_map(values[[0, 3]], box_labels(BOXES[1:]), "mindist"))


def test_autoencoder_axes_are_trained_in_the_background_and_linked_to_the_map(desktop):
    desktop.open_study()
    desktop.choose("axes", "Autoencoder")
    assert len(desktop.state.analysis.space.grid.axes.encoder.bias) > 0
    assert "torch" not in sys.modules
    expected = lasso(desktop, MEANS[0], 30, SHIFT)
    assert_highlighted(desktop, expected)
    desktop.choose("axes", "Principal components")
    path = str(desktop.study.folder / "study.qgz")
    desktop.project.write(path)
    desktop.iface.newProject(False)
    desktop.iface.addProject(path)
    desktop.settle()
    assert_highlighted(desktop, expected)


def test_a_saved_compressor_of_some_bands_gives_the_axes(desktop):
    study = desktop.study
    results = study.run("compress", BANDS=[4, 1, 2], METHOD="pca", MODEL=study.folder / "pca.svx")
    desktop.open_study()
    desktop.state.change(axes="autoencoder")
    save_as(results["MODEL"])
    desktop.click("saved_model")
    shown = desktop.state.analysis.space.grid.axes.project(study.values[:, 0])
    assert shown == pytest.approx(read_raster(results["OUTPUT"]).values[:, 0], abs=0.01)
    desktop.state.change(model_path=study.run("train")["MODEL"])
    desktop.settle()
    assert "makes class maps" in desktop.status
