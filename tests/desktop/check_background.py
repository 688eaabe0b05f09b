"""The panel's background work, when its dock is hidden, cancelled or unloaded."""

import numpy as np
import pytest
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest

from support.desktop import LEFT, drag, loop_around
from support.panel import wait_until
from support.scenes import MEANS, box_labels

TILES = 20, 16


def add_large_scene(desktop):
    study = desktop.study
    desktop.add(study.raster(np.tile(study.values, (1, *TILES))))
    desktop.add(study.raster(np.tile(box_labels(), TILES)), "labels")


def select_around(desktop, index):
    desktop.state.selection.set(None)
    corners = loop_around(*desktop.in_view(MEANS.T)[index], 14)
    drag(desktop.view, corners, keys=Qt.KeyboardModifier.ShiftModifier)


@pytest.mark.parametrize("how", ["dock", "window"])
def test_all_labels_are_read_if_the_panel_was_hidden_while_they_were_thinned(desktop, how):
    desktop.show_panel()
    hidden = getattr(desktop, how)
    stop = desktop.state.tasks.busy.watch(lambda busy: busy and hidden.hide())
    add_large_scene(desktop)
    desktop.settle()
    stop()
    assert desktop.state.analysis.is_thinned
    hidden.show()
    desktop.settle()
    assert desktop.class_counts() == {"1": 600 * 320, "2": 600 * 320, "3": 500 * 320}
    wait_until(lambda: desktop.state.density.value.pixel_count == 10800 * 320)


def test_the_cancel_button_stops_only_the_export_under_way(desktop):
    desktop.open_study()
    select_around(desktop, 0)
    for name in ("first.tif", "second.tif"):
        desktop.state.exports.save_mask(str(desktop.study.out / name))
    QTest.mouseClick(desktop.widget("cancel_export"), LEFT)
    desktop.settle()
    names = {layer.name() for layer in desktop.project.mapLayers().values()}
    assert names == {"image", "rois", "second"}


def test_unloading_says_in_the_message_bar_which_export_is_lost(desktop):
    desktop.open_study()
    desktop.iface.messageBar().clearWidgets()
    select_around(desktop, 0)
    desktop.state.exports.add_rois("maize")
    desktop.restart_plugin()
    assert "maize" in " ".join(item.text() for item in desktop.iface.messageBar().items())
