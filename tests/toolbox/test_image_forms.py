"""However the scene is saved, it gives the reference's map."""

import zipfile

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer, QgsRasterRange
from scipy.ndimage import map_coordinates

from support.reference import class_map
from support.scenes import (
    EPSG,
    HEIGHT,
    TRANSFORM,
    WIDTH,
    box,
    box_labels,
    box_rois,
    read_raster,
    reference,
    ring,
    scene_values,
)

VALUES, LABELS = scene_values(), box_labels()
VALID = np.ones((HEIGHT, WIDTH), bool)
VALID[8:14, 10:60] = False  # across two ROIs
WHOLE, HOLED = class_map(VALUES, LABELS), class_map(VALUES, LABELS, valid=VALID)
RGB = [gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand]


def holed(fill, dtype):
    values = VALUES.astype(dtype)
    values[2, ~VALID] = fill
    return values


def resized(pixel):
    return (TRANSFORM[0], pixel, 0, TRANSFORM[3], 0, -pixel)


def assert_map(study, expected, **parameters):
    result = study.classify(**parameters)
    assert np.array_equal(result.values, expected)
    return result


@pytest.mark.parametrize(
    ("dtype", "settings"),
    [
        ("uint16", {"options": ["TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=32", "COMPRESS=LZW"]}),
        ("int64", {"options": ["INTERLEAVE=BAND"]}),
        ("float32", {"driver": "ENVI", "ending": ".dat"}),
        ("float64", {"driver": "HFA", "ending": ".img"}),
    ],
)
def test_types_and_formats(study, dtype, settings):
    assert_map(study, WHOLE, INPUT=study.raster(VALUES.astype(dtype), **settings))


def test_inside_a_zip(study):
    with zipfile.ZipFile(study.folder / "scene.zip", "w") as archive:
        archive.write(study.image, "image.tif")
    assert_map(study, WHOLE, INPUT=f"/vsizip/{study.folder}/scene.zip/image.tif")


@pytest.mark.parametrize(
    ("fill", "dtype", "declared"),
    [
        (0, "uint16", 0),
        (65535, "uint16", 65535),
        (-9999.9, "float32", -9999.9),
        (np.nan, "float32", np.nan),
        (np.nan, "float32", None),
        (-np.inf, "float64", -9999),
        (np.finfo("float32").min, "float32", -3.4e38),
        (-(2**63), "float32", -9.22e18),
    ],
)
def test_nodata_in_one_band_is_nodata_and_takes_no_part(study, fill, dtype, declared):
    assert_map(study, HOLED, INPUT=study.raster(holed(fill, dtype), nodata=declared))


def test_the_nodata_parameter_replaces_the_files(study):
    image = study.raster(holed(0, "int16"), nodata=int(VALUES[0, 0, 0]))
    assert_map(study, HOLED, INPUT=image, NODATA=0)


def test_the_nodata_parameter_leaves_a_stacked_file_its_own(study):
    stacked = study.raster(holed(-9999, "int16")[2:], nodata=-9999)
    assert_map(study, HOLED, INPUT=study.raster(VALUES[:2]), STACK=[stacked], NODATA=0)


def test_nodata_and_crs_set_on_the_layer(study):
    layer = QgsRasterLayer(str(study.raster(holed(7, "int16"), epsg=3857)))
    layer.dataProvider().setUserNoDataValue(3, [QgsRasterRange(7, 7)])
    layer.setCrs(QgsCoordinateReferenceSystem.fromEpsgId(EPSG))
    assert_map(study, HOLED, INPUT=layer)
    assert QgsRasterLayer(str(study.out / "map.tif")).crs().authid() == f"EPSG:{EPSG}"


def test_a_mask_band(study):
    with gdal.Open(str(study.image), gdal.GA_Update) as dataset:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(255 * VALID)
    assert_map(study, HOLED)


def test_an_alpha_band_after_four_others(study):
    values = np.vstack([VALUES, 255 * VALID[None]]).astype(np.uint16)
    roles = [gdal.GCI_GrayIndex, *[gdal.GCI_Undefined] * 3, gdal.GCI_AlphaBand]
    assert_map(study, HOLED, INPUT=study.raster(values, roles=roles))


def test_near_infrared_tagged_as_alpha_is_data(study):
    image = study.raster(VALUES.astype(np.uint16), roles=[*RGB, gdal.GCI_AlphaBand])
    assert_map(study, WHOLE, INPUT=image)
    assert "tagged as alpha" in study.log.text


def test_a_photographs_shadows_are_not_nodata(study):
    photo = (VALUES[:3] // 8).astype(np.uint8)
    photo[:, ~VALID] = 0
    photo[1:, 50, 5] = 0
    image = study.raster(photo, nodata=0, roles=RGB)
    assert_map(study, class_map(photo, LABELS, valid=VALID), INPUT=image)
    assert_map(study, class_map(photo[1:], LABELS, valid=VALID), INPUT=image, BANDS=[2, 3])


def test_a_model_of_a_scaled_file_fits_its_float_copy(study):
    scaled = study.raster(VALUES, scales=[1e-4] * 4, offsets=[-0.1] * 4)
    model = study.run("train", INPUT=scaled)["MODEL"]
    copy = study.raster((VALUES * 1e-4 - 0.1).astype(np.float32))
    assert np.array_equal(study.apply(model, INPUT=copy).values, WHOLE)


def test_empty_constant_and_repeated_bands_are_left_out_and_remembered(study):
    constant = np.where(VALID, 5, -9999)
    extras = np.array([np.full_like(constant, -9999), constant, VALUES[0]], np.int16)
    image = study.raster(np.vstack([VALUES[:2], extras, VALUES[2:]]), nodata=-9999)
    assert_map(study, WHOLE, INPUT=image, MODEL=study.out / "model.svx")
    assert all(f"Band {number}" in study.log.text for number in (3, 4, 5))
    for same in (image, study.image):
        assert np.array_equal(study.apply(study.out / "model.svx", INPUT=same).values, WHOLE)


@pytest.mark.parametrize("bands", [[1, 3, 4], "1,3,4", "1;3-4"])
def test_chosen_bands(study, bands):
    assert_map(study, class_map(VALUES[[0, 2, 3]], LABELS), BANDS=bands)


def test_band_files_of_mixed_types_extents_and_resolutions(study):
    wider = np.pad(holed(-1, "float32")[2], 3)
    shifted = (TRANSFORM[0] - 30, 10, 0, TRANSFORM[3] + 30, 0, -10)
    finer = VALUES[3].repeat(2, axis=0).repeat(2, axis=1) + np.tile([[9, -9], [-4, 4]], VALID.shape)
    stack = [
        study.raster(VALUES[1].astype(np.uint16)),
        study.raster(wider, transform=shifted, nodata=-1),
        study.raster(finer.astype(np.int16), transform=resized(5)),
    ]
    assert_map(study, HOLED, INPUT=study.raster(VALUES[0]), STACK=stack)


def test_a_coarser_band_is_interpolated(study):
    coarse = VALUES[3, ::2, ::2]
    places = (np.indices(VALID.shape) + 0.5) / 2 - 0.5
    fine = map_coordinates(coarse.astype(float), places, order=1, mode="nearest")
    expected = class_map(np.array([*VALUES[:3], fine]), LABELS)
    assert_map(
        study, expected, BANDS=[1, 2, 3], STACK=[study.raster(coarse, transform=resized(20))]
    )


def test_a_mask_in_another_crs(study):
    mask = study.raster(
        VALID.repeat(4, axis=0).repeat(4, axis=1).astype(np.uint8), transform=resized(2.5)
    )
    gdal.Warp(str(study.folder / "mask.tif"), str(mask), dstSRS="EPSG:4326")
    assert_map(study, HOLED, MASK=study.folder / "mask.tif")


@pytest.mark.parametrize(
    ("values", "nodata", "keep"),
    [(255 * VALID, None, None), (VALID, 0, None), (np.where(VALID, LABELS, 9), 0, "0-3")],
)
def test_a_mask_keeps_pixels_out_of_the_map_and_the_training(study, values, nodata, keep):
    mask = study.raster(values.astype(np.uint8), nodata=nodata)
    assert_map(study, HOLED, MASK=mask, MASK_VALUES=keep)


def test_an_area_crops_the_map_but_not_the_training(study):
    area = study.vector([(f"POLYGON ({ring((20, 30), (60.2, 30), (20, 70.2))})", "")])
    inside = np.add.outer(np.arange(40), np.arange(40)) < 40
    result = assert_map(study, WHOLE[30:70, 20:60] * inside, AREA=area)
    assert result.transform == (500200, 10, 0, 3999700, 0, -10)


def test_an_area_limits_the_rois_of_train(study):
    study.run("train", AREA=study.vector([(box(0, 0, 80, 50), "")]))
    assert "crop: 300 pixels" in study.log.text
    assert "left out: water" in study.log.text


@pytest.mark.parametrize(
    "transform",
    [(500000, 8, 6, 4000000, 6, -8), (500000, 10, 0, 4000000, 0, 10)],
    ids=["rotated", "south up"],
)
def test_the_output_keeps_an_unusual_grid(study, transform):
    image = study.raster(VALUES, transform=transform)
    rois = study.vector(box_rois(transform=transform))
    assert assert_map(study, WHOLE, INPUT=image, TRAINING=rois).transform == transform


@pytest.mark.parametrize("down", [-1, 1], ids=["as in QGIS", "as in GDAL"])
def test_no_georeferencing(study, down):
    image = study.raster(VALUES, transform=None, epsg=None)
    rois = study.vector(box_rois(transform=(0, 1, 0, 0, 0, down)), ".shp", epsg=None)
    assert assert_map(study, WHOLE, INPUT=image, TRAINING=rois).transform is None


def test_control_points_place_the_rois_and_are_kept(study):
    image = study.raster(VALUES, transform=None, epsg=None)
    corners = [(0, 0), (WIDTH, 0), (0, HEIGHT), (WIDTH, HEIGHT)]
    points = [gdal.GCP(*gdal.ApplyGeoTransform(TRANSFORM, *at), 0, *at) for at in corners]
    with gdal.Open(str(image), gdal.GA_Update) as dataset:
        dataset.SetGCPs(points, reference(EPSG))
    assert_map(study, WHOLE, INPUT=image)
    assert read_raster(study.out / "map.tif").transform is None
    with gdal.Open(str(study.out / "map.tif")) as result:
        assert [(p.GCPPixel, p.GCPLine) for p in result.GetGCPs()] == corners
        assert result.GetGCPSpatialRef().GetAuthorityCode(None) == str(EPSG)
