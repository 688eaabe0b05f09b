"""NOVELTY, from the parameter to the file and its style."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsRasterLayer

from spectravox import api
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.toolbox.apply import Apply
from spectravox.algorithms.toolbox.classify import Classify
from spectravox.algorithms.workflows.parts.request import Request
from support.released import copy_of, released
from support.scenes import BOXES, box, box_rois, read_raster, scene_values

CLOUD = np.s_[..., 40:50, 20:60]  # under no ROI


@pytest.fixture
def cloudy(study):
    values = study.values.copy()
    values[CLOUD], values[:, 0, 0] = 6000, -1
    return study.raster(values, nodata=-1)


def novelty(study, algorithm="classify", **parameters):
    return read_raster(study.run(algorithm, NOVELTY=study.out / "n.tif", **parameters)["NOVELTY"])


def test_a_cloud_and_a_class_with_no_roi_are_novel(study, cloudy):
    found = novelty(study, INPUT=cloudy, TRAINING=study.vector(box_rois(BOXES[:-1])))
    assert (found.values.dtype, found.nodata, found.values[0, 0]) == (np.float32, -1, -1)
    assert min(found.values[CLOUD].min(), found.values[:, 80:].min()) > 0.99
    assert np.mean(found.values[50:, :80] > 0.5) < 0.07
    assert f"above 0.5: {np.mean(found.values.ravel()[1:] > 0.5):.1%}" in study.log.text


def test_a_real_river_with_no_roi_is_novel(study, data):
    image, rois = data / "para_tm/image.tif", str(data / "para_tm/rois.gpkg")
    gdal.VectorTranslate(str(study.folder / "dry.gpkg"), rois, where="class <> 'water'").Close()
    found = novelty(study, INPUT=image, TRAINING=study.folder / "dry.gpkg").values
    infrared = read_raster(image).values[3]
    assert np.mean(found[infrared < 15] > 0.5) > 0.95
    assert np.mean(found[infrared > 60] > 0.5) < 0.05


def test_it_is_the_same_however_it_is_made(study, monkeypatch):
    """With so many bands that `auto` reads only their components."""
    image = study.raster(np.vstack([scene_values(seed) for seed in range(12)]))
    model = study.out / "model.svx"
    whole = novelty(study, INPUT=image, METHOD="auto", MODEL=model).values
    assert np.array_equal(novelty(study, "apply", INPUT=image, MODEL=model).values, whole)
    area = study.vector([(box(30, 20, 41, 33), "park")])
    cropped = novelty(study, INPUT=image, METHOD="mindist", WINDOW=3, AREA=area, threads=1)
    assert np.allclose(cropped.values, whole[20:53, 30:71], rtol=0, atol=2e-5)

    monkeypatch.setattr(Request, "engine", Engine(block_size=(48, 32)))
    trained = api.train(image, study.rois, "class", method="sam")
    api.apply(trained, image, study.out / "a.tif", novelty=study.out / "b.tif")
    assert np.allclose(read_raster(study.out / "b.tif").values, whole, rtol=0, atol=2e-5)


def test_the_model_file_gives_the_formula_of_the_docs(study):
    values = np.vstack([scene_values(seed) for seed in range(3)])
    found = novelty(study, INPUT=study.raster(values), MODEL=study.out / "model.svx")
    with np.load(study.out / "model.svx") as file:
        centre, spread, axes, gains, points = (
            file[f"novelty_{name}"] for name in ("centre", "spread", "axes", "gains", "points")
        )
    scaled = (values[:, 45].T - centre) / spread
    rest = np.linalg.norm(scaled - scaled @ axes.T @ axes, axis=1)
    places = np.column_stack([scaled @ axes.T, rest]) @ gains.T
    distances = np.linalg.norm(places[:, None] - points, axis=2).min(axis=1)
    assert np.allclose(found.values[45], distances**4 / (1 + distances**4), atol=1e-3)


def test_a_cluster_model_knows_the_pixels_that_it_clustered(study, cloudy):
    model = study.run("cluster", MODEL=study.out / "model.svx")["MODEL"]
    found = novelty(study, "apply", INPUT=cloudy, MODEL=model).values
    assert found[CLOUD].min() > 0.99
    assert np.mean(found[50:] > 0.5) < 0.07


def test_an_empty_tile_has_an_empty_novelty(study):
    empty = study.raster(study.values * 0, nodata=0)
    assert (novelty(study, INPUT=empty, ALLOW_EMPTY=True).values == -1).all()


def test_older_models_and_compressors_refuse_it(study):
    asked = {"NOVELTY": study.out / "n.tif"}
    older = copy_of(released("maxlike/model.svx")[0], study.folder)
    assert "train it again" in study.refusal("apply", MODEL=older, **asked)
    compressor = study.run("compress", METHOD="pca", MODEL=study.out / "model.svx")["MODEL"]
    assert "no output NOVELTY" in study.refusal("apply", MODEL=compressor, **asked)


@pytest.mark.parametrize("algorithm", [Classify, Apply])
def test_its_style_shows_only_novel_land(study, algorithm):
    layer = QgsRasterLayer(str(study.raster(np.array([[0, 0.2, 0.6, 1]], np.float32))))
    algorithm().style("NOVELTY", None)(layer)
    block = layer.renderer().block(1, layer.extent(), 4, 1)
    opacities = [block.color(0, column) >> 24 for column in range(4)]
    assert opacities[:2] == [0, 0]
    assert min(opacities[2:]) > 200
    assert layer.renderer().legendSymbologyItems()[2][0].startswith("0.5 to 0.94: unlike")
