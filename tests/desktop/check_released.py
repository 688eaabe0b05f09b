"""Projects that earlier versions saved."""

import json
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest

from support.desktop import save_as
from support.released import copy_of, released
from support.scenes import read_raster


def panel_state(project):
    with zipfile.ZipFile(project) as archive:
        root = ElementTree.fromstring(archive.read(f"{project.stem}.qgs"))
    return json.loads(next(text for text in root.itertext() if text.startswith('{"version"')))


@pytest.mark.parametrize("name", released("panel*.qgz"))
def test_an_old_project_opens_with_its_settings_camera_and_selection(desktop, name):
    project = copy_of(name, desktop.study.folder)
    assert desktop.iface.addProject(str(project))
    desktop.show_panel()
    shown = {
        "classes": desktop.class_counts(),
        "pairs": [row[:5] for row in desktop.rows("SpectravoxPairs")],
    }
    assert shown == json.loads(project.with_suffix(".json").read_text())
    assert desktop.widget("method").currentText() == "Spectral angle"
    assert desktop.widget("share").value() == 75

    again = project.with_name("again.qgz")
    assert desktop.project.write(str(again))
    then, now = panel_state(project), panel_state(again)
    for part in ("settings", "camera"):
        assert {key: now[part][key] for key in then[part]} == then[part]

    save_as(desktop.study.out / "mask.tif")
    desktop.trigger("save_mask")
    expected = read_raster(project.with_name(f"{project.stem}_selection.tif"))
    assert np.array_equal(read_raster(desktop.study.out / "mask.tif").values, expected.values)
