"""The panel's state in a project, without a window."""

import json

import numpy as np
import pytest

from spectravox.algorithms.common.errors import UserError
from spectravox.plugin.state.storage import NewerState, decode, encode

# Every key of version 1, none at its default. It must open, whole, in every later release.
VERSION_1 = {
    "version": 1,
    "settings": {
        "raster_id": "scene_1",
        "pinned": True,
        "bands": [1, 2, 4],
        "classes_id": "rois_1",
        "field": "class",
        "classes_chosen": True,
        "field_chosen": True,
        "axes": "bands",
        "axis_bands": [4, 2, 1],
        "bins": 48,
        "smoothing": 0.5,
        "share": 0.75,
        "view": "2d",
        "hidden": ["water"],
        "pair": ["crop", "forest"],
        "pair_in_whole_scene": True,
        "show_scene": False,
        "show_surfaces": False,
        "show_points": True,
        "show_means": True,
        "show_ellipsoids": True,
        "decision": "mindist",
        "preview": True,
        "method": "sam",
        "preview_opacity": 0.4,
    },
    "camera": {"azimuth": 100.0, "elevation": -5.0, "zoom": 2.0, "pan": [0.1, 0.2]},
    "selection": {
        "bands": [0, 1, 3],
        "lassos": [
            {
                "polygon": [[0, 0], [10, 0], [0, 10]],
                "projection": [[1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]],
                "mode": "replace",
            }
        ],
    },
}


def test_version_1_opens_whole():
    state = decode(json.dumps(VERSION_1))
    assert state.selection.contains(np.array([[2, 8], [99, 0], [2, 8]])).tolist() == [True, False]
    saved_again = json.loads(encode(state))
    assert saved_again["selection"]["lassos"][0].pop("encoder") is None
    for part in ("settings", "camera", "selection"):
        assert {key: saved_again[part][key] for key in VERSION_1[part]} == VERSION_1[part]


def test_a_newer_version_is_named_as_such():
    with pytest.raises(NewerState):
        decode(json.dumps({**VERSION_1, "version": 4}))


@pytest.mark.parametrize(
    "damage",
    [
        {"settings": {"bins": 10**6}},
        {"settings": {"bands": "abc"}},
        {"camera": None},
        {"selection": {"bands": []}},
    ],
)
def test_a_damaged_state_is_refused(damage):
    with pytest.raises(UserError, match="damaged"):
        decode(json.dumps({**VERSION_1, **damage}))


def test_version_2_opens_whole():
    encoder = {
        "centre": [0, 0, 1],
        "linear": [[1, 0, 0]],
        "hidden": [[0, 0, 1]],
        "bias": [0],
        "output": [[5]],
        "offset": [0],
    }
    lasso = {
        "polygon": [[0, 0], [10, 0], [0, 10]],
        "projection": [[1, 0], [0, 1], [0, 1]],
        "mode": "replace",
        "encoder": encoder,
    }
    saved = {
        **VERSION_1,
        "version": 2,
        "settings": {
            **VERSION_1["settings"],
            "axes": "autoencoder",
            "model_path": "bands.svx",
            "class_layer_ids": ["a", "b"],
            "uncertainty": True,
            "tolerance": 0.6,
            "indices": ["ndvi"],
            "index_bands": "red=3, nir=4",
        },
        "selection": {"bands": [0, 1, 3], "lassos": [lasso]},
    }
    state = decode(json.dumps(saved))
    assert state.selection.contains(np.array([[6, 6], [0, 0], [1, 9]])).tolist() == [True, False]
    again = json.loads(encode(state))
    assert again["selection"] == saved["selection"]
    assert {key: again["settings"][key] for key in saved["settings"]} == saved["settings"]


def test_version_3_opens_whole():
    new = {"axes": "model", "show_unexplored": False, "pretrained": "a/b", "brush": 0.3}
    saved = {**VERSION_1, "version": 3, "settings": {**VERSION_1["settings"], **new}}
    settings = json.loads(encode(decode(json.dumps(saved))))["settings"]
    assert {key: settings[key] for key in saved["settings"]} == saved["settings"]


def test_a_project_cannot_start_a_download(panel, monkeypatch, tmp_path):
    monkeypatch.setenv("SPECTRAVOX_FEATURE_CACHE", str(tmp_path))
    settings = {"pretrained": "facebook/dinov2-small", "bins": 48}
    panel.project.writeEntry("Spectravox", "panel", json.dumps({**VERSION_1, "settings": settings}))
    panel.state.close()
    panel.start()
    assert (panel.state.settings.value.bins, panel.state.settings.value.pretrained) == (48, "")
