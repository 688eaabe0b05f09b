"""`overlap` and `voxelize` on the axes of a saved model."""

import csv

import numpy as np
import pytest
from osgeo import gdal

from support.scenes import HEIGHT, STRIPES, WIDTH, box, read_raster

ROIS = [
    (box(40 * index + 12, row, 16, 12), name)
    for index, name in enumerate(("fine", "rough", "twin"))
    for row in (4, 26, 48, 70)
]


@pytest.fixture
def textures(study):
    """Three stripes with the same values. The middle one has them in blotches."""
    rng = np.random.default_rng(0)
    blotches = rng.normal(size=(4, HEIGHT // 2, WIDTH // 2)).repeat(2, 1).repeat(2, 2)
    values = np.where(STRIPES == 2, blotches, rng.normal(size=blotches.shape))
    return {"INPUT": study.raster(values.astype("float32")), "TRAINING": study.vector(ROIS)}


def overlaps(study, **parameters):
    with open(study.run("overlap", **parameters)["TABLE"], encoding="utf-8") as file:
        return {(r["class_a"], r["class_b"]): float(r["overlap"]) for r in csv.DictReader(file)}


def test_texture_parts_on_model_axes_what_the_bands_do_not(study, textures):
    model = study.run("train", METHOD="auto", **textures)["MODEL"]
    assert min(overlaps(study, **textures).values()) > 0.8
    output = study.out / "pixels.tif"
    found = overlaps(study, AXES="model", MODEL=model, OUTPUT=output, **textures)
    assert found["fine", "rough"] < 0.1
    assert max(found, key=found.get) == ("fine", "twin")
    assert not (read_raster(output).values == 2).any()


@pytest.mark.parametrize(
    ("algorithm", "settings"),
    [
        ("train", {"METHOD": "auto"}),
        ("train", {"METHOD": "maxlike"}),
        ("train", {"METHOD": "wps"}),
        ("compress", {"METHOD": "pca", "COMPONENTS": 3}),
    ],
)
def test_every_pixel_is_counted_on_the_axes_of_any_model(study, algorithm, settings):
    model = study.run(algorithm, MODEL=study.out / "model.svx", **settings)["MODEL"]
    result = study.run("voxelize", AXES="model", MODEL=model)
    assert result["PIXEL_COUNT"] == HEIGHT * WIDTH
    with gdal.OpenEx(result["OUTPUT"], gdal.OF_MULTIDIM_RASTER) as dataset:
        counts = dataset.GetRootGroup().OpenMDArray("class_count").ReadAsArray()
    assert counts.sum(axis=(1, 2, 3)).tolist() == [600, 600, 500]
    assert not np.minimum(counts[0], counts[2]).any()  # crop and water


def test_model_axes_and_a_model_go_together(study):
    model = study.run("train")["MODEL"]
    assert "need a model" in study.refusal("overlap", AXES="model")
    assert "or clear it" in study.refusal("overlap", AXES="pca", MODEL=model)
