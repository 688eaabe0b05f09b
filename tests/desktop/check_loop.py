"""Paint, see, understand and fix, by mouse and keys."""

import numpy as np
from qgis.PyQt.QtCore import QPoint, Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QDialog, QInputDialog, QLineEdit, QToolButton

from spectravox.algorithms.core.classes.colours import INTERSECTION_COLOUR
from support.desktop import LEFT, NO_KEYS, answer_dialog, drag, move, opened, run_dialog, save_as
from support.scenes import MEANS, NAMES, STRIPES, read_raster, write_raster


def click(desktop, name):
    """A button, or an action's."""
    buttons = desktop.dock.findChildren(QToolButton)
    own = (b for b in buttons if b.defaultAction() and b.defaultAction().objectName() == name)
    button = next(own, None) or desktop.widget(name)
    assert button.isVisible()
    QTest.mouseClick(button, LEFT)
    desktop.rest()


def type_name(name, then=lambda: None):
    def fill(dialog):
        QTest.keyClicks(dialog.findChild(QLineEdit), name)
        then()

    answer_dialog(QInputDialog, fill)


def paint(desktop, column, rows, button=LEFT):
    for row in rows:
        places = desktop.on_canvas((column - 10, row), (column, row + 1), (column + 10, row))
        drag(desktop.iface.mapCanvas().viewport(), places, button)
    desktop.rest()


def test_from_a_bare_image_through_a_wrong_stroke_and_its_advice_to_the_map(desktop):
    study, canvas = desktop.study, desktop.iface.mapCanvas()
    desktop.add(study.image)
    desktop.show_panel()
    canvas.zoomToFullExtent()
    assert "first class" in desktop.status
    type_name("crop", lambda: save_as(study.folder / "painted.gpkg"))
    click(desktop, "first_step")
    paint(desktop, 20, (10, 35, 60, 80))
    type_name("forest")
    click(desktop, "first_step")
    paint(desktop, 60, (10, 35, 60, 80))

    # The water is unexplored, and a click on it in the view finds it on the map.
    region = desktop.state.unexplored.regions.value[0]
    x, y = desktop.dock.panel.view3d.on_screen(region.middle).astype(int).tolist()
    QTest.mouseClick(desktop.view, LEFT, NO_KEYS, QPoint(x, y))
    desktop.settle()
    assert np.mean((desktop.map_colours() == INTERSECTION_COLOUR) == (STRIPES == 3)) > 0.97
    type_name("water")
    click(desktop, "add_class")
    paint(desktop, 100, (10, 35, 60))
    assert int(desktop.rows("SpectravoxClasses")[2][2].rstrip("%")) == 100

    QTest.keyClick(canvas, Qt.Key.Key_1)
    paint(desktop, 100, [80])
    assert "says crop but looks like water" in desktop.widget("SpectravoxAdvice").text()
    wrong = desktop.class_counts()
    click(desktop, "show_advice")
    assert [entry.name for entry in desktop.state.analysis.classes] == ["crop", "water"]
    assert desktop.dock.panel.outline.band.numberOfVertices() > 4
    assert not desktop.state.layers.rois.selectedFeatureCount()
    click(desktop, "remedy0")
    assert "not counting changed labels" in desktop.widget("SpectravoxOutcome").text()
    mended = desktop.class_counts()
    assert mended["water"] - wrong["water"] == wrong["crop"] - mended["crop"] > 0
    for action, expected in (("mActionUndo", wrong), ("mActionRedo", mended)):
        desktop.window.findChild(QAction, action).trigger()
        desktop.settle()
        assert desktop.class_counts() == expected

    canvas.zoomToFullExtent()
    paint(desktop, 60, [80], Qt.MouseButton.RightButton)
    assert desktop.class_counts()["forest"] < 0.8 * mended["forest"]
    QTest.mouseClick(desktop.widget("classify"), LEFT)
    run_dialog(opened())
    assert np.mean(read_raster(desktop.layer("Class map").source()).values == STRIPES) > 0.95


def test_hovering_names_a_class_and_a_click_makes_it_current(desktop):
    desktop.open_study()
    x, y = desktop.in_view(MEANS.T)[2].astype(int).tolist()
    move(desktop.view, (x, y))
    assert desktop.dock.panel.view3d.canvas.hovered.text == NAMES[2]
    QTest.mouseClick(desktop.view, LEFT, NO_KEYS, QPoint(x, y))
    assert desktop.state.editor.current.value == NAMES[2]
    move(desktop.view, (3, 3))
    assert desktop.dock.panel.view3d.canvas.hovered is None


def test_the_view_has_most_of_the_dock_and_lies_beside_the_lists_when_that_is_wide(desktop):
    desktop.open_study()
    for width, is_beside in ((480, False), (950, True), (480, False)):
        desktop.window.resizeDocks([desktop.dock], [width], Qt.Orientation.Horizontal)
        desktop.settle()
        view, dock, pairs = desktop.view, desktop.dock, desktop.widget("SpectravoxPairs")
        assert view.width() * view.height() > dock.width() * dock.height() / 2
        assert (pairs.mapTo(dock, QPoint()).x() >= view.width()) == is_beside
        assert desktop.dock.findChild(type(pairs), "SpectravoxClasses").isVisible() == is_beside


def test_loaded_band_files_are_stacked_and_their_cloud_has_the_images_colours(desktop):
    for name, values in zip(("b1_blue", "b2_green", "b3_red", "b10_nir"), desktop.study.values):
        desktop.add(write_raster(desktop.study.folder / f"{name}.tif", values))
    desktop.show_panel()
    answer_dialog(QDialog, lambda _: None)
    click(desktop, "first_step")
    assert np.array_equal(
        read_raster(desktop.study.folder / "stack.vrt").values, desktop.study.values
    )
    desktop.trigger("false_colour")
    picture = desktop.picture()
    (crop_x, crop_y), _, (water_x, water_y) = desktop.in_view(MEANS.T).astype(int)
    assert picture[crop_y, crop_x, 0] > 180 > 70 > picture[water_y, water_x, 0]
