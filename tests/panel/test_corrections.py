"""Corrections to a finished map: their layer, and their preview."""

import numpy as np
import pytest
from qgis.core import QgsGeometry

from spectravox.algorithms.raster.featurespace import selection_map
from support.scenes import NAMES, STRIPES, box, column, read_raster


@pytest.fixture
def corrections(panel):
    panel.open_study()
    land = panel.study.class_map(STRIPES.astype("uint8"), dict(enumerate(NAMES, start=1)))
    panel.add(land, "map")
    corrections = panel.state.corrections
    corrections.wanted.set(True)
    panel.settle()
    corrections.new_layer(str(panel.study.folder / "fixes.gpkg"))
    panel.state.correction_preview.canvas.set(panel.show_map().settings)
    return corrections


def previewed(panel):
    panel.settle()
    image = panel.state.correction_preview.image.value
    return image.rgba[..., 3] > 0 if image else np.zeros(STRIPES.shape, bool)


def applied(panel, corrections):
    inputs = {"INPUT": corrections.map, "CORRECTIONS": corrections.layer}
    return read_raster(panel.study.run("editmap", **inputs)["OUTPUT"]).values


def test_a_polygon_changes_only_the_chosen_class_and_undo_takes_it_back(panel, corrections):
    corrections.target.set("water")
    corrections.only_where.set("forest")
    corrections.adder()([QgsGeometry.fromWkt(box(30, 10, 30, 5))], corrections.map.crs())
    expected = np.zeros(STRIPES.shape, bool)
    expected[10:15, 40:60] = True
    assert np.array_equal(previewed(panel), expected)
    assert np.array_equal(applied(panel, corrections), np.where(expected, 3, STRIPES))
    assert panel.state.layers.rois is panel.layer("rois")
    corrections.layer.undoStack().undo()
    assert not previewed(panel).any()


def test_a_lasso_corrects_every_selected_pixel_and_is_kept_in_the_file(panel, corrections):
    selected = panel.lasso(0, 100)
    corrections.target.set("maize")
    panel.state.exports.add_correction(corrections)
    assert np.array_equal(previewed(panel), selected)
    assert panel.state.selection.value is None
    assert np.array_equal(applied(panel, corrections), np.where(selected, 4, STRIPES))
    assert corrections.layer.commitChanges()
    assert column(panel.study.folder / "fixes.gpkg", "class") == ["maize"]


def test_a_lasso_of_too_many_patches_is_refused(panel, corrections, monkeypatch):
    monkeypatch.setattr(selection_map, "MAX_PATCHES", 10)
    panel.lasso(0, 100)
    corrections.target.set("water")
    panel.state.exports.add_correction(corrections)
    assert not previewed(panel).any()
    assert "over 10 separate patches" in panel.warned[0]


def test_corrections_are_never_taken_for_training_rois(panel, corrections):
    corrections.target.set("water")
    corrections.adder()([QgsGeometry.fromWkt(box(30, 10, 30, 5))], corrections.map.crs())
    panel.project.removeMapLayer(panel.layer("rois"))
    panel.settle()
    assert panel.state.layers.rois is None
