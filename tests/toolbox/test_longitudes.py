"""The antimeridian, longitudes from 0 to 360, the poles, and very large pixels."""

import numpy as np
import pytest
from osgeo import gdal, ogr, osr

from spectravox import api
from support.reference import class_map
from support.scenes import (
    BOXES,
    HEIGHT,
    WIDTH,
    box_labels,
    box_rois,
    column,
    read_raster,
    read_rows,
    reference,
    scene_values,
)

EARTH = 51_006_562_172  # hectares of WGS 84
EQUATOR = 2 * np.pi * 6378137
VALUES = scene_values()
EXPECTED = class_map(VALUES, box_labels())
ACROSS = (179.945, 0.001, 0, -17, 0, -0.001)  # 180° runs through both forest ROIs
ATLANTIC, PACIFIC = (-180, 1, 0, 90, 0, -1), (0, 1, 0, 90, 0, -1)


def projected(points, start, end):
    return np.array(
        osr.CoordinateTransformation(reference(start), reference(end)).TransformPoints(points)
    )[:, :2]


def hectares(west, south, east, north):
    """By PROJ's equal-area cylinder."""
    bottom, top = projected([(0, south), (0, north)], 4326, 6933)[:, 1]
    return projected([(1, 0)], 4326, 6933)[0, 0] * (east - west) * (top - bottom) / 1e4


def polygon(*rings):
    texts = (", ".join(f"{x} {y}" for x, y in (*ring, ring[0])) for ring in rings)
    return "POLYGON ({})".format(", ".join(f"({text})" for text in texts))


def corners(west, south, east, north):
    return [(west, south), (east, south), (east, north), (west, north)]


def in_crs(wkt, start, end):
    shape = ogr.CreateGeometryFromWkt(wkt)
    shape.Transform(osr.CoordinateTransformation(reference(start), reference(end)))
    return shape.ExportToWkt()


def moved(transform, x):
    return (transform[0] + x, *transform[1:])


def ones(study, shape, transform, epsg=4326):
    return study.raster(np.ones(shape, np.uint8), epsg=epsg, transform=transform)


def areas(study, land, wkt, epsg=4326):
    results = study.run("areas", INPUT=land, AREA=study.vector([(wkt, "a")], epsg=epsg))
    return results["MAPPED_HA"], results["UNMAPPED_HA"]


@pytest.mark.parametrize("shift", [0, -360])
@pytest.mark.parametrize("form", ["east", "west", "jumping", 32760, 3832, 3857])
def test_rois_are_found_on_both_sides_of_the_antimeridian(study, shift, form):
    image = study.raster(VALUES, epsg=4326, transform=moved(ACROSS, shift))
    rois = box_rois(transform=moved(ACROSS, -360 * (form == "west")))
    epsg = form if isinstance(form, int) else 4326
    if form == "jumping":
        rois = [(in_crs(in_crs(wkt, 4326, 32760), 32760, 4326), name) for wkt, name in rois]
    layer = study.vector([(in_crs(wkt, 4326, epsg), name) for wkt, name in rois], epsg=epsg)
    assert np.array_equal(study.classify(INPUT=image, TRAINING=layer).values, EXPECTED)
    api.classify(image, layer, "class", study.out / "api.tif", method="maxlike")
    assert np.array_equal(read_raster(study.out / "api.tif").values, EXPECTED)


def test_web_mercator_may_run_past_its_edge(study):
    transform = (EQUATOR / 2 - 5500, 100, 0, -2e6, 0, -100)
    image = study.raster(VALUES, epsg=3857, transform=transform)
    rois = [(in_crs(wkt, 3857, 4326), name) for wkt, name in box_rois(BOXES, transform)]
    found = study.classify(INPUT=image, TRAINING=study.vector(rois, epsg=4326))
    assert np.array_equal(found.values, EXPECTED)


@pytest.mark.parametrize("transform", [ATLANTIC, PACIFIC])
@pytest.mark.parametrize(
    ("drawn", "meant"),
    [
        *(
            (box, box)
            for box in [
                (-10, 0, 10, 20),
                (170, 0, 190, 20),
                (-80, -30, -40, 0),
                (280, -30, 320, 0),
                (-170, 0, 170, 10),
                (-179, -60, 179, 70),
                (-180, -90, 180, 90),
                (0, 0, 360, 1),
            ]
        ),
        ((178, 0, -177, 4), (178, 0, 183, 4)),
        ((358, 0, 3, 4), (-2, 0, 3, 4)),
    ],
    ids=str,
)
def test_an_area_on_a_world_map(study, transform, drawn, meant):
    found = areas(study, ones(study, (180, 360), transform), polygon(corners(*drawn)))
    assert found == pytest.approx((hectares(*meant), 0), rel=1e-6, abs=1)


@pytest.mark.parametrize(
    ("epsg", "box"), [(3832, (140, -20, 220, 20)), (3857, (-175, -20, 175, 20))]
)
def test_a_projected_box_keeps_its_side_of_the_earth(study, epsg, box):
    land, wkt = ones(study, (180, 360), ATLANTIC), in_crs(polygon(corners(*box)), 4326, epsg)
    assert areas(study, land, wkt, epsg) == pytest.approx((hectares(*box), 0), rel=1e-6, abs=1)


def test_a_hole_may_jump_too(study):
    wkt = polygon(corners(176, 0, -176, 8), corners(-179, 2, 178, 4))
    expected = hectares(176, 0, 184, 8) - hectares(178, 2, 181, 4)
    assert areas(study, ones(study, (180, 360), ATLANTIC), wkt)[0] == pytest.approx(expected)


@pytest.mark.parametrize(("epsg", "pole"), [(3413, 1), (3031, -1)])
def test_a_polygon_around_a_pole_holds_it(study, epsg, pole):
    ring = projected([(x + 0.3, 70 * pole) for x in range(360)], 4326, epsg)
    found = areas(study, ones(study, (180, 360), PACIFIC), polygon(ring), epsg)
    assert found == pytest.approx((hectares(0, 70, 360, 90), 0), rel=1e-6, abs=1)


def test_zones_have_their_land_beyond_the_raster_once(study):
    boxes = {"east": (-175, 0, -160, 10), "both": (160, 0, 200, 10), "all": (-180, -90, 180, 90)}
    zones = study.vector([(polygon(corners(*b)), name) for name, b in boxes.items()], epsg=4326)
    land = ones(study, (10, 20), (170, 1, 0, 10, 0, -1))
    rows = read_rows(study.run("areas", INPUT=land, ZONES=zones, ZONE_FIELD="class")["TABLE"])
    degree = hectares(0, 0, 1, 10)
    assert [row["pixels"] for row in rows] == [50, 200, 200]
    expected = [10 * degree, 20 * degree, EARTH - 20 * degree]
    assert [row["unmapped_ha"] for row in rows] == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("transform", [ATLANTIC, PACIFIC])
def test_reference_points_count_once_in_either_convention(study, transform):
    is_west = (transform[0] + np.arange(360)) % 360 >= 180
    land = study.raster(np.tile(np.uint8(1 + is_west), (180, 1)), epsg=4326, transform=transform)
    labels = {10: 1, -10: 2, 350: 2, -350: 1, 180: 2, -180: 2, 0: 1, 360: 1}
    points = [(f"POINT ({x} {n + 0.5})", code) for n, (x, code) in enumerate(labels.items())]
    results = study.run(
        "accuracy", INPUT=land, REFERENCE=study.vector(points, epsg=4326), FIELD="class"
    )
    assert (results["OVERALL_ACCURACY"], column(results["TABLE"], "n_map")) == (1, [4, 4])


@pytest.mark.parametrize("pixel", [0.001, 0.0007])  # 360° is no whole number of the second
@pytest.mark.parametrize("finer", [1, 2])
def test_a_stack_mask_and_labels_may_have_the_other_longitudes(study, pixel, finer):
    ours = (179.97, pixel, 0, -17, 0, -pixel)
    theirs = (-180.03, pixel / finer, 0, -17, 0, -pixel / finer)

    def other(values):
        return study.raster(values.repeat(finer, -1).repeat(finer, -2), epsg=4326, transform=theirs)

    valid = np.arange(WIDTH) % 9 > np.zeros((HEIGHT, 1))
    found = study.classify(
        INPUT=study.raster(VALUES[:2], epsg=4326, transform=ours),
        STACK=[other(VALUES[2:])],
        MASK=other(valid.astype(np.uint8)),
        TRAINING=None,
        TRAINING_RASTER=other(box_labels()),
    )
    assert np.array_equal(found.values, class_map(VALUES, box_labels(), valid=valid))


@pytest.mark.parametrize("west", [-180, 0])
@pytest.mark.parametrize(
    ("epsg", "transform"),
    [
        (4326, (0, 3, 0, 90, 0, -2)),
        (4326, (-180, 3, 0, 90, 0, -2)),
        (4326, (121, 1, 0, 45, 0, -1)),
        (4326, (-30.1, 0.5, 0, 20.1, 0, -0.5)),
        (32760, (300_000, 9000, 0, 8.4e6, 0, -9000)),
        (3832, (-1.9e7, 310_000, 0, 9e6, 0, -210_000)),
        (3413, (-2.01e6, 40_000, 0, 1.52e6, 0, -40_000)),
    ],
    ids=str,
)
@pytest.mark.parametrize("pixel", [1, 360 / 257])
def test_a_later_world_map_is_read_across_its_seam(study, west, epsg, transform, pixel):
    later = np.random.default_rng(0).integers(1, 4, (180, round(360 / pixel)), np.uint8)
    if pixel == 1 and transform[1] == 3:
        transform = (*transform[:3], 89.75, *transform[4:])  # no centre on an edge
    rows, columns = np.indices((HEIGHT - 1, WIDTH)).reshape(2, -1) + 0.5
    centres = np.column_stack([columns * transform[1], rows * transform[5]]) + transform[::3]
    x, y = projected(centres, epsg, 4326).T
    expected = later[(90 - y).astype(int), ((x - west) % 360 / pixel).astype(int)]
    results = study.run(
        "change",
        BEFORE=ones(study, (HEIGHT - 1, WIDTH), transform, epsg),
        AFTER=study.raster(later, epsg=4326, transform=(west, pixel, 0, 90, 0, -1)),
    )
    found = read_raster(results["OUTPUT"]).values.ravel()
    assert found.all()
    assert np.mean(found == 10 + expected) > 0.99


@pytest.mark.parametrize(
    ("epsg", "transform"),
    [
        (4326, (175, 0.07, 0, -10, 0, -0.07)),
        (4326, (-185, 0.07, 0, -10, 0, -0.07)),
        (3857, (EQUATOR / 2 - 5e5, 7000, 0, -1.2e6, 0, -7000)),
    ],
)
def test_a_regional_map_across_the_antimeridian_covers_a_utm_scene(study, epsg, transform):
    results = study.run(
        "change",
        BEFORE=ones(study, (HEIGHT, WIDTH), (700_000, 2000, 0, 8.3e6, 0, -2000), 32760),
        AFTER=ones(study, (150, 150), transform, epsg),
    )
    assert (read_raster(results["OUTPUT"]).values == 11).all()


@pytest.mark.parametrize(
    ("shape", "transform"),
    [
        ((6, 12), (-180, 30, 0, 90, 0, -30)),
        ((1, 1), (0, 360, 0, -90, 0, 180)),
        ((73, 144), (-1.25, 2.5, 0, 91.25, 0, -2.5)),  # rows centred on the poles
        ((19, 37), (-185, 10, 0, 95, 0, -10)),  # and a column at both -180° and 180°
    ],
)
def test_a_coarse_world_has_the_area_of_the_earth(study, shape, transform):
    found = study.run("areas", INPUT=ones(study, shape, transform))["MAPPED_HA"]
    assert found == pytest.approx(EARTH, rel=1e-8)


def test_a_row_centred_on_a_pole_ends_there(study):
    found = study.run("areas", INPUT=ones(study, (1, 360), (0, 1, 0, 90.5, 0, -1)))["MAPPED_HA"]
    assert found == pytest.approx(hectares(0, 89.5, 360, 90))


@pytest.mark.parametrize(
    ("crs", "shape", "transform", "expected"),
    [
        (
            "EPSG:3857",
            (2, 4),
            (-EQUATOR / 2, EQUATOR / 4, 0, 1e7, 0, -1e7),
            hectares(0, -66.44603, 360, 66.44603),
        ),
        ("EPSG:6931", (3, 3), (-6e6, 4e6, 0, 6e6, 0, -4e6), 12e6**2 / 1e4),
        ("EPSG:6933", (2, 2), (0, 3e6, 1e6, 3e6, 1e6, -3e6), 4e13 / 1e4),
        ("EPSG:8857", (6, 12), (-1.8e7, 3e6, 0, 9e6, 0, -3e6), EARTH),
        ("+proj=sinu +ellps=WGS84", (7, 14), (-2.1e7, 3e6, 0, 1.05e7, 0, -3e6), EARTH),
    ],
)
def test_coarse_pixels_in_other_crss(study, crs, shape, transform, expected):
    land = ones(study, shape, transform, None)
    with gdal.Open(str(land), gdal.GA_Update) as dataset:
        dataset.SetProjection(osr.GetUserInputAsWKT(crs))
    assert study.run("areas", INPUT=land)["MAPPED_HA"] == pytest.approx(expected, rel=1e-3)
