"""Drawing ROIs, editing classes, and being told where to look next."""

import numpy as np
import processing
import pytest
from qgis.core import QgsPointXY, QgsVectorLayer
from qgis.PyQt.QtCore import QPoint, Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QColorDialog, QInputDialog, QMenu
from scipy import ndimage

from spectravox.algorithms.core.classes.colours import DOUBT_COLOUR
from support.desktop import (
    LEFT,
    NO_KEYS,
    answer_dialog,
    as_array,
    drag,
    loop_around,
    move,
    save_as,
    tinted,
)
from support.scenes import BOXES, MEANS, STRIPES, box, box_rois, column, read_raster

LANDSAT = "LC08_L2SP_008059_20191201_20200825_02_T1"


def answer(desktop, action, text):
    answer_dialog(QInputDialog, lambda dialog: dialog.setTextValue(text))
    desktop.trigger(action)


def add_class(desktop, name):
    """To draw polygons into."""
    answer(desktop, "add_class", name)
    desktop.state.drawing.tool.set("polygon")
    desktop.state.change(preview=False)


def new_layer(desktop):
    save_as(desktop.study.folder / "drawn.gpkg")
    desktop.trigger("new_layer")
    return desktop.state.layers.rois


def click_map(desktop, places, finish=False):
    canvas = desktop.iface.mapCanvas().viewport()
    for x, y in places:
        QTest.mouseClick(canvas, LEFT, NO_KEYS, QPoint(int(x), int(y)))
    if finish:
        QTest.mouseClick(canvas, Qt.MouseButton.RightButton, NO_KEYS, QPoint(int(x), int(y)))
    desktop.settle()


def test_from_a_landsat_download_through_drawn_rois_to_areas_in_a_district(desktop, data):
    study, canvas = desktop.study, desktop.iface.mapCanvas()
    outputs = {"PRODUCT": str(data / "products" / LANDSAT), "OUTPUT": "TEMPORARY_OUTPUT"}
    image = processing.runAndLoadResults("spectravox:openproduct", outputs)["OUTPUT"]
    desktop.show_panel()
    assert desktop.state.layers.raster.renderer().redBand() == 4
    canvas.zoomToFullExtent()
    rois, scene = new_layer(desktop), read_raster(image)
    left, width, _, top, _, height = scene.transform
    is_clear = ndimage.minimum_filter(scene.values.all(axis=0), 7)
    red = np.where(is_clear, ndimage.uniform_filter(scene.values[3].astype(float), 7), np.nan)
    for name, pick in (("forest", np.nanargmin), ("pasture", np.nanargmax)):
        add_class(desktop, name)
        row, first = np.unravel_index(pick(red), red.shape)
        corners = [(first + x, row + y) for x, y in ((-3, -3), (4, -3), (4, 4), (-3, 4))]
        places = (
            canvas.getCoordinateTransform().transform(
                QgsPointXY(left + x * width, top + y * height)
            )
            for x, y in corners
        )
        click_map(desktop, [(place.x(), place.y()) for place in places], finish=True)
    assert list(desktop.class_counts()) == ["forest", "pasture"]
    assert min(desktop.class_counts().values()) > 25

    land = study.run("classify", INPUT=image, TRAINING=rois)["OUTPUT"]  # before the edits are saved
    district = study.vector([(box(100, 100, 300, 300, transform=scene.transform), "a")], epsg=32618)
    results = study.run("areas", INPUT=land, AREA=district)
    assert column(results["TABLE"], "name") == ["forest", "pasture"]
    assert (
        sum(column(results["TABLE"], "pixels"))
        == scene.values[:, 100:400, 100:400].all(axis=0).sum()
    )
    whole = 300**2 * abs(width * height) / 1e4
    assert results["MAPPED_HA"] + results["UNMAPPED_HA"] == pytest.approx(whole, rel=0.002)

    assert rois.commitChanges()
    saved = QgsVectorLayer(str(study.folder / "drawn.gpkg"))
    assert [category.label() for category in saved.renderer().categories()][:2] == [
        "forest",
        "pasture",
    ]


def test_a_region_grows_under_the_cursor_and_a_click_adds_it(desktop):
    desktop.add(desktop.study.image)
    desktop.show_panel()
    desktop.iface.mapCanvas().zoomToFullExtent()
    rois = new_layer(desktop)
    answer(desktop, "add_class", "water")
    desktop.trigger("draw_grow")
    places, band = desktop.on_canvas((100, 45)), desktop.dock.panel.roi_tool.band

    def outlined(tolerance):
        desktop.widget("tolerance").setValue(tolerance)
        move(desktop.iface.mapCanvas().viewport(), places[0])
        QTest.qWait(300)
        return band.asGeometry().area() / 100

    assert 0 < outlined(5) < 10
    assert outlined(150) == pytest.approx(40 * 90, rel=0.02)
    click_map(desktop, places)
    assert desktop.class_counts()["water"] == pytest.approx(40 * 90, rel=0.02)
    rois.undoStack().undo()
    desktop.settle()
    assert desktop.class_counts() == {"water": 0}
    desktop.iface.actionPan().trigger()
    assert not desktop.state.drawing.tool.value


@pytest.mark.parametrize("labels", ["names", "codes"])
def test_classes_are_renamed_recoloured_and_merged_and_each_step_can_be_undone(desktop, labels):
    if labels == "codes":
        codes = {"crop": 1, "forest": 2, "water": 3}
        desktop.study.rois = desktop.study.vector([(wkt, codes[name]) for wkt, name in box_rois()])
    _, rois = desktop.open_study()
    before = desktop.class_counts()
    desktop.click_row("SpectravoxClasses", 0, 60)
    answer(desktop, "rename_class", "it's wheat")
    answer_dialog(QColorDialog, lambda dialog: dialog.setCurrentColor(QColor("#123456")))
    desktop.trigger("recolour_class")
    assert desktop.class_colour("it's wheat") == "#123456"
    answer(desktop, "merge_class", list(before)[2])
    assert desktop.class_counts() == dict(zip(list(before)[1:], (600, 1100)))
    add_class(desktop, "road")
    click_map(desktop, desktop.on_canvas((1, 40), (30, 40), (30, 50)), finish=True)
    assert desktop.class_counts()["road"] > 100
    for _ in range(5):
        rois.undoStack().undo()
    desktop.settle()
    assert desktop.class_counts() == before


def test_uncertainty_shows_and_where_next_steps_through_different_places(desktop):
    desktop.open_study()
    desktop.click("uncertainty")
    assert tinted(desktop.picture(), DOUBT_COLOUR).sum() > 20
    on_map = desktop.state.overlay.image.value.rgba[..., 3] > 0
    ((border, _),) = desktop.on_canvas((81, 0))
    assert on_map[:, :border].any()
    assert not on_map[:, border:].any()  # the water is beyond doubt
    centres = set()
    for _ in range(4):
        desktop.click("where_next")
        centres.add(tuple(desktop.iface.mapCanvas().center()))
    assert len(centres) == 4
    assert sum(x < 500_800 for x, _ in centres) >= 3  # one may explore the water
    assert desktop.widget("where_next").text() == "Next (4/12)"


def test_the_preview_leaves_the_suggested_place_in_sight(desktop):
    desktop.open_study()
    desktop.click("preview")
    desktop.click("where_next")
    canvas, shown = desktop.iface.mapCanvas(), []
    for preview in (True, False):
        desktop.state.change(preview=preview)
        desktop.settle()
        QTest.qWait(50)
        shown.append(as_array(canvas.viewport().grab().toImage()))
    differs = (shown[0] != shown[1]).any(axis=2)
    row, column = canvas.height() // 2, canvas.width() // 2
    assert differs.any()
    assert not differs[row - 20 : row + 20, column - 20 : column + 20].any()


def test_a_new_map_swaps_the_brush_for_panning(desktop):
    iface, canvas = desktop.iface, desktop.iface.mapCanvas()
    desktop.open_study()
    desktop.trigger("draw_brush")
    iface.actionZoomIn().trigger()
    assert (canvas.mapTool().action(), desktop.state.drawing.tool.value) == (
        iface.actionZoomIn(),
        "",
    )
    desktop.trigger("draw_brush")
    assert canvas.mapTool() is desktop.dock.panel.brush
    desktop.add(desktop.study.class_map(STRIPES))
    # With no tool at all, QGIS 3.40 crashes here.
    iface.setActiveLayer(desktop.project.addMapLayer(QgsVectorLayer("None", "table", "memory")))
    assert canvas.mapTool().action() is iface.actionPan()


def test_one_layer_for_each_class(desktop):
    desktop.add(desktop.study.image)
    layers = {
        name: desktop.add(
            desktop.study.vector(box_rois([b for b in BOXES if b[4] == name]), field="note"), name
        )
        for name in ("crop", "water")
    }
    desktop.show_panel()
    desktop.iface.mapCanvas().zoomToFullExtent()
    menu = desktop.widget("class_layers").findChild(QMenu)
    for name in layers:
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if action.text() == name).trigger()
    desktop.settle()
    assert desktop.class_counts() == {"crop": 600, "water": 500}
    assert desktop.class_colour("water") == layers["water"].renderer().symbol().color().name()
    desktop.click_row("SpectravoxClasses", 1, 60)
    desktop.trigger("draw_polygon")
    click_map(desktop, desktop.on_canvas((90, 70), (110, 70), (110, 80)), finish=True)
    assert layers["water"].featureCount() == 2
    assert desktop.class_counts()["water"] > 550
    desktop.click_row("SpectravoxClasses", 0, 60)
    click_map(desktop, desktop.on_canvas((1, 40), (30, 40), (30, 50)), finish=True)
    assert layers["crop"].featureCount() == 3
    press(desktop, undo_action(desktop))
    assert [layer.featureCount() for layer in layers.values()] == [2, 2]


def paint_a_stroke(desktop):
    desktop.trigger("draw_brush")
    drag(desktop.iface.mapCanvas().viewport(), desktop.on_canvas((5, 40), (20, 45), (30, 40)))
    desktop.settle()


def draw_a_polygon(desktop):
    desktop.trigger("draw_polygon")
    click_map(desktop, desktop.on_canvas((1, 40), (30, 40), (30, 50)), finish=True)


def grow_a_region(desktop):
    desktop.trigger("draw_grow")
    click_map(desktop, desktop.on_canvas((20, 45)))


def add_the_selection(desktop):
    corners = loop_around(*desktop.in_view(MEANS.T)[0], 14)
    drag(desktop.view, corners, keys=Qt.KeyboardModifier.ShiftModifier)
    desktop.settle()
    answer(desktop, "add_rois", "crop")


def rename_a_class(desktop):
    answer(desktop, "rename_class", "wheat")


def press(desktop, action):
    """Its button on QGIS's own toolbar."""
    QTest.mouseClick(desktop.iface.digitizeToolBar().widgetForAction(action), LEFT)
    desktop.settle()


def undo_action(desktop):
    return desktop.window.findChild(QAction, "mActionUndo")


@pytest.mark.parametrize(
    "edit", [paint_a_stroke, draw_a_polygon, grow_a_region, add_the_selection, rename_a_class]
)
def test_the_undo_and_save_buttons_act_on_an_edit_made_while_the_image_was_active(desktop, edit):
    image, _ = desktop.open_study()
    desktop.iface.setActiveLayer(image)
    before, stored = desktop.class_counts(), column(desktop.study.rois, "class")
    edit(desktop)
    after = desktop.class_counts()
    assert after != before
    press(desktop, undo_action(desktop))
    assert desktop.class_counts() == before
    press(desktop, desktop.window.findChild(QAction, "mActionRedo"))
    press(desktop, desktop.iface.actionSaveActiveLayerEdits())
    assert column(desktop.study.rois, "class") != stored
    assert desktop.class_counts() == after


def test_drawing_goes_on_after_undo_and_save_in_a_new_layer(desktop):
    image = desktop.add(desktop.study.image)
    desktop.show_panel()
    desktop.iface.mapCanvas().zoomToFullExtent()
    new_layer(desktop)
    add_class(desktop, "crop")
    for top, action in (
        (10, desktop.iface.actionSaveActiveLayerEdits()),
        (30, undo_action(desktop)),
        (50, desktop.iface.actionSaveActiveLayerEdits()),
    ):
        desktop.iface.setActiveLayer(image)
        click_map(desktop, desktop.on_canvas((1, top), (30, top), (30, top + 10)), finish=True)
        press(desktop, action)
    assert column(desktop.study.folder / "drawn.gpkg", "class") == ["crop", "crop"]
