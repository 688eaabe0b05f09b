"""Ordinary rasters from other projects' test suites."""

import numpy as np
import pytest
from osgeo import gdal

from spectravox.tools.host import DATA
from support.scenes import read_raster

SIDECARS = (".xml", ".hdr", ".msk", ".md", ".txt")
FILES = sorted(
    str(path.relative_to(DATA))
    for path in DATA.glob("formats/*/*")
    if path.suffix not in SIDECARS and "." in path.name
)
EMPTY = ("all-nodata.tif", "inverted_lat.tif")
NOTHING_TO_LEARN = ("RGBA.uint16.tif", "float.tif", "float_nan.tif")  # one colour, or six pixels
UNDECLARED_FILL = ("goes.tif", "cog_gcps.tif")  # space around the earth, and a black margin


def rasters_in(path):
    with gdal.Open(str(path)) as dataset:
        return [uri for uri, _ in dataset.GetSubDatasets()] if not dataset.RasterCount else [path]


def valid_pixels(dataset):
    """By GDAL's own masks, but for photographs, whose nodata must be in all bands."""
    bands = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
    masks = np.array(
        [(b.GetMaskBand().ReadAsArray() > 0) & np.isfinite(b.ReadAsArray()) for b in bands]
    )
    is_photo = bands[0].DataType == gdal.GDT_Byte and (
        bands[0].GetColorInterpretation() == gdal.GCI_RedBand
        and bands[0].GetMaskFlags() == gdal.GMF_NODATA
    )
    return masks.any(axis=0) if is_photo else masks.all(axis=0)


def place(dataset):
    points = [(p.GCPPixel, p.GCPLine, p.GCPX, p.GCPY) for p in dataset.GetGCPs()]
    crs = dataset.GetGCPSpatialRef() if points else dataset.GetSpatialRef()
    return dataset.GetGeoTransform(), points, crs and crs.ExportToProj4()


def test_the_files_are_found(data):
    """Without them, the next test would have no case."""
    assert {*EMPTY, *NOTHING_TO_LEARN} < {(data / name).name for name in FILES}


@pytest.mark.parametrize("name", FILES)
def test_a_file_gives_its_valid_pixels_on_its_own_grid(study, data, name):
    path = data / name
    if path.name in EMPTY:
        assert "no pixel that is valid" in study.refusal("cluster", INPUT=path)
        return
    if rasters_in(path) != [path]:
        assert "several rasters" in study.refusal("cluster", INPUT=path)
    for raster in rasters_in(path):
        if path.name in NOTHING_TO_LEARN:
            model = study.run("train", BANDS=[1])["MODEL"]
            output = study.run("apply", INPUT=raster, BANDS=[1], MODEL=model, CHECK_SCALE=False)
        else:
            output = study.run("cluster", INPUT=raster, CLUSTERS=2)
        output = output["OUTPUT"]
        with gdal.Open(str(raster)) as source, gdal.Open(output) as written:
            valid = valid_pixels(source)
            if path.name in UNDECLARED_FILL:
                mapped = read_raster(output).values > 0
                assert 0.01 < np.mean(valid & ~mapped) < 0.3
                assert source.ReadAsArray()[..., ~mapped].max() <= 48  # JPEG's noise
                valid = mapped
            assert np.array_equal(read_raster(output).values > 0, valid)
            assert place(written) == place(source)
        assert study.run("voxelize", INPUT=raster, TRAINING=None)["PIXEL_COUNT"] == valid.sum()
        if path.name in NOTHING_TO_LEARN:
            continue
        components = study.run("compress", INPUT=raster, METHOD="pca", COMPONENTS=1)["OUTPUT"]
        assert np.array_equal(np.isfinite(read_raster(components).values), valid)
