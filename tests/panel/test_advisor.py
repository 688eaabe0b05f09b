"""The held-out accuracy, the advice, and what following it does."""

import numpy as np
import pytest

from support.scenes import STRIPES, box

ROIS = [
    (box(40 * index + left, top, 8, 8), name)
    for index, name in enumerate(("crop", "forest", "water"))
    for left in (6, 26)
    for top in (4, 28, 52, 76)
]
APART = np.array([[500, 900, 700, 3200], [300, 500, 350, 2200], [600, 550, 400, 200]])


def opened(panel, rois, means=APART, **settings):
    study, noise = panel.study, np.random.default_rng(0).normal(0, 60, (4, *STRIPES.shape))
    study.image = study.raster(means.T[:, STRIPES - 1] + noise)
    study.rois = study.vector(rois)
    layer = panel.open_study()[1]
    panel.change(**settings)
    panel.rest()
    return layer


def follow(panel, title):
    advisor = panel.state.advisor
    assert advisor.is_fresh
    next(each for each in advisor.remedies(advisor.current) if each.title == title).apply()
    panel.rest()
    return advisor.outcome.value


@pytest.mark.parametrize("method", ["auto", "mindist"])
def test_the_accuracy_is_that_which_classify_reports(panel, method):
    panel.open_study()
    panel.change(method=method)
    panel.rest()
    tested, table = panel.state.learning.tested.value, panel.study.out / "table.csv"
    expected = panel.study.run("classify", METHOD=method, TABLE=table)["CV_ACCURACY"]
    assert tested.validation.matrix.overall == pytest.approx(expected, abs=0.01)
    assert list(tested.accuracies) == ["crop", "forest"]  # water has one ROI


@pytest.mark.parametrize(("title", "water"), [("Relabel", 512), ("Delete", 448)])
def test_a_wrong_roi_is_mended_in_one_step_and_earns_nothing_by_itself(panel, title, water):
    rois = opened(panel, [*ROIS[:-1], (ROIS[-1][0], "crop")])
    before, advisor = panel.class_counts(), panel.state.advisor
    assert advisor.rois_of(advisor.current) == [(rois.id(), 24)]
    assert panel.state.learning.tested.value.validation.matrix.overall < 0.96
    outcome = follow(panel, title)
    assert panel.class_counts() == {"crop": 512, "forest": 512, "water": water}
    assert advisor.current is None
    assert float(outcome.split(": ")[1].split("%")[0]) > 96  # before, without that ROI
    rois.undoStack().undo()
    panel.rest()
    assert (panel.class_counts(), advisor.outcome.value) == (before, "")


def test_merging_twins_claims_no_gain(panel):
    twins = [(wkt, "wheat" if n in (0, 2, 5, 7) else name) for n, (wkt, name) in enumerate(ROIS)]
    rois = opened(panel, twins, method="mindist")
    assert panel.state.learning.tested.value.validation.matrix.overall < 0.9
    assert "100% before, 100% after. That is within chance" in follow(panel, "Merge")
    assert list(panel.class_counts().values()) == [512] * 3
    rois.undoStack().undo()
    assert len(panel.class_counts()) == 4


def test_splitting_a_class_of_two_kinds_helps_a_simple_method_on_the_old_classes(panel):
    between = np.array([APART[0], APART[[0, 2]].mean(axis=0), APART[2]])
    rois = [(wkt, name if name == "forest" else "open") for wkt, name in ROIS]
    layer = opened(panel, rois, between, method="mindist")
    outcome = follow(panel, "Split")
    assert panel.class_counts() == {"forest": 512, "open": 512, "open 2": 512}
    assert outcome.endswith("100% after.")
    assert float(outcome.split(": ")[1].split("%")[0]) < 80
    layer.undoStack().undo()
    assert panel.class_counts() == {"forest": 512, "open": 1024}


def test_a_class_of_one_roi_sends_the_brush_to_another_place_of_it(panel):
    opened(panel, ROIS[:17])
    follow(panel, "Go to a good place")
    assert (panel.state.editor.current.value, panel.state.drawing.tool.value) == ("water", "brush")
    assert panel.state.suggestions.current.value.pixel[0] >= 80


def test_a_change_of_settings_is_a_step_of_undo_too(panel):
    rois = opened(panel, ROIS, method="mindist", index_bands="red=3, nir=4")
    panel.state.editor.change_settings("Use NDVI", indices=("ndvi",))
    panel.settle()
    assert len(panel.state.subject.value.scene.pixels) == 5
    rois.undoStack().undo()
    panel.settle()
    assert len(panel.state.subject.value.scene.pixels) == 4
