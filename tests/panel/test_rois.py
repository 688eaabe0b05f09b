"""Editing classes, drawing into them, and auditing their ROIs."""

import pytest
from qgis.core import QgsGeometry

from support.panel import COUNTS, centre_of
from support.scenes import BOXES, box, box_rois, column


def test_each_edit_is_one_step_of_undo_and_activates_the_layer(panel):
    image, rois = panel.open_study()
    editor = panel.state.editor
    editor.rename("crop", "wheat")
    assert panel.class_counts() == {"forest": 600, "water": 500, "wheat": 600}
    editor.rename("wheat", "Forest")
    assert panel.class_counts() == {"forest": 1200, "water": 500}
    editor.add_polygons("road", [QgsGeometry.fromWkt(box(0, 40, 30, 2))], image.crs())
    assert panel.class_counts() == {"forest": 1200, "road": 60, "water": 500}
    editor.recolour("road", "#123456")
    panel.settle()
    assert panel.class_colour("road") == "#123456"
    assert panel.activated == [rois] * 4
    for _ in range(4):
        rois.undoStack().undo()
    assert panel.class_counts() == COUNTS


def test_a_layer_that_cannot_be_edited_is_left_alone_with_the_reason(panel):
    _, rois = panel.open_study()
    rois.setReadOnly(True)
    panel.state.editor.rename("crop", "wheat")
    assert "cannot be edited" in panel.state.message.value
    assert panel.class_counts() == COUNTS


def test_a_region_is_grown_into_a_class_of_a_new_layer(panel):
    panel.add(panel.study.image)
    path = panel.study.folder / "drawn.gpkg"
    panel.state.editor.new_layer(str(path))
    panel.state.editor.add("water")
    assert panel.class_counts() == {"water": 0}
    panel.change(tolerance=1.5)
    panel.state.drawing.add_region(panel.show_map(), centre_of(100, 45))
    assert panel.class_counts()["water"] == pytest.approx(40 * 90, rel=0.02)
    assert panel.state.layers.rois.commitChanges()
    assert column(path, "class") == ["water"]


def test_a_mislabelled_roi_is_the_first_suspect_while_the_audit_is_wanted(panel):
    panel.study.rois = panel.study.vector([*box_rois(), (box(85, 70, 10, 10), "forest")])
    _, rois = panel.open_study()
    suspects = panel.state.suspects
    assert not suspects.audit.value.verdicts
    suspects.wanted.set(True)
    panel.settle()
    worst = suspects.audit.value.verdicts[0]
    assert (worst.label.name, worst.looks_like.name) == ("forest", "water")
    assert suspects.audit.value.origins[worst.roi] == (rois.id(), 6)
    panel.state.layers.choose_classes(None)
    panel.settle()
    assert "Choose a layer of ROIs" in suspects.audit.value.problem


def stroke(panel, name, *window):
    """With no name, it erases."""
    panel.state.editor.current.set(name or panel.state.editor.current.value)
    panel.state.editor.paint(
        QgsGeometry.fromWkt(box(*window)), panel.layer("image").crs(), not name
    )
    return panel.class_counts()


def test_a_stroke_extends_its_own_class_and_takes_from_others_in_one_step(panel):
    _, rois = panel.open_study()
    assert stroke(panel, "crop", 20, 10, 30, 4) == {"crop": 700, "forest": 580, "water": 500}
    assert rois.featureCount() == 5
    assert stroke(panel, "water", 100, 70, 5, 5)["water"] == 525
    assert rois.featureCount() == 6
    for _ in range(2):
        rois.undoStack().undo()
    assert panel.class_counts() == COUNTS


@pytest.mark.parametrize("ending", [".gpkg", ".shp"])
def test_the_eraser_parts_and_removes_rois_and_the_result_can_be_saved(panel, ending):
    panel.study.rois = panel.study.vector(box_rois(), ending)
    _, rois = panel.open_study()
    assert stroke(panel, "", 30, 30, 5, 5) == COUNTS
    assert not rois.isEditable()
    assert stroke(panel, "", 98, 0, 2, 90)["water"] == 450
    assert stroke(panel, "", 48, 63, 14, 14)["forest"] == 500
    assert rois.commitChanges(), rois.commitErrors()
    assert panel.class_counts() == {"crop": 600, "forest": 500, "water": 450}


def test_with_a_layer_for_each_class_a_stroke_changes_only_its_own(panel):
    panel.add(panel.study.image)
    for name in ("crop", "forest"):
        own = box_rois([each for each in BOXES if each[4] == name])
        panel.state.layers.toggle_class_layer(panel.add(panel.study.vector(own), name).id())
    panel.settle()
    assert stroke(panel, "crop", 20, 10, 30, 4) == {"crop": 680, "forest": 600}
    assert stroke(panel, "", 0, 10, 120, 1) == {"crop": 640, "forest": 600}
    assert not panel.layer("forest").isEditable()


def test_the_classes_keep_the_order_in_which_they_were_made(panel):
    panel.add(panel.study.image)
    editor = panel.state.editor
    editor.new_layer(str(panel.study.folder / "drawn.gpkg"))
    for name in ("water", "forest", "crop"):
        editor.add(name)
    stroke(panel, "crop", 5, 5, 9, 9)
    stroke(panel, "forest", 50, 5, 9, 9)
    editor.rename("forest", "acacia")
    assert list(panel.class_counts()) == ["water", "acacia", "crop"]
    editor.choose(3)
    assert editor.current.value == "crop"
