"""`openproduct`, on real metadata with small band files."""

import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from osgeo import gdal
from scipy import ndimage

from support.scenes import read_raster, write_raster

LANDSAT = "LC08_L2SP_008059_20191201_20200825_02_T1"
SENTINEL = {
    "L1C": "S2A_MSIL1C_20210908T042701_N0301_R133_T46RER_20210908T070248.SAFE",
    "before": "S2B_MSIL2A_20210122T133229_N0214_R081_T22HBD_20210122T155500.SAFE",
    "after": "S2B_MSIL2A_20220413T150759_N0400_R025_T33XWJ_20220414T082126.SAFE",
}
METRES = dict.fromkeys(("B02", "B03", "B04", "B08"), 10) | dict.fromkeys(("B01", "B09", "B10"), 60)
SCL = (np.arange(18 * 18).reshape(18, 18) % 12).astype(np.uint8)


def reflectance(path):
    with gdal.Open(str(path)) as dataset:
        bands = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
        return {
            band.GetDescription(): np.where(
                band.GetMaskBand().ReadAsArray(),
                band.ReadAsArray() * band.GetScale() + band.GetOffset(),
                np.nan,
            )
            for band in bands
        }


def grid(metres):
    return 600000, metres, 0, 5000000, 0, -metres


def ground_truth(layer, metres):
    return 100 * int(layer[1:].replace("8A", "13")) + np.arange((360 // metres) ** 2).reshape(
        360 // metres, -1
    )


def safe(study, data, kind):
    """The same ground in each kind of product."""
    folder = shutil.copytree(data / "products" / SENTINEL[kind], study.folder / SENTINEL[kind])
    lossless = {"driver": "JP2OpenJPEG", "options": ["REVERSIBLE=YES", "QUALITY=100"]}
    for entry in ElementTree.parse(next(folder.glob("MTD_*"))).iter("IMAGE_FILE"):
        layer, metres = re.search(r"_(\w{3})(?:_(\d+)m)?$", entry.text).groups()
        path, metres = folder / f"{entry.text}.jp2", int(metres or METRES.get(layer, 20))
        path.parent.mkdir(parents=True, exist_ok=True)
        if layer[0] == "B":
            values = ground_truth(layer, metres) + 1000 * (kind == "after")
            write_raster(path, values.astype(np.uint16), grid(metres), **lossless)
        elif (layer, metres) == ("SCL", 20):
            write_raster(path, SCL, grid(20), **lossless)
    return folder


@pytest.mark.parametrize("form", ["folder", "tar", "gztar", "txt", "xml", "json"])
def test_landsat_level_2_is_its_metadatas_reflectance_without_clouds(study, data, form):
    folder = data / "products" / LANDSAT
    product = folder if form == "folder" else folder / f"{LANDSAT}_MTL.{form}"
    if "tar" in form:
        product = shutil.make_archive(study.folder / "a b", form, folder)
    results = study.run("openproduct", PRODUCT=product)
    flags = read_raster(folder / f"{LANDSAT}_QA_PIXEL.TIF").values
    found = reflectance(results["OUTPUT"])
    assert list(found) == [f"B{n}" for n in range(1, 8)]
    stored = read_raster(folder / f"{LANDSAT}_SR_B5.TIF").values
    expected = np.where((flags % 32 == 0) & (stored > 0), stored * 2.75e-5 - 0.2, np.nan)
    assert np.allclose(found["B5"], expected, equal_nan=True)
    assert results["CLOUD_SHARE"] == pytest.approx(np.mean(flags[flags % 2 == 0] % 32 > 0))
    assert sum(path.stat().st_size for path in study.out.iterdir()) < 50_000


def test_a_buffer_is_a_disc_in_metres(study, data):
    folder = data / "products" / LANDSAT
    flags = read_raster(folder / f"{LANDSAT}_QA_PIXEL.TIF")
    cloud = (flags.values % 2 == 0) & (flags.values % 32 > 0)
    near = ndimage.distance_transform_edt(~cloud, np.abs(flags.transform[5:0:-4])) <= 1500
    whole = reflectance(study.run("openproduct", PRODUCT=folder, MASK_CLOUDS=False)["OUTPUT"])["B4"]
    found = reflectance(study.run("openproduct", PRODUCT=folder, CLOUD_BUFFER=1500)["OUTPUT"])["B4"]
    assert np.array_equal(np.isnan(found), near | np.isnan(whole) | (flags.values % 2 == 1))


@pytest.mark.parametrize(
    "name", ["LE07_L2SP_021030_20100109_20200911_02_T1", "LT05_L2SP_010067_19860424_20200918_02_T2"]
)
@pytest.mark.parametrize("level", [1, 2])
def test_older_landsats_at_both_levels(study, data, name, level):
    tree = ElementTree.parse(data / f"products/landsat_metadata/{name}_MTL.xml")
    contents, gain, shift = tree.find("PRODUCT_CONTENTS"), 2.75e-5, -0.2
    if level == 1:  # as the product that this one was made from
        contents[:] = list(tree.find("LEVEL1_PROCESSING_RECORD"))
        sun = np.sin(np.radians(float(tree.findtext(".//SUN_ELEVATION"))))
        constants = tree.find("LEVEL1_RADIOMETRIC_RESCALING")
        gain, shift = (
            float(constants.findtext(f"REFLECTANCE_{part}_BAND_7")) / sun
            for part in ("MULT", "ADD")
        )
    tree.write(study.folder / f"{name}_MTL.xml")
    for entry in contents:
        if "_BAND_" in entry.tag:
            write_raster(
                study.folder / entry.text,
                np.array([[0, 100]], np.uint8 if level == 1 else np.uint16),
            )
    assert "QA_PIXEL" in study.refusal("openproduct", PRODUCT=study.folder)
    found = reflectance(study.run("openproduct", PRODUCT=study.folder, MASK_CLOUDS=False)["OUTPUT"])
    assert list(found) == ["B1", "B2", "B3", "B4", "B5", "B7"]
    assert found["B7"][0] == pytest.approx([np.nan, 100 * gain + shift], nan_ok=True)


@pytest.mark.parametrize(("kind", "zipped"), [("before", False), ("after", True), ("L1C", False)])
def test_sentinel_2_gives_the_same_ground_the_same_reflectance(study, data, kind, zipped):
    product = safe(study, data, kind)
    if zipped:
        product = shutil.make_archive(study.folder / "tile", "zip", study.folder, product.name)
    found = reflectance(study.run("openproduct", PRODUCT=product)["OUTPUT"])
    names = ["B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B8A", "B9", "B10", "B11", "B12"]
    assert list(found) == [name for name in names if name != "B10" or kind == "L1C"]
    hidden = np.isin(SCL, (0, 1, 3, 8, 9, 10)).repeat(2, 0).repeat(2, 1) & (kind != "L1C")
    for name, layer, metres in (("B4", "B04", 10), ("B8A", "B8A", 20), ("B9", "B09", 60)):
        expected = (
            ground_truth(layer, metres).repeat(metres // 10, 0).repeat(metres // 10, 1) / 10_000
        )
        assert np.allclose(found[name], np.where(hidden, np.nan, expected), equal_nan=True)
    assert ("clouds remain" in study.log.text) == (kind == "L1C")


@pytest.mark.parametrize("form", ["gml", "raster"])
def test_level_1c_uses_its_own_cloud_mask(study, data, form):
    product = safe(study, data, "L1C")
    folder = next(product.glob("GRANULE/*")) / "QI_DATA"
    folder.mkdir()
    if form == "gml":
        corners = "600000 5000000 600120 5000000 600120 4999940 600000 4999940 600000 5000000"
        ring = f'<gml:posList srsDimension="2">{corners}</gml:posList>'
        ring = f"<gml:LinearRing>{ring}</gml:LinearRing>"
        polygon = f"<gml:Polygon><gml:exterior>{ring}</gml:exterior></gml:Polygon>"
        (folder / "MSK_CLOUDS_B00.gml").write_text(
            f'<?xml version="1.0"?><eop:Mask>{polygon}</eop:Mask>'
        )
    else:
        kinds = np.zeros((3, 6, 6), np.uint8)
        kinds[0, 0, 0] = kinds[1, 0, 1] = kinds[2, 5, 5] = 1  # the third is snow
        write_raster(folder / "MSK_CLASSI_B00.tif", kinds, grid(60))
    hidden = np.isnan(reflectance(study.run("openproduct", PRODUCT=product)["OUTPUT"])["B2"])
    assert hidden[:6, :12].all()
    assert hidden.sum() == 72


def test_what_is_no_whole_product_is_refused(study, data):
    products = data / "products"
    assert "holds 6 products" in study.refusal("openproduct", PRODUCT=products)
    assert "band files" in study.refusal("openproduct", PRODUCT=products / SENTINEL["L1C"])
    assert "no Sentinel-2 or Landsat" in study.refusal("openproduct", PRODUCT=study.image)
    for text in ("<a>", "<a/>", ""):
        (study.folder / "MTD_MSIL2A.xml").write_text(text)
        assert "cannot be read" in study.refusal("openproduct", PRODUCT=study.folder)


@pytest.mark.parametrize("name", ["T33XWJ_20220413T150759_B04_10m.tif", f"{LANDSAT}_SR_B4.TIF"])
def test_a_band_files_undeclared_fill_is_no_class(study, name):
    values = study.values[3].astype(np.uint16) + 1
    values[:20] = 0
    band = write_raster(study.folder / name, values)
    stack = study.folder / "stack.vrt"
    gdal.BuildVRT(str(stack), [str(band)], separate=True).Close()
    for image in (band, stack):
        clusters = read_raster(study.run("cluster", INPUT=image, CLUSTERS=3)["OUTPUT"])
        assert np.array_equal(clusters.values == clusters.nodata, values == 0)


@pytest.mark.parametrize("share", [0.3, 0.6, 0.9])
def test_a_download_that_broke_off_is_refused(study, data, share):
    archive = shutil.make_archive(study.folder / "scene", "tar", data / "products" / LANDSAT)
    os.truncate(archive, int(os.path.getsize(archive) * share))
    assert "incomplete" in study.refusal("openproduct", PRODUCT=archive)


def test_a_renamed_result_keeps_its_own_clouds(study, data):
    product = safe(study, data, "after")
    first = Path(study.run("openproduct", PRODUCT=product)["OUTPUT"]).rename(study.out / "a.vrt")
    before = np.isnan(reflectance(first)["B2"]).sum()
    buffered = study.run("openproduct", PRODUCT=product, CLOUD_BUFFER=5)["OUTPUT"]
    assert np.isnan(reflectance(buffered)["B2"]).sum() > before
    assert np.isnan(reflectance(first)["B2"]).sum() == before


def test_a_model_of_a_cloud_masked_product_maps_it_again(study, data):
    scene = study.run("openproduct", PRODUCT=safe(study, data, "after"))["OUTPUT"]
    model = study.out / "clusters.svx"
    first = read_raster(study.run("cluster", INPUT=scene, MODEL=model)["OUTPUT"]).values
    again = read_raster(study.run("apply", INPUT=scene, MODEL=model)["OUTPUT"]).values
    assert np.array_equal(first, again)
