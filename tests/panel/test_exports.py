"""Exports wait in turn, and none is lost without a word."""

import numpy as np
import pytest

from support.scenes import read_raster


def test_every_export_is_made_of_the_selection_that_it_was_asked_for(panel):
    _, rois = panel.open_study()
    exports, out = panel.state.exports, panel.study.out
    expected = {"crop": panel.lasso(0)}
    exports.save_mask(str(out / "crop.tif"))  # no event is handled between these
    exports.add_rois("maize")
    expected["water"] = panel.lasso(2)
    exports.save_mask(str(out / "water.tif"))
    panel.settle()
    for name, pixels in expected.items():
        assert np.array_equal(read_raster(panel.layer(name).source()).values, pixels)
    added = [each for each in rois.getFeatures() if each["class"] == "maize"]
    assert len(added) == 100
    assert max(each.geometry().boundingBox().xMaximum() for each in added) <= 500_800
    assert panel.told == ["Polygons added as maize: 100. Undo removes them."]


def test_a_waiting_export_leaves_out_the_rois_that_the_one_before_added(panel):
    _, rois = panel.open_study()
    panel.lasso(0)
    for name in ("maize", "wheat"):
        panel.state.exports.add_rois(name)
    counts = panel.class_counts()
    for name in ("maize", "wheat"):
        area = sum(each.geometry().area() for each in rois.getFeatures() if each["class"] == name)
        assert counts[name] == area / 100 >= 100


def test_the_next_export_is_made_though_the_first_failed(panel):
    panel.open_study()
    panel.lasso(0)
    panel.state.exports.save_mask(str(panel.study.image))
    panel.state.exports.save_mask(str(panel.study.out / "second.tif"))
    panel.settle()
    assert {each.name() for each in panel.project.mapLayers().values()} == {
        "image",
        "rois",
        "second",
    }
    assert "image.tif" in panel.warned[0]


@pytest.mark.parametrize("why", ["other classes", "closed"])
def test_an_export_that_cannot_be_finished_says_so(panel, why):
    _, rois = panel.open_study()
    panel.lasso(0)
    panel.state.exports.add_rois("maize")
    if why == "closed":
        panel.state.close()
    else:
        panel.state.layers.choose_classes(None)
    panel.settle()
    assert rois.featureCount() == 5
    assert "maize" in panel.warned[0]
