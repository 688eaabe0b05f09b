"""Every algorithm gives the same result for every form in which its rasters may come."""

import os
import zipfile

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer, QgsRasterRange

from support.registry import (
    DEFINITIONS,
    FILL,
    HOLE,
    World,
    assert_same,
    main_rasters,
    raster_outputs,
    raster_role,
    taking,
)
from support.scenes import EPSG, TRANSFORM, reference
from support.server import serving

ALL = [algorithm for algorithm in DEFINITIONS if raster_role(algorithm)]
SCENES = taking("BANDS")
TILES = ["TILED=YES", "BLOCKXSIZE=32", "BLOCKYSIZE=32", "COMPRESS=DEFLATE"]


def typed(dtype, fill, declared=True, **settings):
    settings = settings if declared else {"nodata": None}
    return lambda world, values: world.raster(values.astype(dtype), fill, **settings)


def as_vrt(world, values):
    path = world.raster(values)
    gdal.Translate(str(path.with_suffix(".vrt")), str(path)).Close()
    return path.with_suffix(".vrt")


def in_a_zip(world, values):
    path = world.raster(values)
    with zipfile.ZipFile(path.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(path, "a.tif")
    return f"/vsizip/{path.with_suffix('.zip')}/a.tif"


def as_subdataset(world, values):
    """One variable with a third dimension, beside another."""
    path = world.raster(values)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        steps = ",".join(map(str, range(len(values))))
        dataset.SetMetadata(
            {
                "NETCDF_DIM_EXTRA": "{z}",
                "NETCDF_DIM_z_DEF": f"{{{len(values)},4}}",
                "NETCDF_DIM_z_VALUES": f"{{{steps}}}",
            }
        )
        for number in range(len(values)):
            dataset.GetRasterBand(number + 1).SetMetadataItem("NETCDF_VARNAME", "data")
    gdal.Translate(str(path.with_suffix(".nc")), str(path)).Close()
    return f'NETCDF:"{path.with_suffix(".nc")}":data'


def with_alpha(world, values):
    roles = [gdal.GCI_Undefined] * len(values) + [gdal.GCI_AlphaBand]
    opaque = np.full_like(values[:1], 255)
    return world.raster(np.concatenate([values, opaque]), 0, nodata=None, roles=roles)


def with_a_mask(world, values):
    path = world.raster(values, 2, nodata=None)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(np.uint8(255) * ~HOLE)
    return path


def set_on_the_layer(world, values):
    layer = QgsRasterLayer(str(world.raster(values, nodata=None, epsg=4326)))
    layer.setCrs(QgsCoordinateReferenceSystem.fromEpsgId(EPSG))
    for number in range(len(values)):
        layer.dataProvider().setUserNoDataValue(number + 1, [QgsRasterRange(FILL, FILL)])
    return layer


def scaled(world, values):
    count = len(values)
    return world.raster(2 * (values + 50), scales=[0.5] * count, offsets=[-50] * count)


def oddly_named(world, values):
    folder = world.study.folder / "mis imágenes 地图 (100%)"
    folder.mkdir()
    return world.raster(values).rename(folder / "año %20 (1).tif")


FORMS = {
    "uint16": typed(np.uint16, 0),
    "int32, tiled": typed(np.int32, -(2**31), options=TILES),
    "uint32, single strips": typed(np.uint32, 2**32 - 1, options=["BLOCKYSIZE=1", "COMPRESS=LZW"]),
    "int64": typed(np.int64, -1),
    "NaN": typed(np.float32, np.nan),
    "lowest float32": typed(np.float32, -3.4028234663852886e38),
    "-3.4e38": typed(np.float32, -3.4e38),
    "-9.22e18": typed(np.float64, -9.22e18),
    "undeclared NaN": typed(np.float64, np.nan, declared=False),
    "undeclared infinity": typed(np.float32, np.inf, declared=False),
    "ENVI": typed(np.int16, FILL, ending=".bil", driver="ENVI", options=["INTERLEAVE=BIL"]),
    "JPEG 2000": typed(
        np.uint16, 0, ending=".jp2", driver="JP2OpenJPEG", options=["REVERSIBLE=YES", "QUALITY=100"]
    ),
    "VRT": as_vrt,
    "zip": in_a_zip,
    "netCDF": as_subdataset,
    "alpha": with_alpha,
    "mask band": with_a_mask,
    "layer properties": set_on_the_layer,
    "scale and offset": scaled,
    "odd path": oddly_named,
}


def run_on(world, algorithm, raster, **more):
    rasters = dict.fromkeys(main_rasters(algorithm), raster)
    return world.run(algorithm, world.inputs(algorithm) | rasters | more)


@pytest.mark.parametrize("algorithm", ALL)
@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_the_clean_result(world, clean, algorithm, form):
    found = run_on(world, algorithm, FORMS[form](world, world.values(algorithm)))
    assert_same(found, clean(algorithm))


@pytest.mark.parametrize("algorithm", ALL)
def test_a_cloud_optimized_geotiff_over_http(world, clean, algorithm):
    path = world.raster(world.values(algorithm), driver="COG", options=["BLOCKSIZE=128"])
    with serving(path.parent) as address:
        found = run_on(world, algorithm, f"/vsicurl/{address}/{path.name}")
    assert_same(found, clean(algorithm))


@pytest.mark.parametrize("algorithm", SCENES)
def test_band_files_of_mixed_types_and_resolutions(world, clean, algorithm):
    first, second, third, fourth = world.values(algorithm)[:, None]
    finer = np.where(HOLE, FILL, fourth).repeat(2, axis=1).repeat(2, axis=2)
    halved = np.multiply(TRANSFORM, [1, 0.5, 1, 1, 1, 0.5])
    stack = [
        world.raster(second.astype(np.uint16), 0),
        world.raster(third.astype(np.float32), np.nan),
        world.study.raster(finer, transform=tuple(halved), nodata=FILL),
    ]
    found = run_on(world, algorithm, world.raster(first), STACK=stack)
    assert_same(found, clean(algorithm), but=["name"] * (algorithm == "homogeneity"))


@pytest.mark.parametrize("algorithm", SCENES)
@pytest.mark.parametrize("extra", ["empty", "constant", "repeated"])
def test_a_useless_band_changes_nothing(world, clean, algorithm, extra):
    if algorithm == "homogeneity" and extra != "empty":
        pytest.skip("it describes each band on its own")
    values = world.values(algorithm)
    band = {"empty": FILL, "constant": 7, "repeated": values[1]}[extra]
    raster = world.raster(np.concatenate([values, np.full_like(values[:1], band)]))
    if algorithm == "apply":
        training = world.inputs("train") | {"INPUT": raster, "MODEL": world.model(False)}
        world.study.run_exactly("train", training)
    assert_same(run_on(world, algorithm, raster), clean(algorithm))


@pytest.mark.parametrize("algorithm", [name for name in SCENES if name != "apply"])
@pytest.mark.parametrize(("scale", "offset"), [(2**-23, 0), (2**-6, 1e6)])
def test_tiny_or_distant_values_change_nothing_that_has_no_unit(
    world, clean, algorithm, scale, offset
):
    found = run_on(world, algorithm, world.raster(world.values(algorithm) * scale + offset))
    with_units = ["SIGNATURES", "RMSE", "PCA_RMSE", "rmse", "pca_rmse", "ERROR", "mean", "std"]
    with_units += ["OUTPUT"] * (algorithm == "compress")
    assert_same(found, clean(algorithm), but=with_units, tolerance=2e-3)


GRIDS = {
    "rotated": ((500000, 8, 6, 4000000, 6, -8), EPSG),
    "south up": ((500000, 10, 0, 4000000, 0, 10), EPSG),
    "feet": ((2000000, 10 / 0.3048006096, 0, 700000, 0, -10 / 0.3048006096), 2264),
    "degrees": ((15, 10 / 111319.5, 0, 0.004, 0, -10 / 110574.3), 4326),
    "Web Mercator": ((1000000, 19.9498, 0, 8400000, 0, -19.9833), 3857),
}


@pytest.mark.parametrize("algorithm", ALL)
@pytest.mark.parametrize("grid", GRIDS)
def test_another_grid_with_pixels_of_ten_metres(study, clean, algorithm, grid):
    world = World(study, *GRIDS[grid])
    found = world.run(algorithm, world.inputs(algorithm))
    assert_same(found, clean(algorithm), but=["grid", "geometry", "angle"], tolerance=0.01)
    for name in found.keys() & raster_outputs(algorithm):
        assert found[name]["grid"] == pytest.approx(world.transform)
        assert (
            gdal.Open(str(world.outputs(algorithm)[name]))
            .GetSpatialRef()
            .IsSame(reference(world.epsg))
        )


@pytest.mark.parametrize("algorithm", ALL)
@pytest.mark.parametrize("control_points", [False, True])
def test_without_a_geotransform(study, clean, algorithm, control_points):
    bare = World(study, None, None)
    world = World(study) if control_points else bare
    path = bare.raster(bare.values(algorithm))
    corners = [(x, y) for x in (0, 120) for y in (0, 90)] * control_points
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        points = [gdal.GCP(*gdal.ApplyGeoTransform(TRANSFORM, *at), 0, *at) for at in corners]
        dataset.SetGCPs(points, reference(EPSG) if points else None)
    found = run_on(world, algorithm, path)
    for name in found.keys() & raster_outputs(algorithm):
        np.testing.assert_allclose(found[name]["values"], clean(algorithm)[name]["values"])
        written = gdal.Open(str(world.outputs(algorithm)[name]))
        assert [(p.GCPPixel, p.GCPLine) for p in written.GetGCPs()] == corners
    for name in (name for name, parts in found.items() if "pixels" in parts):
        assert list(found[name]["pixels"]) == list(clean(algorithm)[name]["pixels"])


def cut_short(world, values):
    path = world.raster(values)
    os.truncate(path, path.stat().st_size * 2 // 3)
    return path


def damaged_halfway(world, values):
    path = world.raster(values, options=TILES)
    with gdal.Open(str(path)) as dataset:
        start = int(dataset.GetRasterBand(1).GetMetadataItem("BLOCK_OFFSET_1_2", "TIFF"))
    with path.open("rb+") as file:
        file.seek(start)
        file.write(b"\xff" * 12)
    return path


REFUSED = {
    "no valid pixel": (lambda world, values: world.raster(0 * values + FILL), "nodata"),
    "complex": (lambda world, values: world.study.raster(values.astype(np.complex64)), "complex"),
    "web map": (
        lambda *_: QgsRasterLayer("type=xyz&url=file:///{z}/{x}/{y}.png", "tiles", "wms"),
        "web map",
    ),
    "truncated": (cut_short, "cannot be read"),
    "an unreadable block": (damaged_halfway, "cannot be read"),
}


@pytest.mark.parametrize("algorithm", ALL)
@pytest.mark.parametrize("form", REFUSED)
def test_an_unusable_raster_is_refused_and_older_outputs_stay(world, algorithm, form):
    make, expected = REFUSED[form]
    parameters = world.inputs(algorithm) | world.outputs(algorithm)
    for path in world.outputs(algorithm).values():
        path.write_text("older")
    parameters[main_rasters(algorithm)[-1]] = make(world, world.values(algorithm))
    assert expected in world.study.refusal(algorithm, **parameters)
