"""What is laid over the map: the selection, a pair, the preview and its uncertainty."""

import numpy as np
import pytest
from qgis.core import QgsGeometry

from spectravox.algorithms.bridge.styles import style_as_composite
from spectravox.algorithms.core.classes.colours import (
    DOUBT_COLOUR,
    INTERSECTION_COLOUR,
    PAIR_COLOURS,
    SELECTION_COLOUR,
)
from spectravox.algorithms.core.featurespace.selection import Lasso
from spectravox.algorithms.raster.models import context_training
from support.reference import class_map
from support.scenes import BOXES, NAMES, STRIPES, box, box_labels, read_raster


@pytest.fixture
def rois(panel):
    _, rois = panel.open_study()
    panel.show_map()
    return rois


def test_lassos_are_added_subtracted_and_narrowed(panel, rois):
    expected = panel.lasso(0, 150)
    expected |= panel.lasso(2, 60, "add")
    expected &= ~panel.lasso(1, 80, "subtract")
    assert np.array_equal(panel.map_colours() == SELECTION_COLOUR, expected)
    expected &= panel.lasso(0, 100, "narrow")
    assert np.array_equal(panel.map_colours() == SELECTION_COLOUR, expected)
    assert panel.state.highlights.selected.value.share == pytest.approx(expected.mean())


def test_a_selection_shows_only_on_the_bands_and_the_scene_that_it_was_drawn_on(panel, rois):
    expected = panel.lasso(0)
    panel.change(bands=(1, 2, 3))
    assert not (panel.map_colours() == SELECTION_COLOUR).any()
    panel.change(bands=())
    assert np.array_equal(panel.map_colours() == SELECTION_COLOUR, expected)
    panel.activate(panel.add(panel.study.raster(panel.study.values + 1)))
    assert not (panel.map_colours() == SELECTION_COLOUR).any()


def test_a_pair_highlights_only_labelled_pixels_of_its_two_classes(panel, rois):
    panel.change(pair=("crop", "forest"))
    for code, colour in enumerate(PAIR_COLOURS, start=1):
        assert set(box_labels()[panel.map_colours() == colour]) == {code}


def test_the_preview_is_the_textbook_map_and_follows_edits(panel, rois):
    values, palette = panel.study.values, np.array([panel.class_colour(n) for n in NAMES])
    panel.change(preview=True, method="maxlike")
    assert np.array_equal(panel.map_colours(), palette[class_map(values, box_labels()) - 1])
    rois.startEditing()
    rois.deleteFeature(1)
    expected = class_map(values, box_labels(BOXES[1:]))
    assert np.array_equal(panel.map_colours(), palette[expected - 1])


@pytest.mark.parametrize(
    ("algorithm", "method"),
    [("classify", "auto"), ("classify", "wps"), ("classify", "forest"), ("cluster", "kmeans")],
)
def test_the_preview_of_any_kind_of_method_is_the_algorithms_map(panel, rois, algorithm, method):
    panel.change(preview=True, method=method)
    result = read_raster(panel.study.run(algorithm, METHOD=method)["OUTPUT"])
    expected = np.vectorize(lambda code: result.legend[code][1])(result.values)
    assert np.array_equal(panel.map_colours(), expected)


def test_uncertainty_spares_the_class_that_is_unlike_the_others(panel, rois):
    panel.change(uncertainty=True, method="maxlike")
    uncertain = panel.map_colours() == DOUBT_COLOUR
    assert uncertain[:, :80].sum() > 50
    assert not uncertain[:, 80:].any()
    assert len(panel.state.uncertainty.points.value) == uncertain.sum()


def test_suggestions_go_round_and_start_afresh_after_an_edit(panel, rois):
    def suggest():
        panel.state.suggestions.suggest_next()
        panel.settle()
        return panel.state.suggestions.current.value

    panel.change(method="maxlike")
    shown = [suggest() for _ in range(14)]
    assert [each.number for each in shown] == [*range(1, 13), 1, 2]
    assert len({each.point.asWkt() for each in shown}) == 12
    for each in shown:
        column, row = int(each.point.x() - 500_000) // 10, int(4_000_000 - each.point.y()) // 10
        assert each.pixel == (column, row)
    assert sum(each.pixel[0] < 80 for each in shown[:6]) >= 5  # the water is beyond doubt
    rois.startEditing()
    rois.deleteFeature(1)
    panel.settle()
    assert panel.state.suggestions.current.value is None
    assert suggest().number == 1


def test_after_an_edit_the_preview_of_auto_reads_only_around_the_new_roi(panel, rois, monkeypatch):
    read, describe = [], context_training.features_on_scenes
    monkeypatch.setattr(
        context_training,
        "features_on_scenes",
        lambda scenes, places, *rest: read.append(len(places)) or describe(scenes, places, *rest),
    )
    panel.change(preview=True)
    panel.state.editor.add_polygons("water", [QgsGeometry.fromWkt(box(85, 70, 5, 5))], rois.crs())
    colours = panel.map_colours()
    assert 0 < sum(read) < 500  # of 1,700 labelled pixels and 9,000 beside them
    assert np.mean(colours[:, 82:] == panel.class_colour("water")) == 1


def test_a_lasso_on_model_axes_selects_by_context_and_goes_with_those_axes(panel, rois):
    panel.change(axes="model")
    panel.settle()
    analysis = panel.state.analysis
    grid, crop = analysis.space.grid, next(iter(analysis.points.values()))
    low, high = crop[:, :2].min(axis=0) - 0.05, crop[:, :2].max(axis=0) + 0.05
    corners = np.array([low, [low[0], high[1]], high, [high[0], low[1]]])
    panel.state.add_lasso(Lasso(corners, (grid.cube_matrix @ grid.axes.matrix)[[0, 1, 3]]))
    selected = panel.map_colours() == SELECTION_COLOUR
    assert selected[box_labels() == 1].all()
    assert not selected[:, 50:].any()  # the forest, whose spectra overlap those of the crop
    panel.change(axes="pca")
    assert panel.state.selection.value is None


def test_a_class_without_rois_is_unexplored_and_a_click_shows_it_on_the_map(panel, rois):
    rois.startEditing()
    rois.deleteFeature(5)
    panel.rest()
    region = panel.state.unexplored.regions.value[0]
    assert region.share == pytest.approx(1 / 3, abs=0.03)
    panel.state.unexplored.toggle(region)
    shown = panel.map_colours() == INTERSECTION_COLOUR
    assert np.mean(shown == (STRIPES == 3)) > 0.98
    rois.undoStack().undo()
    panel.rest()
    assert not (panel.map_colours() == INTERSECTION_COLOUR).any()


def test_the_image_shows_through_an_outlined_roi(panel, rois):
    style_as_composite(panel.state.layers.raster, [4, 3, 2], [(0, 255 * 16)] * 3)
    panel.state.layers.raster.triggerRepaint()
    panel.state.highlights.outlined.set([(rois.id(), 4)])
    assert np.array_equal(panel.map_colours() != "", box_labels(BOXES[3:4]) > 0)
    shown = panel.state.overlay.image.value.rgba[65:75, 50:60, :3].transpose(2, 0, 1)
    assert abs(shown - panel.study.values[[3, 2, 1], 65:75, 50:60] / 16).max() <= 0.5
