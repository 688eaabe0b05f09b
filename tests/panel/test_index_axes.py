"""Spectral indices as axes."""

import numpy as np

from support.panel import COUNTS
from support.scenes import box_labels


def axes(panel):
    panel.settle()
    return panel.state.analysis.space.grid.axes.names


def test_an_index_is_offered_stays_on_its_axis_and_returns_with_the_project(panel):
    study, state = panel.study, panel.state
    panel.add(study.raster(study.values, names=("blue", "green", "red", "nir")))
    panel.add(study.rois)
    panel.change(axes="bands")
    assert state.shapes.value.possible_indices == ["ndvi", "ndwi", "ngrdi", "gli"]
    state.choose_axes([1, "ndwi", 4])
    assert axes(panel) == ("blue", "NDWI", "nir")
    state.choose_indices(("ndvi", "ndwi"), "")
    assert axes(panel) == ("blue", "NDWI", "nir")
    red, nir = study.values[2:, box_labels() == 1].astype(float)
    means = next(iter(state.analysis.signatures.values()))[0]
    np.testing.assert_allclose(means[4], np.mean((nir - red) / (nir + red)), rtol=1e-5)

    path = str(study.folder / "study.qgz")
    assert panel.project.write(path)
    panel.project.clear()
    assert panel.project.read(path)
    assert axes(panel) == ("blue", "NDWI", "nir")
    panel.change(preview=True, method="maxlike")
    panel.show_map()
    assert panel.map_colours()[40, 100] == panel.class_colour("water")


def test_a_missing_band_is_named_while_the_bands_still_show(panel):
    panel.open_study()
    panel.change(indices=("ndvi",))
    assert "NDVI needs near infrared, red" in panel.state.message.value
    assert panel.class_counts() == COUNTS
    panel.lasso(0)
    panel.state.choose_indices(("ndvi",), "red=3, nir=4")
    panel.settle()
    assert (panel.state.message.value, panel.state.selection.value) == ("", None)
    assert panel.state.analysis.space.bands[-1].title == "NDVI"
