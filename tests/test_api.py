"""The Python API gives what the algorithms give."""

import numpy as np
import pytest
from osgeo import gdal

from spectravox import api
from support.reference import class_map
from support.scenes import box_labels, box_rois, class_names, read_raster


@pytest.mark.parametrize("form", ["as it is", "in degrees", "without a CRS"])
def test_classify(study, form):
    rois = study.vector([*box_rois(), (None, "crop")], epsg=None if "without" in form else 32633)
    if form == "in degrees":
        gdal.VectorTranslate(str(rois.with_suffix(".shp")), str(rois), dstSRS="EPSG:4326").Close()
        rois = rois.with_suffix(".shp")
    options = {"confidence": study.out / "b.tif", "method": "maxlike"}
    api.classify(study.image, rois, "class", study.out / "a.tif", **options)
    found = read_raster(study.out / "a.tif")
    assert np.array_equal(found.values, class_map(study.values, box_labels()))
    assert class_names(found) == {1: "crop", 2: "forest", 3: "water"}
    assert len(read_raster(study.out / "b.tif").values) == 3


def test_the_default_is_the_map_of_processing_and_still_takes_a_window(study):
    api.classify(study.image, study.rois, "class", study.out / "a.tif", window=3, subclasses=2)
    expected = study.classify(METHOD="auto").values
    assert np.array_equal(read_raster(study.out / "a.tif").values, expected)


def test_models_pass_between_python_and_qgis(study):
    bands = [study.raster(plane) for plane in study.values]
    expected = study.classify(METHOD="forest", TREES=7, MODEL=study.folder / "theirs.svx").values
    api.apply(study.folder / "theirs.svx", study.image, study.out / "a.tif")
    assert np.array_equal(read_raster(study.out / "a.tif").values, expected)
    model = api.train(bands, study.rois, "class", method="forest", trees=7)
    api.save_model(model, study.folder / "ours.svx")
    assert np.array_equal(study.apply(study.folder / "ours.svx").values, expected)


def test_mistakes_are_explained(study):
    with pytest.raises(api.UserError, match="no field “kind”: choose one of fid, class"):
        api.train(study.image, study.rois, "kind")
    with pytest.raises(api.UserError, match="auto has no setting “trees”"):
        api.train(study.image, study.rois, "class", trees=200)
    with pytest.raises(api.UserError, match="one of the inputs"):
        api.classify(study.image, study.rois, "class", study.image)
    with pytest.raises(api.UserError, match="cannot be read"):
        api.train(study.folder / "none.tif", study.rois, "class")
    gdal.VectorTranslate(
        str(study.rois), str(study.vector(box_rois())), layerName="more", accessMode="update"
    ).Close()
    with pytest.raises(api.UserError, match="rois, more"):
        api.train(study.image, study.rois, "class")
    assert len(api.train(study.image, study.rois, "class", layer="more").classes) == 3
