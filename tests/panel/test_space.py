"""The analysis, its pairs, and the pixels that the views highlight."""

import numpy as np
import pytest

from support.panel import centre_of, wait_until
from support.scenes import BOXES, NAMES, box_labels, box_rois


def test_the_signatures_are_those_of_the_labelled_pixels_in_the_chosen_bands(panel):
    panel.open_study()
    panel.change(bands=(1, 2, 4))
    signatures = {c.name: curves for c, curves in panel.state.analysis.signatures.items()}
    for code, name in enumerate(NAMES, start=1):
        pixels = panel.study.values[[0, 1, 3]][:, box_labels() == code]
        expected = [pixels.mean(axis=1), pixels.std(axis=1)]
        np.testing.assert_allclose(signatures[name], expected, rtol=1e-4)


def test_the_classes_that_were_made_alike_are_the_worst_pair(panel):
    panel.open_study()
    worst, *others = panel.state.analysis.pairs
    assert worst.names == ("crop", "forest")
    assert worst.overlap > 0.05
    assert [pair.overlap for pair in others] == pytest.approx([0, 0], abs=1e-3)


def test_a_change_repeats_only_the_stages_after_it(panel):
    panel.open_study()
    before = panel.state.shapes.value
    panel.change(show_points=True)
    assert panel.state.shapes.value is before
    panel.change(share=0.5)
    assert panel.state.shapes.value is not before
    assert panel.state.analysis is before.analysis


def test_an_edit_leaves_the_camera_alone_and_other_axes_reset_it(panel):
    _, rois = panel.open_study()
    camera = panel.state.camera
    camera.set(camera.value.zoomed(2))
    rois.startEditing()
    rois.deleteFeature(1)
    assert panel.class_counts()["crop"] == 300
    assert camera.value.zoom == 2
    panel.change(axes="pca")
    assert camera.value.zoom == 1


def test_a_large_scene_is_sampled_first_and_then_counted_in_full(panel):
    study, labelled, counted = panel.study, [], []
    panel.state.shapes.watch(
        lambda s: s and labelled.append(sum(h.total for h in s.analysis.space.histograms.values()))
    )
    panel.state.density.watch(lambda density: density and counted.append(density.pixel_count))
    panel.add(study.raster(np.tile(study.values, (1, 20, 16))))
    panel.add(study.raster(np.tile(box_labels(), (20, 16))), "labels")
    wait_until(lambda: 10800 * 320 in counted)
    assert labelled[0] < labelled[-1] == 1700 * 320
    assert counted[0] < counted[-1]


def test_rois_selected_while_the_panel_was_hidden_are_highlighted_once_it_shows(panel):
    _, rois = panel.open_study()
    panel.state.active.set(False)
    rois.selectByIds([4])
    panel.settle()
    assert panel.state.highlights.roi_points.value is None
    panel.state.active.set(True)
    panel.settle()
    assert len(panel.state.highlights.roi_points.value) == 100


def test_the_cursor_reads_the_pixel_under_it_and_none_off_the_raster(panel):
    panel.open_study()
    view, highlights = panel.show_map(), panel.state.highlights
    highlights.probe(view, centre_of(100, 7))
    wait_until(lambda: highlights.cursor.value is not None)
    assert np.array_equal(highlights.cursor.value.pixel, panel.study.values[:, 7, 100])
    highlights.probe(view, centre_of(-1, 7))
    wait_until(lambda: highlights.cursor.value is None)


def test_the_axes_hold_still_while_rois_are_edited_until_they_are_fitted_again(panel):
    _, rois = panel.open_study()
    grid, camera = panel.state.analysis.space.grid, panel.state.camera.value
    rois.startEditing()
    rois.deleteFeature(1)
    assert panel.class_counts()["crop"] == 300
    assert (panel.state.analysis.space.grid, panel.state.camera.value) == (grid, camera)
    panel.state.refit_axes()
    panel.settle()
    assert not np.allclose(panel.state.analysis.space.grid.axes.weights, grid.axes.weights)


def test_a_chosen_pair_is_alone_on_fishers_axis_and_the_view_then_comes_back(panel):
    panel.open_study()
    grid = panel.state.analysis.space.grid
    panel.change(pair=("crop", "forest"))
    shapes = panel.state.shapes.value
    assert [entry.name for entry in shapes.by_class] == ["crop", "forest"]
    assert len(shapes.analysis.pairs) == 3
    crop, forest = (panel.study.values[:, box_labels() == code] for code in (1, 2))
    fisher = np.linalg.solve(np.cov(crop) + np.cov(forest), forest.mean(1) - crop.mean(1))
    assert shapes.analysis.space.grid.axes.weights[0] @ fisher > 0.99 * np.linalg.norm(fisher)
    assert list(shapes.earlier_points) == list(shapes.by_class)
    panel.change(pair=())
    assert panel.state.analysis.space.grid is grid


def test_the_scene_stays_in_the_box_while_few_classes_are_painted(panel):
    for boxes in (BOXES[:1], BOXES[:3]):
        panel.project.clear()
        panel.study.rois = panel.study.vector(box_rois(boxes))
        panel.state.layers.choose_classes(panel.open_study()[1])
        panel.settle()
        points = panel.state.analysis.in_cube(panel.study.values.reshape(4, -1))
        assert panel.state.analysis.classes
        assert np.mean(abs(points).max(axis=1) <= 0.5) > 0.95
