"""What the panel's controls change in the views."""

import sys

import numpy as np
import pytest
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QImage, QOpenGLContext
from qgis.PyQt.QtTest import QTest
from scipy.spatial import KDTree

from spectravox.algorithms.core.classes.colours import SELECTION_COLOUR
from support.desktop import as_array, drag, loaded, loop_around, move, save_as, tinted
from support.scenes import MEANS, box_labels

LABELS = box_labels()


def area(desktop, name):
    return tinted(desktop.picture(), desktop.class_colour(name))[30:].sum()


def changed_by(desktop, action, picture=None):
    """The (x, y) of each pixel of the view that `action` changes."""
    picture = picture or desktop.picture
    desktop.rest()
    QTest.qWait(400)
    before = picture()
    action()
    desktop.settle()
    QTest.qWait(400)
    return np.argwhere(np.abs(picture() - before).max(axis=-1) > 40)[:, ::-1]


@pytest.mark.parametrize("percent", [30, 90])
def test_a_surface_covers_the_share_of_pixels_that_the_slider_says(desktop, percent):
    desktop.open_study()
    desktop.choose("axes", "Three bands")
    desktop.widget("share").setValue(percent)
    desktop.settle()
    x, y = desktop.in_view(desktop.study.values[:, LABELS == 3]).astype(int).T
    covered = tinted(desktop.picture(), desktop.class_colour("water"))[y, x].mean()
    # Seen from outside, the solids of 30% and 90% of a Gaussian hide 51% and 96% of it.
    assert covered == pytest.approx({30: 0.51, 90: 0.96}[percent], abs=0.1)


def test_unticking_a_class_hides_it(desktop):
    desktop.open_study()
    desktop.click_row("SpectravoxClasses", 2)
    assert area(desktop, "water") == 0 < area(desktop, "forest")


def test_points_means_and_ellipsoids_appear_at_their_class(desktop):
    desktop.open_study()
    desktop.click("show_surfaces")
    pixels = desktop.in_view(desktop.study.values[:, LABELS > 0])
    means = desktop.in_view(MEANS.T)
    for option, places, reach in (
        ("show_means", means, 12),
        ("show_ellipsoids", pixels, 15),
        ("show_points", pixels, 4),
    ):
        changed = changed_by(desktop, lambda option=option: desktop.click(option))
        assert len(changed) > 100
        assert np.linalg.norm(changed[:, None] - places, axis=-1).min(axis=1).max() < reach


def test_the_density_lies_where_the_scenes_pixels_are(desktop):
    desktop.add(desktop.study.image)
    desktop.show_panel()
    changed = changed_by(desktop, lambda: desktop.click("show_scene"))
    pixels = desktop.in_view(desktop.study.values.reshape(4, -1))
    assert len(changed) > 500
    assert KDTree(pixels).query(changed)[0].max() < 4


def test_decision_surfaces_come_with_their_caveat(desktop):
    desktop.open_study()
    changed = changed_by(desktop, lambda: desktop.choose("decision", "Minimum distance"))
    assert len(desktop.state.shapes.value.decision_surfaces) == 3
    assert (changed[:, 1] > desktop.view.height() - 20).sum() > 200


def test_the_best_bands_go_on_the_axes(desktop):
    study = desktop.study
    noise = np.random.default_rng(0).integers(0, 999, study.values.shape, np.int16)
    values = np.array([noise[0], study.values[1], noise[1], study.values[2], study.values[3]])
    desktop.add(study.raster(values, names=["n1", "green", "n2", "red", "infrared"]))
    desktop.add(study.rois)
    desktop.show_panel()
    desktop.choose("axes", "Three bands")
    desktop.click("best_bands")
    assert [desktop.widget(f"axis{n}").currentText() for n in range(3)] == [
        "green",
        "red",
        "infrared",
    ]
    desktop.choose("axis0", "n2")
    assert desktop.state.analysis.space.grid.axes.names == ("n2", "red", "infrared")


def test_the_pixel_under_the_cursor_is_marked_in_3d_and_in_the_signatures(desktop):
    desktop.open_study()
    canvas, plot = desktop.iface.mapCanvas().viewport(), desktop.widget("SpectravoxSignatures")
    changed = changed_by(desktop, lambda: move(canvas, desktop.on_canvas((100, 7))[0]))
    pixel = desktop.study.values[:, 7, 100]
    assert np.array_equal(desktop.state.highlights.cursor.value.pixel, pixel)
    assert (np.linalg.norm(changed - desktop.in_view(pixel[:, None]), axis=1) < 9).sum() > 50
    curves = changed_by(
        desktop,
        lambda: move(canvas, desktop.on_canvas((10, 7))[0]),
        lambda: as_array(plot.grab().toImage()),
    )
    assert np.ptp(curves[:, 0]) > 0.7 * plot.width()


def test_a_selected_roi_lights_up_its_pixels(desktop):
    _, rois = desktop.open_study()
    rois.selectByIds([4])
    desktop.settle()
    highlighted = np.argwhere(
        (np.abs(desktop.picture()[..., :3] - [255, 242, 61]) < 12).all(axis=-1)
    )[:, ::-1]
    pixels = desktop.in_view(desktop.study.values[:, 65:75, 50:60].reshape(4, -1))
    distances = np.linalg.norm(highlighted[:, None] - pixels, axis=-1)
    assert distances.min(axis=0).max() < 4 > distances.min(axis=1).max()


def test_the_axes_can_be_read_in_the_dark_theme(desktop):
    desktop.open_study()
    QgsApplication.setUITheme("Night Mapping")
    try:
        desktop.settle()
        brightness = desktop.picture()[..., :3].min(axis=-1)
    finally:
        QgsApplication.setUITheme("default")
    assert np.median(brightness) < 60
    assert (brightness > 170).sum() > 200


def test_the_view_is_exported_as_a_picture(desktop):
    desktop.open_study()
    save_as(desktop.study.out / "view")
    desktop.trigger("save_picture")
    picture = as_array(QImage(str(desktop.study.out / "view.png")))
    assert tinted(picture, desktop.class_colour("water"))[30:].sum() > 100


def test_without_vispy_the_3d_area_says_so_and_the_rest_works(desktop, monkeypatch):
    packages = sys.modules["spectravox.algorithms.common.packages"]
    monkeypatch.setitem(sys.modules, "vispy", None)
    packages.is_available.cache_clear()
    try:
        desktop.open_study()
    finally:
        packages.is_available.cache_clear()
    assert "packages vispy" in desktop.widget("SpectravoxNo3D").text()
    desktop.trigger("view_2d")
    view = desktop.widget("Spectravox2D")
    water = np.argwhere(
        tinted(as_array(view.grab().toImage()), desktop.class_colour("water"))[
            : view.height() // 2, : view.width() // 2
        ]
    )
    drag(view, loop_around(*water.mean(axis=0)[::-1], 60), keys=Qt.KeyboardModifier.NoModifier)
    desktop.settle()
    highlighted = desktop.map_colours() == SELECTION_COLOUR
    assert highlighted[:, 80:].mean() > 0.8
    assert not highlighted[:, :80].any()


def test_a_context_that_cannot_share_with_the_window_gives_the_2d_view(desktop, monkeypatch):
    class AsOnMacOS(QOpenGLContext):
        def setShareContext(self, _):
            """Qt falls back to an unshared context there, and still reports success."""

    monkeypatch.setattr(loaded("plugin.scene.opengl"), "QOpenGLContext", AsOnMacOS)
    desktop.open_study()
    note, view = desktop.widget("SpectravoxFallback"), desktop.widget("Spectravox2D")
    assert desktop.dock.panel.view3d.canvas is None
    assert note.isVisible()
    assert "2D view is shown" in note.text()
    assert view.isVisible()
    desktop.trigger("view_2d")
    assert not note.isVisible()
