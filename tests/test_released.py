"""Files that earlier versions wrote still open, and give the results that they gave then."""

import csv
import json

import numpy as np
import pytest
from osgeo import gdal

from spectravox import api
from spectravox.algorithms.core.models.model_file import load_model
from support.released import copy_of, released
from support.scenes import class_names, column, read_raster


def assert_same_map(path, stored):
    found, expected = read_raster(path), read_raster(stored)
    assert np.array_equal(found.values, expected.values)
    assert (found.legend, found.nodata) == (expected.legend, expected.nodata)
    assert found.transform == expected.transform


def assert_same_values(path, stored, tolerance):
    found, expected = read_raster(path), read_raster(stored)
    np.testing.assert_allclose(found.values, expected.values, rtol=0, atol=tolerance)
    assert found.names == expected.names


@pytest.mark.parametrize("name", released("*/map.tif"))
def test_a_model_gives_the_same_map_and_confidence(study, name):
    folder = copy_of(name, study.folder).parent
    model, tile = folder / "model.svx", folder.parent / "tile.tif"
    results = study.run("apply", INPUT=tile, MODEL=model, CONFIDENCE=study.out / "sure.tif")
    assert_same_map(results["OUTPUT"], folder / "map.tif")
    assert_same_values(results["CONFIDENCE"], folder / "confidence.tif", 1e-4 + 1 / 2048)

    api.save_model(api.load_model(model), study.out / "saved_again.svx")
    api.apply(study.out / "saved_again.svx", tile, study.out / "again.tif")
    assert_same_map(study.out / "again.tif", folder / "map.tif")


@pytest.mark.parametrize(
    ("name", "kind", "recipe"),
    [
        (name, kind, recipe)
        for folder, kind, recipe in (
            ("maxlike", "classification", "bands"),
            ("window", "classification", "window_moments"),
            ("wps", "classification", "weighted_moments"),
            ("wos", "classification", "weighted_median"),
            ("gmm", "clustering", "bands"),
            ("pca", "compression", "bands"),
        )
        for name in released(f"{folder}/model.svx")
    ],
)
def test_a_model_gains_its_kind_and_its_recipe(study, name, kind, recipe):
    path = copy_of(name, study.folder)
    with np.load(path) as file:
        window = json.loads(file["header"].item())["settings"].get("window", 1)
    model = load_model(path)
    assert (model.kind, model.recipe.name, model.recipe.reach) == (kind, recipe, window // 2)


@pytest.mark.parametrize("name", released("*/components.tif"))
def test_a_compressor_gives_the_same_components_and_reconstructs_its_own(study, name):
    components = copy_of(name, study.folder)
    model, tile = components.with_name("model.svx"), components.parents[1] / "tile.tif"
    # They are now rounded to 1/1024 of their range, or finer.
    tolerance = 0.01 + np.ptp(load_model(model).estimator.arrays["stretch"], axis=1).max() / 2048
    encoded = study.run("apply", INPUT=tile, MODEL=model)["OUTPUT"]
    assert_same_values(encoded, components, tolerance)
    bands = study.run("reconstruct", INPUT=components, MODEL=model, OUTPUT=study.out / "bands.tif")
    assert_same_values(bands["OUTPUT"], components.with_name("reconstructed.tif"), 0.01)


@pytest.mark.parametrize("name", [*released("reject/map.tif"), *released("legend/map.tif")])
def test_a_class_map_keeps_its_names(study, name):
    path = copy_of(name, study.folder)
    stored, table = read_raster(path), study.run("areas", INPUT=path)["TABLE"]
    codes, counts = np.unique(stored.values[stored.values != stored.nodata], return_counts=True)
    expected = {class_names(stored)[code]: count for code, count in zip(codes, counts)}
    assert dict(zip(column(table, "name"), column(table, "pixels"))) == expected


@pytest.mark.parametrize("name", released("sample.gpkg"))
def test_a_labelled_sample_gives_the_same_accuracy(study, name):
    points = copy_of(name, study.folder)
    land, table = points.with_name("map.tif"), study.out / "accuracy.csv"
    results = study.run("accuracy", INPUT=land, REFERENCE=points, TABLE=table)
    expected = json.loads(points.with_name("accuracy.json").read_text())
    assert {key: results[key] for key in expected} == pytest.approx(expected)
    found, stored = (
        list(csv.DictReader(path.read_text().splitlines()))
        for path in (table, points.with_name("accuracy.csv"))
    )
    assert [row["name"] for row in found] == [row.pop("name") for row in stored]
    for now, then in zip(found, stored):
        assert [float(now[key]) for key in then] == pytest.approx(list(map(float, then.values())))


def voxel_contents(path):
    """Every array and attribute, by name."""
    with gdal.OpenEx(str(path), gdal.OF_MULTIDIM_RASTER) as dataset:
        root = dataset.GetRootGroup()
        contents = {"axes": root.GetAttribute("axes").Read()}
        for name in root.GetMDArrayNames():
            array = root.OpenMDArray(name)
            is_text = array.GetDataType().GetClass() == gdal.GEDTC_STRING
            contents[name] = array.Read() if is_text else array.ReadAsArray()
            contents |= {f"{name} {each.GetName()}": each.Read() for each in array.GetAttributes()}
    return contents


@pytest.mark.parametrize("name", released("voxels.nc"))
def test_a_new_voxel_file_holds_all_that_an_old_one_does(study, name):
    stored = copy_of(name, study.folder)
    inputs = {"INPUT": stored.with_name("scene.tif"), "TRAINING": stored.with_name("rois.geojson")}
    found = voxel_contents(study.run("voxelize", **inputs, BINS=16)["OUTPUT"])
    expected = voxel_contents(stored)
    assert expected["count"].sum() == 36 * 48 - 6
    # These ROIs have no style, and default colours are no part of the format.
    assert len(found["class_colour"]) == len(expected.pop("class_colour"))
    for key, value in expected.items():
        assert found[key] == pytest.approx(value), key
