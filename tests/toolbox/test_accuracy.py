"""`sample` and `accuracy`, against published values and a known true map."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsVectorLayer

from support.samples import EQUAL_AREA, NAMES, OLOFSSON, fill_labels, map_and_points, stripes
from support.scenes import box, column, point, read_rows

CONGALTON = [[65, 4, 22, 24], [6, 81, 5, 8], [0, 11, 85, 19], [4, 7, 3, 90]]


def test_congalton_is_reproduced(study):
    inputs = map_and_points(study, CONGALTON, [1] * 4, 200)
    results = study.run("accuracy", **inputs, MATRIX=study.out / "matrix.gpkg")
    assert results["OVERALL_ACCURACY"] == pytest.approx(321 / 434)
    assert results["KAPPA"] == pytest.approx(0.653516, abs=1e-6)
    assert results["QUANTITY_DISAGREEMENT"] == pytest.approx(40 / 434)
    assert results["ALLOCATION_DISAGREEMENT"] == pytest.approx(73 / 434)
    assert column(results["MATRIX"], "count") == np.ravel(CONGALTON).tolist()
    first = read_rows(results["TABLE"])[0]
    assert [first[key] for key in ("users", "producers", "f1")] == pytest.approx(
        [65 / 115, 65 / 75, 130 / 190]
    )
    # Points of unknown origin are no probability sample.
    assert not results["ADJUSTED_ACCURACY"]
    assert first["area_ha"] is first["adjusted_producers"] is None


def test_olofsson_is_reproduced(study):
    inputs = map_and_points(study, OLOFSSON, [100, 75, 1600, 3225], 2000)
    results = study.run("accuracy", **inputs, DESIGN="stratified")
    assert results["ADJUSTED_ACCURACY"] == pytest.approx(0.946512, abs=1e-6)
    assert results["ADJUSTED_CI95"] == pytest.approx(0.018484, abs=1e-6)
    for name, expected, tolerance in (
        ("area_ha", [21157.76, 11686.15, 285769.93, 581386.15], 0.02),
        ("area_ci95_ha", [6157.63, 3755.83, 15509.84, 16281.66], 0.02),
        ("adjusted_users", [0.8800, 0.7333, 0.9273, 0.9631], 1e-4),
        ("users_ci95", [0.0740, 0.1008, 0.0397, 0.0205], 1e-4),
        ("adjusted_producers", [0.7487, 0.8472, 0.9345, 0.9616], 1e-4),
        ("producers_ci95", [0.2133, 0.2544, 0.0343, 0.0184], 1e-4),
    ):
        assert column(results["TABLE"], name) == pytest.approx(expected, abs=tolerance)


def test_what_cannot_be_estimated_is_undefined(study):
    inputs = map_and_points(study, [[5, 1, 0, 1], [0, 1, 0, 0], [2, 0, 0, 0]], [1] * 3, 20)
    rows = read_rows(study.run("accuracy", **inputs, DESIGN="stratified")["TABLE"])
    assert (rows[2]["users"], rows[2]["producers"], rows[2]["adjusted_producers"]) == (
        0,
        None,
        None,
    )
    assert (rows[3]["users"], rows[3]["producers"]) == (None, 0)
    assert rows[0]["area_ci95_ha"] is None  # the second stratum has one point
    assert rows[0]["area_ha"] == pytest.approx(1.8 * (5 / 7 + 1))


def test_a_random_sample_may_miss_a_class(study):
    inputs = map_and_points(study, [[18, 2], [1, 3], [0, 0]], [6, 3, 1], 20)
    assert not study.run("accuracy", **inputs, DESIGN="stratified")["ADJUSTED_ACCURACY"]
    assert "no labelled point" in study.log.text
    results = study.run("accuracy", **inputs, DESIGN="random")
    assert results["ADJUSTED_ACCURACY"] == pytest.approx(0.6 * 0.9 + 0.4 * 0.75)


def test_labels_match_by_name_or_code_however_they_are_typed(study):
    labels = [(5, " CROP"), (6, "1"), (70, "Forest"), (71, "2.0"), (115, "swamp"), (116, None)]
    points = study.vector([(point(x, 3), label) for x, label in labels])
    results = study.run(
        "accuracy", INPUT=study.class_map(stripes(), NAMES), REFERENCE=points, FIELD="class"
    )
    assert results["OVERALL_ACCURACY"] == pytest.approx(4 / 5)
    assert column(results["TABLE"], "name") == ["crop", "forest", "water", "swamp"]
    assert "nodata: swamp" in study.log.text
    unnamed = study.raster(stripes().astype(np.float32) + 10)
    assert "None match" in study.refusal("accuracy", INPUT=unnamed, REFERENCE=points, FIELD="class")


def test_polygons_and_rasters_count_pixels_and_are_no_sample(study):
    land = study.class_map(stripes(), NAMES)
    polygons = {"REFERENCE": study.vector([(box(50, 0, 40, 10), "forest")]), "FIELD": "class"}
    truth = np.zeros((90, 120), np.uint8)
    truth[:10, 50:90] = 7
    raster = {"REFERENCE_RASTER": study.class_map(truth, {7: "Forest"})}
    for reference in (polygons, raster):
        assert study.run("accuracy", INPUT=land, **reference)["OVERALL_ACCURACY"] == 0.75
        assert "Only points" in study.refusal("accuracy", INPUT=land, **reference, DESIGN="random")


def test_a_zero_that_may_be_a_class_or_no_label_is_refused(study):
    inputs = {
        "INPUT": study.raster(stripes() // 2),
        "REFERENCE_RASTER": study.raster(stripes() // 3),
    }
    assert "0 is a class" in study.refusal("accuracy", **inputs)
    results = study.run("accuracy", **inputs, REFERENCE_NODATA=255)
    assert results["OVERALL_ACCURACY"] == pytest.approx(70 / 120)


def test_a_sample_has_its_count_minimum_and_strata(study):
    land = study.class_map(stripes(), NAMES, **EQUAL_AREA)
    rows = read_rows(study.run("sample", INPUT=land, COUNT=250, MIN_PER_CLASS=30)["OUTPUT"])
    assert np.bincount([row["stratum"] for row in rows]).tolist() == [0, 120, 100, 30]
    assert len({row["geometry"].ExportToWkt() for row in rows}) == 250
    for row in rows:
        assert row["label"] is None
        assert row["stratum"] == stripes()[0, int(row["geometry"].GetX() // 30)]
        assert row["stratum_ha"] == pytest.approx(0.09 * np.sum(stripes() == row["stratum"]))
    assert "need 90 points" in study.refusal("sample", INPUT=land, COUNT=80, MIN_PER_CLASS=30)
    assert study.run("sample", INPUT=land, COUNT=20)["POINT_COUNT"] == 20
    by_error = study.run("sample", INPUT=land, STANDARD_ERROR=0.01, MIN_PER_CLASS=2)
    assert by_error["POINT_COUNT"] == pytest.approx(0.8 * 0.2 / 0.01**2, abs=3)


def test_a_sample_follows_the_seed_and_opens_with_a_list_of_classes(study):
    land = study.class_map(stripes(), NAMES)

    def places(**settings):
        drawn = study.run("sample", INPUT=land, **settings)["OUTPUT"]
        return [shape.ExportToWkt() for shape in column(drawn, "geometry")]

    assert places(threads=1) == places(threads=2) != places(SEED=1)
    layer = QgsVectorLayer(str(study.out / "points.gpkg"))
    choices = layer.editorWidgetSetup(layer.fields().lookupField("label")).config()["map"]
    assert {"forest": "forest"} in choices
    columns = layer.attributeTableConfig().columns()
    assert {entry.name for entry in columns if not entry.hidden} == {"point", "label"}


def test_in_degrees_points_are_spread_by_true_area(study):
    land = study.raster(
        np.ones((900, 100), np.uint8), epsg=4326, transform=(0, 0.1, 0, 90, 0, -0.1)
    )
    drawn = study.run("sample", INPUT=land, COUNT=3000)["OUTPUT"]
    north = np.mean([shape.GetY() > 30 for shape in column(drawn, "geometry")])
    assert north == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("ending", [".gpkg", ".shp", ".geojson"])
def test_the_strata_of_the_sample_hold_after_the_map_is_edited(study, ending):
    land = study.raster(stripes(), **EQUAL_AREA)
    points = study.run("sample", INPUT=land, OUTPUT=study.folder / f"points{ending}")["OUTPUT"]
    labelled = iter(range(1000))
    fill_labels(
        points,
        lambda y, x: None if x >= 110 and next(labelled) < 7 else str(stripes()[y, x]),
        EQUAL_AREA["transform"],
    )
    edited = study.raster(np.minimum(stripes(), 2), **EQUAL_AREA)
    results = study.run("accuracy", INPUT=edited, REFERENCE=points, STRATA=study.out / "s.gpkg")
    assert results["ADJUSTED_ACCURACY"] == pytest.approx(110 / 120)
    assert column(results["TABLE"], "area_ha") == pytest.approx([486, 405, 81])
    assert column(results["STRATA"], "unlabelled") == [0, 0, 7]


def test_a_stratum_whose_points_were_deleted_is_not_forgotten(study):
    land = study.raster(stripes())
    points = study.run("sample", INPUT=land)["OUTPUT"]
    assert "fill it in" in study.refusal("accuracy", INPUT=land, REFERENCE=points)
    assert "map itself" in study.refusal("accuracy", INPUT=land, REFERENCE=points, FIELD="stratum")
    fill_labels(points, lambda y, x: "delete" if x >= 110 else str(stripes()[y, x]))
    results = study.run("accuracy", INPUT=land, REFERENCE=points)
    assert not results["ADJUSTED_ACCURACY"]
    assert results["ADJUSTED_LOW"] < 110 / 120
    assert "points were removed" in study.log.text


@pytest.mark.long
def test_intervals_cover_the_true_areas(study):
    """The rare class is 1% of the land, and a fifth of it hides in the largest map class."""
    shares = [[0.008, 0.001, 0.001], [0, 0.30, 0.04], [0.002, 0.048, 0.60]]
    cells = np.repeat(np.arange(9), (np.ravel(shares) * 40_000).round().astype(int))
    mapped, truth = np.divmod(np.random.default_rng(0).permutation(cells).reshape(200, 200), 3)
    land = study.raster(mapped.astype(np.uint8) + 1, **EQUAL_AREA)
    true_areas = np.bincount(truth.ravel()) * 0.09
    standard, robust = [], []
    for seed in range(150):
        points = study.run("sample", INPUT=land, COUNT=400, SEED=seed)["OUTPUT"]
        fill_labels(points, lambda y, x: str(truth[y, x] + 1), EQUAL_AREA["transform"])
        rows = read_rows(study.run("accuracy", INPUT=land, REFERENCE=points)["TABLE"])
        pairs = list(zip(rows, true_areas))
        standard.append([abs(row["area_ha"] - true) <= row["area_ci95_ha"] for row, true in pairs])
        robust.append([row["area_low_ha"] <= true <= row["area_high_ha"] for row, true in pairs])
    standard, robust = np.mean(standard, axis=0), np.mean(robust, axis=0)
    assert 0.92 <= standard[1:].min() <= standard[1:].max() <= 0.98
    assert standard[0] < 0.9 <= robust.min()


@pytest.mark.parametrize("ending", [".gpkg", ".shp", ".csv"])
def test_drawing_again_keeps_a_copy_of_a_labelled_sample(study, ending):
    settings = {"INPUT": study.raster(stripes()), "OUTPUT": study.out / f"points{ending}"}
    for count in (20, 30):
        assert len(read_rows(study.run("sample", **settings, COUNT=count)["OUTPUT"])) == count
    labels = iter(["forest", "2"])
    fill_labels(settings["OUTPUT"], lambda y, x: next(labels, None))
    assert len(read_rows(study.run("sample", **settings, COUNT=40)["OUTPUT"])) == 40
    (copy,) = study.out.glob("*labelled*")
    assert copy.name in study.log.text
    assert len(read_rows(copy)) == 30
    assert list(filter(None, column(copy, "label"))) == ["forest", "2"]


def labelled_sample(study, land, name="points", keep=lambda y, x: True, other=None, **settings):
    points = study.run("sample", INPUT=land, OUTPUT=study.folder / f"{name}.gpkg", **settings)
    return fill_labels(points["OUTPUT"], lambda y, x: str(stripes()[y, x]) if keep(y, x) else other)


@pytest.mark.parametrize("rest", [None, "delete"])
def test_a_sample_serves_a_part_of_its_map(study, rest):
    land = study.raster(stripes())
    points = labelled_sample(study, land, keep=lambda y, x: y < 30, other=rest, COUNT=3000)
    north = study.vector([(box(0, 0, 120, 30), "north")])
    results = study.run("accuracy", INPUT=land, REFERENCE=points, AREA=north)
    assert column(results["TABLE"], "area_ha") == pytest.approx([18, 15, 3], rel=0.15)


def test_a_sample_of_a_part_says_so_in_the_report(study):
    land = study.raster(stripes())
    points = labelled_sample(study, land, AREA=study.vector([(box(0, 0, 120, 30), "north")]))
    results = study.run("accuracy", INPUT=land, REFERENCE=points, REPORT=study.out / "report.html")
    assert column(results["TABLE"], "area_ha") == pytest.approx([18, 15, 3], rel=0.001)
    assert "covers only 36.0 ha of" in (study.out / "report.html").read_text(encoding="utf-8")


def test_merged_samples_count_no_point_and_no_land_twice(study):
    land = study.raster(stripes())
    points = labelled_sample(study, land, COUNT=200)
    gdal.VectorTranslate(
        points,
        labelled_sample(study, land, "more", COUNT=400),
        options="-append -unsetFid -nln points",
    )
    table = study.run("accuracy", INPUT=land, REFERENCE=points)["TABLE"]
    assert sum(column(table, "n_map")) == 400
    other = labelled_sample(study, study.raster(stripes()[::-1, ::-1] // 2), "other", SEED=1)
    gdal.VectorTranslate(points, other, options="-append -unsetFid -nln points")
    assert "cannot be merged" in study.refusal("accuracy", INPUT=land, REFERENCE=points)


def test_removed_points_are_counted_as_unlabelled(study):
    land = study.raster(stripes())
    points = labelled_sample(study, land, keep=lambda y, x: x > 9, other="delete")
    results = study.run("accuracy", INPUT=land, REFERENCE=points, STRATA=study.out / "s.gpkg")
    assert column(results["STRATA"], "unlabelled") == [500 - len(read_rows(points)), 0, 0]
