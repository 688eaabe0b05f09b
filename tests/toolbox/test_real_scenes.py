"""Real scenes, through the real `qgis_process`."""

import subprocess

import numpy as np
import pytest
from osgeo import gdal
from sklearn.cluster import KMeans

from spectravox.algorithms.core.classifiers import CLASSIFIERS
from spectravox.benchmarks.few_pixel_peers import FEW_PIXEL_PEERS
from spectravox.tools.launch import headless, make_profile, process_command
from support.reference import class_map
from support.scenes import class_names, read_raster

SCENES = {
    "para_tm": ("image.tif", "rois.gpkg", "class", 6),
    "para_s2": ("image.tif", "rois.gpkg", "class", 12),
    "carolina": ("image.tif", "landsat96_polygons.shp", "label", 6),
    "chiapas": ("1999.gtif", "training_data.shp", "class", 7),  # the eighth band is constant
}


def burnt(rois, field, names, like):
    """The ROIs as codes, by gdal_rasterize."""
    labels = gdal.Translate("", str(like), format="MEM", bandList=[1])
    labels.GetRasterBand(1).Fill(0)
    for code, name in names.items():
        gdal.Rasterize(labels, str(rois), burnValues=[code], where=f"\"{field}\" = '{name}'")
    return labels.ReadAsArray()


@pytest.mark.parametrize("name", SCENES)
def test_maximum_likelihood_agrees_with_scipy(data, tmp_path, name):
    image, rois, field, bands = SCENES[name]
    image, rois, output = data / name / image, data / name / rois, tmp_path / "map.tif"
    parameters = {"INPUT": image, "TRAINING": rois, "FIELD": field, "OUTPUT": output}
    environment = headless(make_profile(tmp_path))
    subprocess.run(
        process_command("classify", parameters | {"METHOD": "maxlike"}), env=environment, check=True
    )

    result, scene = read_raster(output), read_raster(image)
    values = scene.values[:bands]
    labels = burnt(rois, field, class_names(result), image)
    expected = class_map(values, labels, valid=(values != scene.nodata).all(axis=0))
    assert np.mean(result.values == expected) >= 0.9999


def statlog_accuracy(study, data, **settings):
    folder = data / "statlog"
    labels = {"TRAINING": None, "TRAINING_RASTER": folder / "train_labels.tif"}
    model = study.run("train", INPUT=folder / "train.tif", **settings, **labels)["MODEL"]
    found = study.apply(model, INPUT=folder / "test.tif").values
    truth = read_raster(folder / "test_labels.tif").values
    return np.mean(found[truth > 0] == truth[truth > 0])


@pytest.mark.parametrize(("method", "published"), [("maxlike", 0.845), ("mindist", 0.7685)])
def test_statlog(study, data, method, published):
    assert statlog_accuracy(study, data, METHOD=method) == pytest.approx(published, abs=1e-4)


@pytest.mark.parametrize(("method", "least"), [("wps", 0.87), ("forest", 0.9), ("svm", 0.89)])
def test_statlog_with_a_window(study, data, method, least):
    assert statlog_accuracy(study, data, METHOD=method, WINDOW=3) >= least


@pytest.mark.parametrize("method", CLASSIFIERS)
def test_ten_pixels_a_class_of_a_hyperspectral_scene(study, data, method):
    image = data / "indian_pines/image.tif"
    truth, values = read_raster(data / "indian_pines/labels.tif").values, read_raster(image).values
    rng, few = np.random.default_rng(0), np.zeros_like(truth)
    for code in range(1, 17):
        few.ravel()[rng.choice(np.flatnonzero(truth == code), 10, replace=False)] = code
    labels = study.raster(few, transform=None, epsg=None)
    found = study.classify(INPUT=image, TRAINING=None, TRAINING_RASTER=labels, METHOD=method).values
    tested = (truth > 0) & (few == 0)
    least = 0.15 if method == "wos" else 0.33  # guessing gives 0.06
    if method in FEW_PIXEL_PEERS:
        peer = FEW_PIXEL_PEERS[method](values[:, few > 0].T, few[few > 0], values[:, tested].T)
        least = np.mean(peer == truth[tested]) - 0.02
    assert np.mean(found[tested] == truth[tested]) >= least


@pytest.mark.parametrize("name", ["para_s2", "carolina"])
def test_k_means_is_as_tight_as_scikit_learns_on_all_pixels(study, data, name):
    clusters = read_raster(study.run("cluster", INPUT=data / name / "image.tif")["OUTPUT"]).values
    pixels = read_raster(data / name / "image.tif").values[:, clusters > 0].T.astype(float)
    labels = clusters[clusters > 0]
    error = sum(
        (labels == code).sum() * pixels[labels == code].var(axis=0).sum() for code in range(1, 9)
    )
    assert error <= 1.03 * KMeans(8, n_init=3, random_state=0).fit(pixels).inertia_


def test_the_original_band_files_give_the_stacks_map(study, data):
    folder = data / "para_tm"
    first, *others = (path for path in sorted(folder.glob("bands/*")) if "B6" not in path.name)
    stacked = study.classify(INPUT=folder / "image.tif", TRAINING=folder / "rois.gpkg")
    separate = study.classify(INPUT=first, STACK=others, TRAINING=folder / "rois.gpkg")
    assert np.array_equal(separate.values, stacked.values)
