"""Fill that a file does not declare is nodata, and land that looks like it is not."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from osgeo import gdal
from scipy import ndimage

from spectravox import api
from spectravox.algorithms.core.runs import Runs, patches_of, runs_in
from support.reference import class_map
from support.scenes import HEIGHT, TRANSFORM, WIDTH, box_labels, read_raster, scene_values

VALUES = scene_values()
BYTES = (VALUES[:3] // 8 + 20).astype(np.uint8)
ROWS, COLUMNS = np.indices((HEIGHT, WIDTH))
WEDGE = COLUMNS - 88 > 1.2 * ROWS
SHAPES = {
    "wedge": WEDGE,
    "frame": (ROWS % 89 == 0) | (COLUMNS % 119 == 0),
    "bay": ((abs(COLUMNS - 35) < 4) & (ROWS < 50))
    | ((abs(ROWS - 45) < 5) & (abs(COLUMNS - 30) < 9)),
    "thin stripes": (ROWS + COLUMNS // 8) % 30 < 2,
    "scan gaps": (COLUMNS > 114) | ((COLUMNS > 40) & ((ROWS + COLUMNS // 9) % 29 == 0)),
}
INSIDE = (abs(ROWS - 45) < 8) & (abs(COLUMNS - 60) < 20)


def filled(values, where, fill, dtype=None):
    values = values.astype(dtype or values.dtype)
    values[:, where] = fill
    return values


def nodata_of(study, values, **parameters):
    return study.classify(INPUT=study.raster(values), **parameters).values == 0


@pytest.mark.parametrize("shape", SHAPES)
def test_a_collar_of_any_shape_is_nodata_and_its_share_is_logged(study, shape):
    collar = SHAPES[shape]
    found = study.classify(INPUT=study.raster(filled(VALUES, collar, 0))).values
    assert np.array_equal(found, class_map(VALUES, box_labels(), valid=~collar))
    assert f"{collar.mean():.1%} of" in study.log.text


@pytest.mark.parametrize(
    ("dtype", "fill"),
    [
        ("int16", -9999),
        ("int16", -1),
        ("uint16", 65535),
        ("uint16", 1),
        ("float32", 0),
        ("int32", 20000),
        ("float32", -0.2),
        ("float64", -9999.9),
    ],
)
def test_a_collar_of_any_value(study, dtype, fill):
    values = filled(VALUES, WEDGE, fill, dtype)
    assert np.array_equal(nodata_of(study, values), WEDGE)
    assert not nodata_of(study, values, DETECT_FILL=False).any()


@pytest.mark.parametrize("fill", [0, 255])
def test_a_photographs_collar_in_the_api(study, fill):
    image, output = study.raster(filled(BYTES, WEDGE, fill)), study.out / "map.tif"
    for detect_fill in (True, False):
        api.classify(image, study.rois, "class", output, detect_fill=detect_fill)
        assert np.array_equal(read_raster(output).values == 0, WEDGE & detect_fill)


@pytest.mark.parametrize(
    ("dtype", "fill"),
    [("int64", -(2**63)), ("int64", 2**63 - 1), ("uint64", 2**64 - 1), ("int16", -9999)],
)
def test_what_no_sensor_measures_is_nodata_wherever_it_lies(study, dtype, fill):
    assert np.array_equal(nodata_of(study, filled(VALUES, INSIDE, fill, dtype)), INSIDE)


def test_a_collar_inside_declared_nodata(study):
    values = filled(filled(VALUES, WEDGE, 0), SHAPES["frame"], 32767)
    found = study.classify(INPUT=study.raster(values, nodata=32767)).values
    assert np.array_equal(found == 0, WEDGE | SHAPES["frame"])


def test_a_collar_in_band_files_beside_an_elevation_model(study):
    first, *stack = map(study.raster, filled(VALUES, WEDGE, 0))
    heights = study.raster((np.maximum(70 - COLUMNS, 0) * (3 + ROWS / 50)).astype(np.float32))
    assert np.array_equal(study.classify(INPUT=first, STACK=[*stack, heights]).values == 0, WEDGE)


def test_each_date_of_a_stack_has_its_own_collar(study):
    later = study.raster(filled(scene_values(1), WEDGE[::-1], 0))
    assert np.array_equal(
        nodata_of(study, filled(VALUES, WEDGE, 0), STACK=[later]), WEDGE | WEDGE[::-1]
    )


def test_a_collar_with_a_scale_an_offset_and_a_constant_band(study):
    values = np.concatenate([filled(VALUES, WEDGE, 0), np.full_like(VALUES[:1], 7)])
    image = study.raster(values, scales=[0.1, 0.2, 0.1, 0.3, 1], offsets=[-5] * 5)
    assert np.array_equal(study.classify(INPUT=image).values == 0, WEDGE)


@pytest.mark.parametrize(
    ("driver", "options"), [("GTiff", []), ("GTiff", ["TILED=YES"]), ("COG", ["COMPRESS=NONE"])]
)
def test_a_large_scene_with_black_water_inside(study, driver, options):
    values = np.tile(VALUES, (1, 14, 11))
    rows, columns = np.indices(values.shape[1:])
    collar = (columns - 700 > rows) | (rows - 1000 > columns / 3)
    lake = np.hypot(rows - 700, columns - 500) < 100
    image = study.raster(filled(values, collar | lake, 0), driver=driver, options=options)
    assert np.array_equal(study.classify(INPUT=image).values == 0, collar)


@pytest.mark.parametrize("fill", [0, 255])
@pytest.mark.parametrize("declared", [False, True])
def test_a_collar_after_lossy_compression(study, fill, declared):
    image = study.raster(filled(BYTES, WEDGE, fill), options=["COMPRESS=JPEG", "PHOTOMETRIC=YCBCR"])
    nodata = study.classify(INPUT=image, NODATA=fill if declared else None).values == 0
    assert nodata[WEDGE].mean() > 0.9
    assert not nodata[~WEDGE].any()


def snow():
    """It grows brighter towards the edge, until every band saturates."""
    glare = np.clip(
        (COLUMNS - 85) * 9 + np.random.default_rng(0).normal(0, 3, BYTES.shape), 0, None
    )
    return np.clip(BYTES * (COLUMNS < 112) + glare + 10 * (COLUMNS >= 112), 0, 255).astype(np.uint8)


LAND = {
    "black water inside": filled(VALUES, INSIDE, 0),
    "a saturated roof inside": filled(BYTES, INSIDE, 255),
    "a saturated roof on the edge": filled(BYTES, (abs(ROWS - 45) < 5) & (COLUMNS < 8), 255),
    "sea that is 0 in some bands": np.where(WEDGE & (np.arange(4) > 0)[:, None, None], 0, VALUES),
    "an even lake": filled(VALUES, WEDGE, np.array([[310], [250], [120], [40]])),
    "an even grey lake": filled(BYTES, WEDGE, 30),
    "snow": snow(),
}


@pytest.mark.parametrize("land", LAND)
def test_real_land_stays(study, land):
    assert not nodata_of(study, LAND[land]).any()


def test_the_sea_of_a_stacked_elevation_model_stays(study):
    heights = (np.maximum(70 - COLUMNS, 0) * (3 + ROWS / 50)).astype(np.int16)
    stack = [study.raster(heights), study.raster(heights // 2)]
    assert not nodata_of(study, VALUES, STACK=stack).any()


@pytest.mark.parametrize(
    ("tags", "scale"),
    [
        ({"valid_range": "-100, 16000"}, 1),
        ({"valid_range": "{0,10000}"}, 1e-4),
        ({"valid_range": "0.0 1.0"}, 1e-4),
        ({"valid_max": "16000"}, 1),
    ],
)
def test_values_beyond_the_valid_range_are_nodata(study, tags, scale):
    values = VALUES.copy()
    values[1, INSIDE] = 32761
    image = study.raster(values, scales=[scale] * 4)
    with gdal.Open(str(image), gdal.GA_Update) as file:
        file.GetRasterBand(2).SetMetadata(tags)
    assert np.array_equal(study.classify(INPUT=image).values == 0, INSIDE)


@pytest.mark.parametrize("flags", ["{1, 0, 1, 1, 1}", "{\n1.0,\n0.0e+00, 1.0, 1.0, 1.0}"])
def test_envis_bad_bands_are_left_out(study, flags):
    junk = np.random.default_rng(0).integers(0, 50, (HEIGHT, WIDTH)) + 500 * box_labels().astype(
        int
    )
    image = study.raster(np.insert(VALUES, 1, junk, axis=0), ".bsq", driver="ENVI")
    with image.with_suffix(".hdr").open("a") as header:
        header.write(f"bbl = {flags}\n")
    assert np.array_equal(study.classify(INPUT=image).values, class_map(VALUES, box_labels()))
    assert "marked as bad: Band 2" in study.log.text


def test_a_mask_of_several_bands_is_refused(study):
    mask = study.raster(np.uint8([WEDGE, ~WEDGE]), names=["imaged", "clear"])
    for values in ("", "1"):
        assert "several bands (imaged, clear)" in study.refusal(MASK=mask, MASK_VALUES=values)


@pytest.mark.parametrize("names", [None, {1: "clay", 5: "sand"}])
@pytest.mark.parametrize("size", [60, 4])
def test_the_codes_of_a_stacked_class_map_are_not_blended(study, names, size):
    codes = np.random.default_rng(0).choice(np.uint8([1, 5]), (900 // size, 1200 // size))
    soil = study.class_map(
        codes, names, transform=(*TRANSFORM[:1], size, 0, TRANSFORM[3], 0, -size)
    )
    outputs = {"MODEL": study.folder / "m.svx", "OUTPUT": study.folder / "components.tif"}
    study.run("compress", STACK=[soil], METHOD="pca", COMPONENTS=5, **outputs)
    bands = study.run("reconstruct", INPUT=outputs["OUTPUT"], MODEL=outputs["MODEL"])["OUTPUT"]
    assert np.unique(read_raster(bands).values[4].round(2)).tolist() == [1, 5]


@given(arrays(bool, (9, 12)), st.integers(-3, 8), st.integers(-3, 6))
def test_runs_hold_a_mask_and_its_patches(mask, column, row):
    runs = runs_in(mask)
    window = np.pad(mask, 8)[8 + row : 14 + row, 8 + column : 15 + column]
    assert np.array_equal(Runs.of(runs).mask(column, row, 7, 6), window)
    labels, count = ndimage.label(mask, np.ones((3, 3)))
    pairs = set(zip(patches_of(runs).tolist(), labels[runs[0], runs[1]].tolist()))
    assert len(pairs) == len(dict(pairs)) == count


@pytest.mark.parametrize("is_tall", [False, True])
def test_thin_stripes_are_found_whichever_side_is_longer(study, is_tall):
    values = np.tile(VALUES, (1, 1 + is_tall, 1))
    rows, columns = np.indices(values.shape[1:])
    stripes = (rows + columns // 8) % 30 < 2
    assert np.array_equal(nodata_of(study, filled(values, stripes, 0)), stripes)


def test_water_that_a_stretch_has_clipped_to_black_stays(study):
    shore = (ROWS + COLUMNS - 30).clip(0, 60) * 4
    noise = np.random.default_rng(0).integers(-3, 4, BYTES.shape) * (shore > 0)
    values = np.where(ROWS + COLUMNS < 90, (shore // 8 + noise).clip(0), BYTES).astype(np.uint8)
    assert not nodata_of(study, values).any()
