"""PRETRAINED, with real weights from the Hugging Face Hub."""

import json
import os
import shutil
import threading

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from spectravox import api
from spectravox.algorithms.core.affine import AffineMap
from spectravox.algorithms.core.features.pretrained import cache, tokens
from support.panel import HeadlessPanel
from support.runs import Log
from support.scenes import box, read_raster

RESNET, DINO = "timm/resnet18.a1_in1k", "facebook/dinov2-small"


@pytest.fixture(scope="module", autouse=True)
def features(tmp_path_factory):
    """One cache for all, as a user has."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(cache.VARIABLE, str(tmp_path_factory.mktemp("cache")))
        yield cache.cache_folder()


def shapes(study, seed=0):
    """A chequerboard of rings and of crosses, with the same colours."""
    y, x = np.indices((264, 504))
    truth = 1 + ((y // 132 + (x + 10) // 126) % 2)
    down, across = y % 22 - 10.5, x % 21 - 10
    rings, crosses = abs(np.hypot(down, across) - 7) < 1, np.minimum(abs(down), abs(across)) < 1.1
    values = 80 + 90 * np.where(truth == 1, rings, crosses)
    values = values + np.random.default_rng(seed).normal(0, 12, (3, *truth.shape))
    corners = [(x, y) for x in (40, 170, 290, 420) for y in (20, 80, 160, 220)]
    rois = [(box(x, y, 20, 20), int(truth[y, x])) for x, y in corners]
    return {"INPUT": study.raster(values.astype("uint8")), "TRAINING": study.vector(rois)}, truth


def weights_folder(study, name):
    """A copy, once the Hub's own cache has it."""
    from huggingface_hub import snapshot_download

    found = snapshot_download(name, allow_patterns=["config.json", "model.safetensors"])
    return shutil.copytree(found, study.folder / "weights")


@pytest.mark.long
def test_dinov2_maps_a_real_scene_better_than_context_alone(study, data):
    scene = data / "quality/streets"
    inputs = {"INPUT": scene / "image.tif", "TRAINING": scene / "rois.gpkg", "FIELD": "code"}
    truth, errors = read_raster(scene / "test.tif").values, []
    for name in ("", f"{DINO} — as the dialog lists it"):
        found = study.classify(**inputs, METHOD="auto", PRETRAINED=name).values
        errors.append(np.mean((found != truth)[truth > 0]))
    assert errors[1] < 0.8 * errors[0]
    assert f"relies on the pretrained model {DINO}" in study.log.text


@pytest.mark.long
def test_features_are_computed_once_and_a_model_names_its_weights(study, features, monkeypatch):
    (inputs, truth), model = shapes(study), study.out / "model.svx"
    settings = {**inputs, "METHOD": "auto", "PRETRAINED": RESNET}
    whole = study.classify(**settings, MODEL=model).values
    assert np.mean(whole == truth) > 0.9
    assert "New tiles: 6." in study.log.text
    recipe = api.load_model(model).recipe
    assert (recipe.pretrained, len(recipe.revision), len(recipe.sha256)) == (RESNET, 40, 64)

    fewer = study.vector([(box(x, 20, 9, 9), 1 + (x > 99)) for x in (20, 60, 150, 190)])
    study.classify(**settings | {"TRAINING": fewer}, SEED=3)
    assert "New tiles" not in study.log.text
    area = study.vector([(box(203, 101, 90, 77), "area")])
    part = study.apply(model, INPUT=inputs["INPUT"], AREA=area).values
    assert (part != whole[101:178, 203:293]).sum() <= 1

    monkeypatch.setenv(cache.VARIABLE, str(study.folder / "another computer"))
    assert "not on this computer yet" in study.refusal("apply", INPUT=inputs["INPUT"], MODEL=model)
    folder = weights_folder(study, RESNET)
    assert np.array_equal(
        study.apply(model, INPUT=inputs["INPUT"], PRETRAINED=folder).values, whole
    )
    with (folder / "config.json").open("a") as file:
        file.write(" ")
    changed = {"INPUT": inputs["INPUT"], "MODEL": model, "PRETRAINED_FOLDER": folder}
    assert "is not the pretrained model" in study.refusal("apply", **changed)


@pytest.mark.long
def test_code_in_a_folder_never_runs_and_cancel_stops_the_child(study, features):
    folder, mark = weights_folder(study, DINO), study.folder / "ran"
    (folder / "own.py").write_text(f"open({str(mark)!r}, 'w')")
    config = json.loads((folder / "config.json").read_text())
    config["auto_map"] = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (folder / "config.json").write_text(json.dumps(config))
    log, before = Log(), set(features.glob("*.npy"))
    done = threading.Event()

    def cancel_at_the_first_tile():
        while set(features.glob("*.npy")) == before and not done.wait(0.02):
            pass
        log.cancel()

    threading.Thread(target=cancel_at_the_first_tile).start()
    large = study.raster(np.random.default_rng(0).integers(0, 255, (3, 1900, 1900), "uint8"))
    with pytest.raises(QgsProcessingException, match=r"(?i)cancel"):
        study.run("classify", INPUT=large, METHOD="auto", PRETRAINED=folder, log=log)
    done.set()
    assert 0 < len(set(features.glob("*.npy")) - before) < 32
    assert not list(features.glob("tiles-*"))
    assert not mark.exists()


def test_what_cannot_be_used_gets_one_sentence(study, monkeypatch):
    def refusal(name, method="auto"):
        return study.refusal(METHOD=method, PRETRAINED=name)

    folder = study.folder / "pickled"
    folder.mkdir()
    assert "no config.json of a DINOv2 or a ResNet" in refusal(folder)
    (folder / "config.json").write_text('{"model_type": "dinov2"}')
    (folder / "pytorch_model.bin").touch()
    assert "no model.safetensors" in refusal(folder)
    assert "neither a folder nor a model" in refusal("dino")
    assert "neither a folder nor a model" in refusal("https://example.org/a/b")
    assert "needs the method auto" in refusal(DINO, "forest")
    assert "give only one" in study.refusal(
        METHOD="auto", PRETRAINED=DINO, PRETRAINED_FOLDER=folder
    )
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert "check the name, the connection" in refusal("facebook/dinov2-smal")


def test_tiles_blend_into_the_field_that_they_all_show(tmp_path):
    """Each token holds its own position, so bilinear values must be those of the pixels."""
    files = {}
    for place in np.ndindex(2, 3):
        first = np.array(place)[:, None, None] * tokens.STRIDE - tokens.OVERHANG
        files[place] = tmp_path / f"{place}.npy"
        np.save(files[place], first + (np.indices((tokens.ACROSS,) * 2) + 0.5) * tokens.TOKEN)
    rows, columns = np.arange(-10, 470, 4.0), np.arange(101, 700, 4.0)
    same = AffineMap(np.eye(2), np.zeros(2), np.zeros(2))
    found = tokens.features_at_cells(files, same, rows, columns)
    np.testing.assert_allclose(found, np.meshgrid(rows, columns, indexing="ij"), atol=1e-3)


def test_the_cache_drops_the_oldest_tiles_that_are_not_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 300)
    for age in range(5):
        (tmp_path / f"{age}.npy").write_bytes(bytes(100))
        os.utime(tmp_path / f"{age}.npy", (0, 1000 - age))
    cache.make_room(tmp_path, {tmp_path / "4.npy"})
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["0", "1", "4"]


def test_the_panels_preview_is_the_map_and_leaves_its_features_for_classify(study):
    inputs, _ = shapes(study, seed=5)
    study.image, study.rois = inputs.values()
    panel = HeadlessPanel(study)
    try:
        panel.open_study()
        panel.show_map(504, 264)
        panel.change(preview=True, pretrained=RESNET)
        shown = panel.map_colours()
    finally:
        panel.state.close()
    result = study.classify(METHOD="auto", PRETRAINED=RESNET)
    assert "New tiles" not in study.log.text
    assert np.array_equal(shown, np.vectorize(lambda code: result.legend[code][1])(result.values))
