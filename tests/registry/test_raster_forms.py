"""Every algorithm gives the same result for every form in which its rasters may come."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException

from support.raster_forms import FORMS, REFUSED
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
from support.scenes import EPSG, TRANSFORM, reference, scene_values
from support.server import serving

ALL = [algorithm for algorithm in DEFINITIONS if raster_role(algorithm)]
SCENES = taking("BANDS")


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
    # Bands are named after their files.
    names = ["name"] if algorithm == "homogeneity" else ["band"]
    assert_same(found, clean(algorithm), but=names)


@pytest.mark.parametrize(
    ("algorithm", "extra"),
    [
        (algorithm, extra)
        for algorithm in SCENES
        for extra in ("empty", "constant", "repeated")
        if algorithm != "homogeneity" or extra == "empty"  # it describes each band on its own
    ],
)
def test_a_useless_band_changes_nothing(world, clean, algorithm, extra):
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
    others = [name for name in found if not name.endswith(("_COUNT", "_ACCURACY"))]
    assert_same(found, clean(algorithm), but=others)


@pytest.mark.parametrize("algorithm", ALL)
@pytest.mark.parametrize("form", REFUSED)
def test_an_unusable_raster_is_refused_and_older_outputs_stay(world, algorithm, form):
    make, expected = REFUSED[form]
    parameters = world.inputs(algorithm) | world.outputs(algorithm)
    for path in world.outputs(algorithm).values():
        path.write_text("older")
    parameters[main_rasters(algorithm)[-1]] = make(world, world.values(algorithm))
    assert expected in world.study.refusal(algorithm, **parameters)


@pytest.mark.parametrize("bands", [1, 4])
@pytest.mark.parametrize("name", [name for name in DEFINITIONS if raster_role(name) == "classes"])
def test_an_image_is_no_class_map(world, name, bands):
    image = world.raster(scene_values()[:bands] / 7)
    given = world.inputs(name) | dict.fromkeys(main_rasters(name), image) | world.outputs(name)
    given.pop("VALUES", None)
    with pytest.raises(QgsProcessingException) as caught:
        world.study.run_exactly(name, given)
    assert "classify it first" in str(caught.value)
    assert "mosaic" not in str(caught.value)
