"""What is laid over the map: the selection, a pair, the preview and its uncertainty."""

import numpy as np
import pytest

from spectravox.algorithms.core.classes.colours import DOUBT_COLOUR, PAIR_COLOURS, SELECTION_COLOUR
from support.reference import class_map
from support.scenes import BOXES, NAMES, box_labels, read_raster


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
        panel.state.uncertainty.suggest_next()
        panel.settle()
        return panel.state.uncertainty.suggestion.value

    panel.change(method="maxlike")
    shown = [suggest() for _ in range(14)]
    assert [each.number for each in shown] == [*range(1, 13), 1, 2]
    assert len({each.point.asWkt() for each in shown}) == 12
    for each in shown:
        column, row = int(each.point.x() - 500_000) // 10, int(4_000_000 - each.point.y()) // 10
        assert column < 80
        assert np.array_equal(each.pixel, panel.study.values[:, row, column])
    rois.startEditing()
    rois.deleteFeature(1)
    panel.settle()
    assert panel.state.uncertainty.suggestion.value is None
    assert suggest().number == 1
