"""The panel's background work: none is lost, and none goes on when it is no longer wanted."""

import numpy as np
import pytest
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest

from support.desktop import LEFT, drag, loop_around, wait_until
from support.processor import children, cores_in_use
from support.scenes import MEANS, box, box_labels, read_raster

TILES = 20, 16


def add_large_scene(desktop):
    study = desktop.study
    desktop.add(study.raster(np.tile(study.values, (1, *TILES))))
    desktop.add(study.raster(np.tile(box_labels(), TILES)), "labels")


def select_around(desktop, index):
    desktop.explorer.selection.set(None)
    corners = loop_around(*desktop.in_view(MEANS.T)[index], 14)
    drag(desktop.view, corners, keys=Qt.KeyboardModifier.ShiftModifier)


def messages(desktop):
    return " ".join(item.text() for item in desktop.iface.messageBar().items())


@pytest.mark.parametrize("how", ["dock", "window"])
def test_all_labels_are_read_if_the_panel_was_hidden_during_its_first_look(desktop, how):
    desktop.show_panel()
    hidden = getattr(desktop, how)
    stop = desktop.explorer.busy.watch(lambda busy: busy and hidden.hide())
    add_large_scene(desktop)
    desktop.settle()
    stop()
    assert desktop.explorer.analysis.is_first_look
    hidden.show()
    desktop.settle()
    assert desktop.class_counts() == {"1": 600 * 320, "2": 600 * 320, "3": 500 * 320}
    wait_until(lambda: desktop.explorer.haze.value.pixel_count == 10800 * 320)


def test_rois_selected_while_the_panel_was_hidden_light_up(desktop):
    _, rois = desktop.open_study()
    desktop.dock.hide()
    rois.selectByIds([4])
    desktop.show_panel()
    assert len(desktop.dock.panel.instrument.marks.lit.value) == 100


def test_every_export_is_made_of_the_selection_that_it_was_asked_for(desktop):
    _, rois = desktop.open_study()
    exports, out = desktop.dock.panel.instrument.exports, desktop.study.out
    select_around(desktop, 0)
    exports.save_mask(str(out / "crop.tif"))  # no event is handled between these
    exports.add_rois("maize")
    select_around(desktop, 2)
    exports.save_mask(str(out / "water.tif"))
    desktop.settle()
    crop, water = (read_raster(desktop.layer(name).source()).values for name in ("crop", "water"))
    assert crop[:, :40].sum() > 100
    assert not crop[:, 80:].any()
    assert water[:, 80:].sum() == water.sum() > 100
    added = [each for each in rois.getFeatures() if each["class"] == "maize"]
    assert len(added) == 100
    assert max(each.geometry().boundingBox().xMaximum() for each in added) <= 500_800


def test_a_waiting_export_leaves_out_the_rois_that_the_one_before_added(desktop):
    _, rois = desktop.open_study()
    select_around(desktop, 0)
    for name in ("maize", "wheat"):
        desktop.dock.panel.instrument.exports.add_rois(name)
    desktop.settle()
    counts = desktop.class_counts()
    for name in ("maize", "wheat"):
        area = sum(each.geometry().area() for each in rois.getFeatures() if each["class"] == name)
        assert counts[name] == area / 100 >= 100


@pytest.mark.parametrize("fate", ["cancelled", "failed"])
def test_the_next_export_is_made_whatever_became_of_the_first(desktop, fate):
    desktop.open_study()
    desktop.iface.messageBar().clearWidgets()
    exports, out = desktop.dock.panel.instrument.exports, desktop.study.out
    select_around(desktop, 0)
    exports.save_mask(str(desktop.study.image if fate == "failed" else out / "first.tif"))
    exports.save_mask(str(out / "second.tif"))
    if fate == "cancelled":
        QTest.mouseClick(desktop.widget("cancel_export"), LEFT)
    desktop.settle()
    names = {layer.name() for layer in desktop.project.mapLayers().values()}
    assert names == {"image", "rois", "second"}
    assert ("image.tif" in messages(desktop)) == (fate == "failed")


@pytest.mark.parametrize("why", ["other classes", "unloaded"])
def test_an_export_that_cannot_be_finished_says_so(desktop, why):
    _, rois = desktop.open_study()
    desktop.iface.messageBar().clearWidgets()
    select_around(desktop, 0)
    desktop.dock.panel.instrument.exports.add_rois("maize")
    if why == "unloaded":
        desktop.restart_plugin()
    else:
        desktop.explorer.layers.choose_classes(None)
        desktop.settle()
    assert rois.featureCount() == 5
    assert "maize" in messages(desktop)


@pytest.mark.parametrize("stop", ["untick", "hide", "other method"])
def test_a_preview_that_is_no_longer_wanted_stops_fitting(desktop, stop):
    study = desktop.study
    study.image = study.raster(np.random.default_rng(0).normal(size=(8, 100, 200)))
    study.rois = study.vector([(box(0, 0, 100, 100), "a"), (box(100, 0, 100, 100), "b")])
    desktop.open_study()
    desktop.choose("method", "Support vector machine")
    before = children()
    desktop.explorer.change(preview=True)
    QTest.qWait(1500)
    assert desktop.explorer.busy.value
    {
        "untick": lambda: desktop.explorer.change(preview=False),
        "hide": desktop.dock.hide,
        "other method": lambda: desktop.explorer.change(method="mindist"),
    }[stop]()
    assert_no_core_is_busy(desktop)
    assert children() <= before


def test_a_preview_that_is_no_longer_wanted_stops_mapping(desktop):
    study = desktop.study
    study.image = study.raster(np.random.default_rng(0).normal(size=(20, 300, 300)).astype("f4"))
    study.rois = study.vector([(box(0, 0, 100, 100), "a"), (box(100, 0, 100, 100), "b")])
    desktop.open_study()
    desktop.explorer.change(preview=True, method="knn")
    QTest.qWait(700)
    assert desktop.explorer.busy.value
    desktop.explorer.change(preview=False)
    assert_no_core_is_busy(desktop)


def assert_no_core_is_busy(desktop):
    desktop.settle()
    QTest.qWait(500)
    assert cores_in_use(lambda seconds: QTest.qWait(int(1000 * seconds))) < 0.2
