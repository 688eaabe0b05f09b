"""The panel is saved with the project, and restored from it."""

import numpy as np

from spectravox.algorithms.core.classes.colours import SELECTION_COLOUR
from support.panel import COUNTS


def test_settings_camera_and_selection_return_with_their_project(panel):
    panel.open_study()
    state, path = panel.state, str(panel.study.folder / "study.qgz")
    panel.change(axes="pca", hidden=("water",))
    state.camera.set(state.camera.value.turned(10, 5))
    before, selected = (state.settings.value, state.camera.value), panel.lasso(0)
    assert panel.project.write(path)
    panel.project.clear()
    assert panel.class_counts() == {}
    assert (state.settings.value.axes, state.selection.value) == ("auto", None)

    assert panel.project.read(path)
    assert panel.class_counts() == COUNTS
    assert (state.settings.value, state.camera.value) == before
    panel.show_map()
    assert np.array_equal(panel.map_colours() == SELECTION_COLOUR, selected)


def test_a_saved_selection_does_not_carry_over_to_the_scene_that_replaced_its_own(panel):
    image, _ = panel.open_study()
    panel.change(share=0.5)
    panel.lasso(0)
    panel.state.close()
    panel.project.removeMapLayer(image)
    panel.add(panel.study.raster(panel.study.values + 1))
    panel.start()
    assert (panel.state.settings.value.share, panel.state.selection.value) == (0.5, None)


def test_the_state_of_a_newer_version_is_not_overwritten(panel):
    panel.open_study()
    panel.state.close()
    panel.project.writeEntry("Spectravox", "panel", '{"version": 99}')
    panel.start()
    assert panel.class_counts() == COUNTS
    assert panel.project.write(str(panel.study.folder / "study.qgz"))
    assert panel.project.readEntry("Spectravox", "panel")[0] == '{"version": 99}'
    assert "newer Spectravox" in panel.warned[0]
