"""`areas` and `change`."""

import numpy as np
import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsDistanceArea, QgsGeometry, QgsProject

from support.scenes import box, class_names, column, point, read_raster, read_rows

EQUAL_AREA = (0, 100, 0, 3_000_000, 0, -100)  # a pixel is a hectare in EPSG:6933
NAMES = {1: "crop", 2: "forest", 3: "water"}


def geodesic_hectares(wkt, epsg):
    measure = QgsDistanceArea()
    crs = QgsCoordinateReferenceSystem.fromEpsgId(epsg)
    measure.setSourceCrs(crs, QgsProject.instance().transformContext())
    measure.setEllipsoid(crs.ellipsoidAcronym())
    return measure.measureArea(QgsGeometry.fromWkt(wkt).densifyByCount(200)) / 1e4


def hectare_map(study, codes, names=None, transform=EQUAL_AREA, **settings):
    return study.class_map(codes, names, epsg=6933, transform=transform, **settings)


def polygons(study, *named):
    boxes = [(box(*window, transform=EQUAL_AREA), name) for *window, name in named]
    return study.vector(boxes, epsg=6933)


def halves():
    """Crop on the left, forest on the right, and nodata in the first ten rows."""
    codes = np.repeat([[1, 2]], [30, 70], axis=1).repeat(60, axis=0).astype(np.uint8)
    codes[:10] = 0
    return codes


@pytest.mark.parametrize(
    ("epsg", "transform"),
    [
        (4326, (10, 0.002, 0, 61, 0, -0.002)),
        (4326, (179, 0.002, 0, 59, 0, 0.002)),  # south-up, and across the date line
        (3857, (1e6, 400, 0, 8.6e6, 0, -400)),
        (32633, (200_000, 30, 10, 6.6e6, 10, -30)),  # rotated
        (2264, (2e6, 100, 0, 700_000, 0, -100)),  # feet
        (3413, (-5e5, 1000, 0, 5e5, 0, -1000)),  # around the pole
    ],
)
def test_hectares_are_geodesic(study, epsg, transform):
    codes = np.ones((1000, 1000), np.uint8)
    codes[300:] = 2
    land = study.raster(codes, epsg=epsg, transform=transform)
    boxes = box(0, 0, 1000, 300, transform=transform), box(0, 300, 1000, 700, transform=transform)
    expected = [geodesic_hectares(wkt, epsg) for wkt in boxes]
    table = study.run("areas", INPUT=land)["TABLE"]
    assert column(table, "area_ha") == pytest.approx(expected, rel=1e-5)
    assert column(table, "percent")[0] == pytest.approx(100 * expected[0] / sum(expected), rel=1e-5)


def test_a_world_map_has_the_area_of_the_earth(study):
    land = study.raster(
        np.ones((360, 720), np.uint8), epsg=4326, transform=(-180, 0.5, 0, 90, 0, -0.5)
    )
    assert study.run("areas", INPUT=land)["MAPPED_HA"] == pytest.approx(51_006_562_172, rel=1e-4)


def test_without_a_crs_hectares_are_undefined(study):
    rows = read_rows(study.run("areas", INPUT=study.raster(halves(), epsg=None, nodata=0))["TABLE"])
    assert [(r["pixels"], r["area_ha"], r["percent"]) for r in rows] == [
        (1500, None, 30),
        (3500, None, 70),
    ]


def test_whole_numbers_stored_as_floats_are_classes(study):
    codes = np.where(halves(), halves(), np.nan).astype(np.float32)
    table = study.run("areas", INPUT=hectare_map(study, codes))["TABLE"]
    assert [(r["code"], r["name"], r["pixels"]) for r in read_rows(table)] == [
        (1, "1", 1500),
        (2, "2", 3500),
    ]
    assert "measurements" in study.refusal("areas", INPUT=study.raster(codes / 3))


def test_the_unmapped_area_has_nodata_and_the_land_beyond_the_raster(study):
    land = hectare_map(study, halves(), NAMES, nodata=0)
    results = study.run("areas", INPUT=land, AREA=polygons(study, (-20, 0, 60, 20, "a")))
    assert column(results["TABLE"], "percent") == pytest.approx([75, 25])
    assert results["MAPPED_HA"] == pytest.approx(400)
    assert results["UNMAPPED_HA"] == pytest.approx(400 + 400, rel=1e-4)
    assert "Percentages are of the mapped area, 400 ha" in study.log.text


def test_zones_may_overlap_share_a_name_or_be_unmapped(study):
    land = hectare_map(study, halves(), NAMES, nodata=0)
    zones = polygons(
        study,
        (20, 10, 20, 10, "North"),
        (25, 10, 10, 20, "Middle"),
        (90, 50, 10, 10, "north "),
        (200, 0, 10, 10, "Abroad"),
    )
    results = study.run("areas", INPUT=land, ZONES=zones, ZONE_FIELD="class")
    rows = read_rows(results["TABLE"])
    assert [(row["zone"], row["name"], row["pixels"]) for row in rows] == [
        ("North", "crop", 100),
        ("North", "forest", 200),
        ("Middle", "crop", 100),
        ("Middle", "forest", 100),
        ("Abroad", None, 0),
    ]
    assert rows[-1]["unmapped_ha"] == pytest.approx(100, rel=1e-4)
    assert results["MAPPED_HA"] == pytest.approx(400)  # land in two zones counts once
    assert set(column(study.run("areas", INPUT=land, ZONES=zones)["TABLE"], "zone")) == set("1234")


def two_dates(study):
    """The later map has other codes, half the pixel size, and a new lake."""
    later = np.choose(halves(), [0, 2, 1]).astype(np.uint8)
    later[20:30, 20:50], later[50:, :] = 2, 0
    later[30:35, 90:] = 9
    return {
        "BEFORE": hectare_map(study, halves(), {1: "crop", 2: "forest"}, nodata=0),
        "AFTER": hectare_map(
            study,
            later.repeat(2, axis=0).repeat(2, axis=1),
            {1: "Forest", 2: "crop", 9: "water"},
            (0, 50, 0, 3_000_000, 0, -50),
            nodata=0,
        ),
        "TABLE": study.out / "change.gpkg",
    }


def test_change_matches_names_and_aligns_grids(study):
    results = study.run("change", **two_dates(study), BALANCE=study.out / "balance.gpkg")
    assert [(r["before"], r["after"], r["pixels"]) for r in read_rows(results["TABLE"])] == [
        ("crop", "crop", 1200),
        ("forest", "crop", 200),
        ("forest", "forest", 2550),
        ("forest", "water", 50),
    ]
    assert column(results["BALANCE"], "net_ha") == pytest.approx([200, -250, 50])
    assert results["UNMAPPED_HA"] == pytest.approx(2000)
    assert "Unadjusted" in study.log.text
    change = read_raster(results["OUTPUT"])
    assert class_names(change)[change.values[25, 40]] == "forest → crop"
    assert change.values[55, 0] == change.values[0, 0] == change.nodata


@pytest.mark.parametrize(
    ("grouping", "expected"),
    [
        ({"FOCUS": "Forest"}, {"forest loss": 250, "stable forest": 2550, "never forest": 1200}),
        ({"GROUPS": "*,*,change"}, {"change": 250, "stable": 3750}),
        (
            {"GROUPS": ["forest", "crop", "cleared"]},
            {"cleared": 200, "stable": 3750, "other change": 50},
        ),
    ],
)
def test_transitions_can_be_grouped(study, grouping, expected):
    results = study.run("change", **two_dates(study), **grouping, GROUP_TABLE=study.out / "g.gpkg")
    change = read_raster(results["OUTPUT"])
    counts = {name: np.sum(change.values == code) for code, name in class_names(change).items()}
    assert {name: count for name, count in counts.items() if count} == expected
    assert {row["name"]: row["pixels"] for row in read_rows(results["GROUP_TABLE"])} == expected


def test_a_change_map_covers_the_land_between_zones_and_feeds_accuracy(study):
    results = study.run("change", **two_dates(study), ZONES=polygons(study, (0, 10, 5, 5, "a")))
    assert column(results["TABLE"], "pixels") == [25]
    labels = [(40, 25, "Forest -> crop"), (95, 32, "forest to water"), (5, 15, "crop>forest")]
    points = study.vector([(point(x, y, EQUAL_AREA), label) for x, y, label in labels], epsg=6933)
    found = study.run("accuracy", INPUT=results["OUTPUT"], REFERENCE=points, FIELD="class")
    assert found["OVERALL_ACCURACY"] == pytest.approx(2 / 3)


def test_maps_with_no_name_in_common_are_refused_unless_matched_by_code(study):
    dates = {
        "BEFORE": hectare_map(study, halves(), NAMES, nodata=0),
        "AFTER": hectare_map(study, halves(), {1: "cultivo", 2: "bosque"}, nodata=0),
    }
    assert "None match" in study.refusal("change", **dates)
    change = read_raster(study.run("change", **dates, MATCH_CLASSES="code")["OUTPUT"])
    assert class_names(change) == {11: "crop → crop", 22: "forest → forest"}


def test_unclassified_land_is_no_loss(study):
    dates = {
        "BEFORE": hectare_map(study, np.maximum(halves(), 1), NAMES),
        "AFTER": hectare_map(study, halves(), {0: "Unclassified", **NAMES}),
    }
    table = study.run("change", **dates, FOCUS="crop", GROUP_TABLE=study.out / "g.gpkg")[
        "GROUP_TABLE"
    ]
    assert column(table, "name") == ["stable crop", "never crop", "Unclassified"]


def test_separately_clustered_maps_are_refused(study):
    first, second = (
        study.run("cluster", INPUT=study.raster(values), CLUSTERS=3, OUTPUT=study.folder / name)[
            "OUTPUT"
        ]
        for name, values in (("a.tif", study.values), ("b.tif", study.values[::-1]))
    )
    assert "clustered separately" in study.refusal("change", BEFORE=first, AFTER=second)
