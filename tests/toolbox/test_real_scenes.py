"""Real scenes, through the real `qgis_process`."""

import subprocess

import numpy as np
import pytest
from osgeo import gdal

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
    subprocess.run(process_command("classify", parameters), env=environment, check=True)

    result, scene = read_raster(output), read_raster(image)
    values = scene.values[:bands]
    labels = burnt(rois, field, class_names(result), image)
    expected = class_map(values, labels, valid=(values != scene.nodata).all(axis=0))
    assert np.mean(result.values == expected) >= 0.9999


@pytest.mark.parametrize(("method", "published"), [("maxlike", 0.845), ("mindist", 0.7685)])
def test_statlog(study, data, method, published):
    folder = data / "statlog"
    labels = {"TRAINING": None, "TRAINING_RASTER": folder / "train_labels.tif"}
    model = study.run("train", INPUT=folder / "train.tif", METHOD=method, **labels)["MODEL"]
    found = study.apply(model, INPUT=folder / "test.tif").values
    truth = read_raster(folder / "test_labels.tif").values
    assert np.mean(found[truth > 0] == truth[truth > 0]) == pytest.approx(published, abs=1e-4)


def test_the_original_band_files_give_the_stacks_map(study, data):
    folder = data / "para_tm"
    first, *others = (path for path in sorted(folder.glob("bands/*")) if "B6" not in path.name)
    stacked = study.classify(INPUT=folder / "image.tif", TRAINING=folder / "rois.gpkg")
    separate = study.classify(INPUT=first, STACK=others, TRAINING=folder / "rois.gpkg")
    assert np.array_equal(separate.values, stacked.values)
