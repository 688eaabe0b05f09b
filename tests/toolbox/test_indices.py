"""Spectral indices: their values, how their bands are found, and models that have them."""

import json

import numpy as np
import pytest
from osgeo import gdal

from spectravox import api
from spectravox.algorithms.common.errors import UserError
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.image.image import ImageRequest, open_image
from spectravox.algorithms.raster.image.reader import ImageReader
from spectravox.algorithms.raster.image.source import RasterRequest
from support.reference import class_map
from support.scenes import box, box_labels, column, read_raster, scene_values, write_raster

NAMES = ("blue", "green", "red", "nir")
VALUES = scene_values()
SEVEN = np.random.default_rng(0).integers(1200, 5000, (7, 6, 8)).astype(np.uint16)


def difference(first, second):
    return (first.astype(float) - second) / (first.astype(float) + second)


NDVI = difference(VALUES[3].clip(0), VALUES[2].clip(0))
WITH_NDVI = np.vstack([VALUES, NDVI[None]]).astype(np.float32)


def opened(*paths, **settings):
    first, *stack = (RasterRequest(str(path)) for path in paths)
    request = ImageRequest(first, stack=tuple(stack), **{"indices": ("ndvi",), **settings})
    return open_image(request, Feedback())


def read(*paths, **settings):
    image = opened(*paths, **settings)
    return ImageReader(image).read(image.extent)


def assert_last_is(block, expected):
    np.testing.assert_allclose(block.values[-1], expected, atol=1e-5)


def test_each_index_is_its_published_formula_of_the_scaled_values(tmp_path):
    names = "Blue", "B3 (green)", "RED", "Red edge", "Near-infrared", "SWIR 1", "swir22"
    path = write_raster(
        tmp_path / "a.tif", SEVEN, names=names, scales=[1e-4] * 7, offsets=[-0.1] * 7
    )
    b, g, r, e, n, s1, s2 = SEVEN / 10000 - 0.1
    expected = {
        "ndvi": (n - r) / (n + r),
        "ndwi": (g - n) / (g + n),
        "mndwi": (g - s1) / (g + s1),
        "ndbi": (s1 - n) / (s1 + n),
        "nbr": (n - s2) / (n + s2),
        "ndmi": (n - s1) / (n + s1),
        "ndsi": (g - s1) / (g + s1),
        "ndre": (n - e) / (n + e),
        "bsi": (s1 + r - n - b) / (s1 + r + n + b),
        "evi": (2.5 * (n - r) / (n + 6 * r - 7.5 * b + 1)).clip(-1, 1),
        "savi": 1.5 * (n - r) / (n + r + 0.5),
        "ngrdi": (g - r) / (g + r),
        "gli": (2 * g - r - b) / (2 * g + r + b),
    }
    found = read(path, bands=(2,), indices=tuple(expected)).values
    np.testing.assert_allclose(found, [g, *expected.values()], atol=1e-5)


@pytest.mark.parametrize(
    ("name", "tags", "red", "nir"),
    [
        ("a", {"wavelengths": (640, 655, 670, 700, 800, 850, 945)}, 1, 5),
        ("a", {"names": [f"band 1 ({nm} Nanometers)" for nm in range(650, 930, 40)]}, 0, 5),
        ("a", {"names": ("B02", "B03", "B04", "B05", "B8A", "B08", "B11")}, 2, 5),
        ("a", {"names": ("B1", "B2", "B3", "B4", "B5", "ST_B6", "B7")}, 2, 3),
        ("a", {"names": [f"SR_B{n}" for n in range(1, 8)]}, 3, 4),
        ("LC09_stack", {"names": [f"B{n}" for n in range(1, 8)]}, 3, 4),
        ("LE07_stack", {"names": [f"B{n}" for n in range(1, 8)]}, 2, 3),
        ("a", {"names": ("", "", "", "NIR", "", "", ""), "roles": (5, 4, 3, 0, 0, 0, 0)}, 2, 3),
    ],
)
def test_bands_are_known_by_wavelength_name_sensor_or_colour(tmp_path, name, tags, red, nir):
    block = read(write_raster(tmp_path / f"{name}.tif", SEVEN, **tags))
    assert_last_is(block, difference(SEVEN[nir], SEVEN[red]))


def test_a_bad_or_empty_band_gives_way_to_the_next_nearest(tmp_path):
    values = SEVEN[:4].copy()
    values[2] = 0
    path = write_raster(tmp_path / "a.tif", values, nodata=0, wavelengths=(660, 835, 840, 860))
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(2).SetMetadataItem("bbl", "0")
    assert_last_is(read(path, bands=(1,)), difference(values[3], values[0]))


@pytest.mark.parametrize(
    ("stem", "bands", "gain", "offset"),
    [
        ("S2B_MSIL2A_20220413T150759_N0400_/T33XWJ_20220413T150759_B0", "48", 1e-4, -0.1),
        ("S2B_MSIL2A_20210122T133229_N0214_/T22HBD_20210122T133229_B0", "48", 1e-4, 0),
        ("x/LC08_L2SP_008059_20191201_20200825_02_T1_SR_B", "45", 2.75e-5, -0.2),
    ],
)
def test_the_band_files_of_a_product_count_as_reflectance(tmp_path, stem, bands, gain, offset):
    (tmp_path / stem).parent.mkdir()
    values = SEVEN[:2] + 7000 * (offset == -0.2)
    files = [str(write_raster(tmp_path / f"{stem}{n}.tif", v)) for n, v in zip(bands, values)]
    gdal.BuildVRT(str(tmp_path / "both.vrt"), files, separate=True).Close()
    red, nir = values * gain + offset
    for scene in (files, [tmp_path / "both.vrt"]):
        assert_last_is(read(*scene), (nir - red) / (nir + red))
        assert_last_is(read(*scene, indices=("savi",)), 1.5 * (nir - red) / (nir + red + 0.5))


def test_of_two_dates_the_first_serves_whole(tmp_path):
    first = [write_raster(tmp_path / f"a_{n}.tif", v) for n, v in zip(("red", "nir08"), SEVEN)]
    second = write_raster(tmp_path / "b.tif", SEVEN[2:4], wavelengths=(660, 840))
    assert_last_is(read(*first, second), difference(SEVEN[1], SEVEN[0]))
    assert_last_is(read(second, *first), difference(SEVEN[3], SEVEN[2]))


def test_a_zero_sum_leaves_no_hole_but_nodata_in_an_unchosen_band_does(tmp_path):
    values = np.array([[[1, 2, 3, 4, 5]], [[0, -5, -9, 10, -99]], [[0, 5, 5, 30, 7]]], np.int16)
    path = write_raster(tmp_path / "a.tif", values, nodata=-99, names=NAMES[1:])
    block = read(path, bands=(1,))
    assert block.pixels().tolist() == [[1, 2, 3, 4], [0, 1, 1, 0.5]]
    image = opened(path, bands=(1,)).with_band_validity()
    assert ImageReader(image).read(image.extent).band_valid[:, 0, 4].tolist() == [True, False]


def test_at_a_coarser_resolution_it_is_that_of_the_averaged_bands(tmp_path):
    path = write_raster(tmp_path / "a.tif", SEVEN[:4], names=NAMES)
    means = SEVEN.reshape(7, 3, 2, 4, 2).mean(axis=(2, 4))
    assert_last_is(read(path, resolution=20), difference(means[3], means[2]))


@pytest.mark.parametrize(
    ("names", "parameters", "words"),
    [
        (NAMES, {"INDICES": ["nbr"]}, "NBR needs shortwave infrared 2, which"),
        (("B2", "B3", "B4", "B8"), {}, "sensors differ in what they call B2, B3, B4, B8"),
        (("red edge", "infrared", "nir_std", ""), {}, "NDVI needs near infrared, red,"),
        (NAMES, {"INDICES": ["evi"]}, "EVI needs reflectance"),
        (NAMES, {"INDICES": ["nvdi"]}, "nvdi"),
        (NAMES, {"INDEX_BANDS": "3, 4"}, "as in red=3, nir=4"),
        (NAMES, {"INDEX_BANDS": "nir=5"}, "no data band 5"),
    ],
)
def test_what_cannot_be_known_is_refused_by_name(study, names, parameters, words):
    image = study.raster(VALUES, names=names)
    assert words in study.refusal(INPUT=image, **{"INDICES": ["ndvi"], **parameters})


def test_an_index_of_an_empty_band_is_refused(study):
    image = study.raster(VALUES * np.array([1, 1, 1, 0], np.int16)[:, None, None], nodata=0)
    message = study.refusal(INPUT=image, INDICES=["ndvi"], INDEX_BANDS="red=3, nir=4")
    assert "NDVI needs Band 4, Band 3, of which one is nodata everywhere" in message


def test_an_index_that_only_repeats_another_is_left_out(study):
    indices, bands = "mndwi, ndbi, ndmi, ndsi", "green=2, swir1=3, nir=4"
    model = api.train(
        study.image, study.rois, "class", method="mindist", indices=indices, index_bands=bands
    )
    assert [band.name for band in model.bands.needed[4:]] == ["MNDWI", "NDBI"]


def test_an_offset_that_the_file_seems_to_hide_is_warned_of(study):
    for offset in (0, 1000):
        image = study.raster(VALUES + offset, names=("B2", "B3", "B4", "B8A"))
        study.run("homogeneity", INPUT=image, INDICES=["ndvi"])
        assert ("offset of 1000" in study.log.text) == bool(offset)


@pytest.mark.parametrize("method", ["maxlike", "auto"])
def test_it_maps_as_a_stored_band_does_and_the_model_computes_it(study, method):
    model, table = study.out / "model.svx", study.out / "signatures.csv"
    expected = study.classify(INPUT=study.raster(WITH_NDVI[[0, 1, 4]]), METHOD=method).values
    given = {"BANDS": [1, 2], "INDICES": ["ndvi"], "INDEX_BANDS": "Red = 3; NIR = 4"}
    found = study.classify(METHOD=method, MODEL=model, SIGNATURES=table, **given).values
    assert np.mean(found != expected) < 1e-3
    assert column(table, "band")[:3] == ["Band 1", "Band 2", "NDVI"]
    assert np.array_equal(study.apply(model).values, found)
    area = study.vector([(box(30, 20, 40, 50), "a")])
    assert np.array_equal(study.apply(model, BANDS=[1, 2], AREA=area).values, found[20:70, 30:70])


def test_a_model_finds_the_bands_of_its_index_in_another_image_or_refuses(study):
    image, output = study.raster(VALUES, names=NAMES), study.out / "map.tif"
    model = api.train(image, study.rois, "class", method="maxlike", bands=[1, 3], indices="ndvi")
    api.apply(model, study.raster(VALUES[::-1], names=NAMES[::-1]), output)
    expected = class_map(WITH_NDVI[[0, 2, 4]], box_labels(), "maxlike")
    assert np.array_equal(read_raster(output).values, expected)
    with pytest.raises(UserError, match="NDVI needs near infrared, which"):
        api.apply(model, study.raster(VALUES[:3], names=NAMES[:3]), output)
    with pytest.raises(UserError, match="another scale"):
        api.apply(model, study.raster(VALUES / 1e4, names=NAMES), output)


def test_a_model_from_before_the_sentinel_offset_fits_a_scene_with_it(study):
    def scene(added):
        path = study.raster(VALUES.clip(1) + added, names=NAMES)
        with gdal.Open(str(path), gdal.GA_Update) as dataset:
            for number in range(1, 5):
                dataset.GetRasterBand(number).SetMetadataItem("BOA_ADD_OFFSET", str(-added))
        return path

    model = study.out / "model.svx"
    for then, now in ((0, 1000), (1000, 0)):
        found = study.classify(INPUT=scene(then), BANDS=[1, 3], INDICES=["ndvi"], MODEL=model)
        assert np.array_equal(study.apply(model, INPUT=scene(now)).values, found.values)


@pytest.mark.parametrize(
    "damage", [{"formula": "x"}, {"terms": [[3, 0, 1], [4, 0, 1]]}, {"terms": []}]
)
def test_a_model_with_a_damaged_index_is_refused(study, damage):
    model = study.folder / "model.svx"
    study.classify(INDICES=["ndvi"], INDEX_BANDS="red=3, nir=4", MODEL=model)
    with np.load(model) as file:
        arrays = dict(file)
    header = json.loads(arrays["header"].item())
    header["bands"][4].update(damage)
    with model.open("wb") as file:
        np.savez(file, **{**arrays, "header": json.dumps(header)})
    assert "damaged" in study.refusal("apply", MODEL=model)


def test_a_distance_method_heeds_an_index_beside_dull_bytes(study):
    values = np.random.default_rng(0).integers(4, 9, (3, *NDVI.shape)).astype(np.uint8)
    values[2] = np.repeat([40, 8, 1], 40)
    image = study.raster(values, names=NAMES[1:])
    found = study.classify(INPUT=image, BANDS=[1, 2], INDICES=["ndvi"], METHOD="mindist")
    assert "standardised" in study.log.text
    assert np.mean(found.values == np.repeat([1, 2, 3], 40)) > 0.95


@pytest.mark.parametrize(
    "algorithm", ["auditrois", "cluster", "compress", "homogeneity", "overlap", "train", "voxelize"]
)
def test_every_algorithm_takes_them(study, algorithm):
    more = {} if algorithm in ("auditrois", "homogeneity") else {"REPORT": study.out / "r.html"}
    if algorithm == "compress":
        more["METHOD"] = "pca"
    image = study.raster(VALUES, names=NAMES)
    study.run(algorithm, INPUT=image, BANDS=[1, 2, 3], INDICES=["ndvi", "ndwi"], **more)
    assert "NDVI is computed from near infrared = band 4 (nir), red = band 3" in study.log.text


@pytest.mark.parametrize(
    ("pattern", "red", "nir"),
    [
        ("para_s2/image.tif", 3, 7),
        ("para_tm/image.tif", 2, 3),
        ("para_tm/bands/*.TIF", 2, 3),
        ("chiapas/1999.gtif", 2, 3),
        ("quality/flood/image.tif", 3, 7),
        ("quality/enmap/image.tif", 46, 71),
    ],
)
def test_real_scenes_need_no_help(data, pattern, red, nir):
    assert opened(*sorted(data.glob(pattern))).bands[-1].made_of == [nir, red]
