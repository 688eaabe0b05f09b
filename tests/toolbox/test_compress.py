"""`compress`, `reconstruct` and `apply`."""

import os
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
from osgeo import gdal
from sklearn.decomposition import PCA

from spectravox.algorithms.core.compression import Autoencoder
from spectravox.algorithms.core.compression.base import TrainingPixels
from spectravox.algorithms.core.compression.network import Network
from support.processor import children
from support.runs import Log
from support.scenes import HEIGHT, WIDTH, column, read_raster

QUICK = {"STEPS": 600, "UNITS": 16}


def curved(seed=0):
    """Five bands that all follow one hidden value, which no straight component can."""
    rng = np.random.default_rng(seed)
    hidden = rng.uniform(-2, 2, (HEIGHT, WIDTH))
    bands = [2 * hidden, hidden**2, np.sin(2 * hidden), np.cos(2 * hidden), np.abs(hidden)]
    return (1000 + 100 * np.array(bands) + rng.normal(0, 1, (5, HEIGHT, WIDTH))).astype(np.int16)


def round_trip(study, **settings):
    results = study.run("compress", MODEL=study.out / "model.svx", **settings)
    restored = study.run(
        "reconstruct",
        INPUT=results["OUTPUT"],
        MODEL=results["MODEL"],
        OUTPUT=study.out / "back.tif",
    )
    return results, restored["OUTPUT"]


def rmse(first, second):
    return np.sqrt(np.mean(np.square(first - second.astype(float))))


def test_pca_is_scikit_learns(study):
    results, back = round_trip(study, METHOD="pca", COMPONENTS=2)
    pixels = study.values.reshape(4, -1).T
    peer = PCA(2).fit(pixels)
    ours = read_raster(results["OUTPUT"]).values.reshape(2, -1)
    for component, expected in zip(ours, peer.transform(pixels).T):
        assert abs(np.corrcoef(component, expected)[0, 1]) > 0.999
    least = rmse(peer.inverse_transform(peer.transform(pixels)), pixels)
    assert rmse(read_raster(back).values, study.values) == pytest.approx(least, rel=0.002)
    assert results["RMSE"] == results["PCA_RMSE"] == pytest.approx(least, rel=0.05)


def test_the_autoencoder_follows_a_curve_and_its_error_shows_an_anomaly(study):
    values = curved()
    values[2, 40, 50] += 300
    results, back = round_trip(
        study, INPUT=study.raster(values), COMPONENTS=1, STEPS=2000, ERROR=study.out / "e.tif"
    )
    assert results["RMSE"] < 0.2 * results["PCA_RMSE"]
    error = read_raster(results["ERROR"]).values
    assert error == pytest.approx(
        np.sqrt(np.square(read_raster(back).values - values).mean(axis=0)), abs=0.01
    )
    assert error.argmax() == 40 * WIDTH + 50


def test_it_is_never_worse_than_pca(study):
    noise = np.random.default_rng(0).normal(size=(6, 12, 12)) * np.arange(1, 7)[:, None, None]
    for seed in range(3):
        results = study.run("compress", INPUT=study.raster(noise), SEED=seed, **QUICK)
        assert results["RMSE"] <= results["PCA_RMSE"]


def test_a_seed_gives_one_model_and_any_seed_the_same_colours(study):
    image, found = study.raster(curved()), []
    for seed, threads in ((0, 1), (0, 2), (1, 2)):
        results = study.run("compress", INPUT=image, SEED=seed, threads=threads, **QUICK)
        found.append(read_raster(results["OUTPUT"]).values.reshape(3, -1))
    assert np.array_equal(found[0], found[1])
    assert np.corrcoef(found[0], found[2]).diagonal(3).min() > 0.95
    assert np.corrcoef(found[0]) == pytest.approx(np.eye(3), abs=0.05)
    assert (np.diff(found[0].var(axis=1)) < 0).all()


def test_numpy_gives_the_error_that_torch_measured():
    pixels = curved().reshape(5, -1).astype(float)
    network = Autoencoder(2, steps=300)
    network.fit(TrainingPixels(pixels[:, :8000], pixels[:, 8000:]))
    ours = rmse(network.inverse_transform(network.transform(pixels[:, 8000:])), pixels[:, 8000:])
    assert ours == pytest.approx(network.arrays["losses"][:, 2].min(), rel=1e-4)


def test_the_components_are_torchs_from_the_documented_arrays(study):
    results = study.run("compress", MODEL=study.out / "model.svx", **QUICK)
    np.save(study.folder / "pixels.npy", study.values.reshape(4, -1).T)
    script = """
import numpy as np, torch
from torch.nn.functional import linear
a = {k[8:]: torch.tensor(v) for k, v in np.load("out/model.svx").items() if k[:7] == "encoder"}
d = torch.tensor(np.load("pixels.npy")) - a["centre"]
wide = torch.tanh(linear(d, a["hidden"], a["bias"]))
np.save("codes.npy", (linear(d, a["linear"]) + linear(wide, a["output"], a["offset"])).numpy())
"""
    subprocess.run([sys.executable, "-c", script], cwd=study.folder, check=True)
    ours = read_raster(results["OUTPUT"]).values.reshape(3, -1).T
    errors = np.abs(ours - np.load(study.folder / "codes.npy")).max(axis=0)
    assert (errors <= np.ptp(ours, axis=0) / 2048).all()  # as they are rounded


@pytest.mark.parametrize(("gain", "shift"), [(1e-7, 0), (1e-2, 1e6)])
def test_extreme_units_change_nothing(study, gain, shift):
    plain = study.run("compress", METHOD="pca", COMPONENTS=2)["RMSE"]
    values = study.values * gain + shift
    results, back = round_trip(study, INPUT=study.raster(values), METHOD="pca", COMPONENTS=2)
    assert results["RMSE"] == pytest.approx(plain * gain, rel=1e-3)
    assert rmse(read_raster(back).values, values) == pytest.approx(plain * gain, rel=0.05)


def test_bands_come_back_with_their_names_wavelengths_units_and_nodata(study):
    values = np.concatenate([study.values, np.full((1, HEIGHT, WIDTH), 7, np.int16)])
    values[1, :5] = -9999
    image = study.raster(
        values, nodata=-9999, names=list("bgrnc"), wavelengths=[480, 560, 660, 830, 1000]
    )
    with gdal.Open(str(image), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(4).SetUnitType("W/m²")
    results, back = round_trip(study, INPUT=image, COMPONENTS=4, RGB=study.out / "rgb.tif")
    restored = read_raster(back)
    assert restored.names == list("bgrn")
    assert np.isnan(restored.values[:, :5]).all()
    assert restored.values[:, 5:] == pytest.approx(study.values[:, 5:], abs=0.01)
    with gdal.Open(back) as dataset:
        near = dataset.GetRasterBand(4)
        assert (near.GetUnitType(), near.GetMetadataItem("wavelength")) == ("W/m²", "0.83")
    picture = read_raster(results["RGB"]).values
    assert (picture[:, :5] == 0).all()
    assert np.mean(picture[:, 5:] == 1) == pytest.approx(0.02, abs=0.01)
    assert np.mean(picture[:, 5:] == 255) == pytest.approx(0.02, abs=0.01)


@pytest.mark.parametrize(
    ("storage", "loss", "share"), [("uint16", 1.001, 0.75), ("uint8", 1.02, 0.45)]
)
def test_integers_are_smaller_and_clip_no_outlier(study, storage, loss, share):
    values = study.values.copy()
    values[:, 3, 3] *= 2
    found = {}
    for kind in ("float32", storage):
        results, back = round_trip(study, INPUT=study.raster(values), METHOD="pca", STORAGE=kind)
        found[kind] = read_raster(back).values, os.path.getsize(results["OUTPUT"])
    (exact, large), (stored, small) = found.values()
    assert rmse(stored, values) < loss * rmse(exact, values)
    assert stored[:, 3, 3] == pytest.approx(exact[:, 3, 3], abs=20)
    assert small < share * large


def test_apply_encodes_another_scene_whatever_its_band_order(study):
    named = {"names": list("abcd")}
    results = study.run(
        "compress", INPUT=study.raster(study.values, **named), MODEL=study.folder / "m.svx", **QUICK
    )
    expected = read_raster(results["OUTPUT"]).values[:, ::-1]
    other = study.raster(study.values[::-1, ::-1], names=list("dcba"))
    assert study.apply(results["MODEL"], INPUT=other).values == pytest.approx(expected, abs=1e-3)
    refusal = study.refusal("apply", MODEL=results["MODEL"], CONFIDENCE=study.out / "sure.tif")
    assert "no output CONFIDENCE" in refusal


def test_the_wrong_model_is_refused(study):
    first = study.run("compress", METHOD="pca", OUTPUT=study.folder / "first.tif")["OUTPUT"]
    other = study.run("compress", METHOD="pca", SEED=1, MODEL=study.folder / "other.svx")["MODEL"]
    assert "another model" in study.refusal("reconstruct", INPUT=first, MODEL=other)
    assert "has 4 bands" in study.refusal("reconstruct", MODEL=other)
    assert "makes class maps" in study.refusal(
        "reconstruct", INPUT=first, MODEL=study.run("train")["MODEL"]
    )
    assert "from 1 to 4 components" in study.refusal("compress", COMPONENTS=5)


@pytest.mark.linux
def test_a_crash_in_torch_is_a_clear_error(study, monkeypatch):
    (study.folder / "torch.py").write_text("import os; os.abort()")
    monkeypatch.syspath_prepend(study.folder)
    assert "Training the autoencoder failed (exit code -6)" in study.refusal("compress")


def test_cancelling_ends_the_child_process(study):
    def cancel_once_training():
        while "training on" not in log.text:
            time.sleep(0.02)
        seen.append(children())
        log.cancel()

    log, seen, before = Log(), [], children()
    threading.Thread(target=cancel_once_training, daemon=True).start()
    assert "Cancelled" in study.refusal("compress", STEPS=10**6, log=log)
    assert seen[0] - before
    assert children() <= before


@pytest.mark.long
def test_para_tm_beats_pca_with_the_defaults(study, data):
    outputs = {"TABLE": study.out / "bands.gpkg", "REPORT": study.out / "report.html"}
    results = study.run("compress", INPUT=data / "para_tm/image.tif", **outputs)
    assert results["RMSE"] <= 0.87 * results["PCA_RMSE"]
    assert np.mean(column(results["TABLE"], "correlation")) >= 0.988
    assert outputs["REPORT"].read_text(encoding="utf-8").count("data:image/png") == 3


def test_a_unit_is_tanh_to_float32s_precision():
    one, zero, values = np.ones((1, 1)), np.zeros(1), np.linspace(-30, 30, 20_001, dtype=np.float32)
    found = Network(zero, 0 * one, one, zero, one, zero)(values[None])
    assert found[0] == pytest.approx(np.tanh(values.astype(float)), abs=3e-7)


def test_the_picture_is_not_taken_for_the_components(study):
    outputs = {"MODEL": study.folder / "m.svx", "RGB": study.folder / "rgb.tif"}
    study.run("compress", METHOD="pca", **outputs)
    message = study.refusal("reconstruct", INPUT=outputs["RGB"], MODEL=outputs["MODEL"])
    assert "only a picture" in message
