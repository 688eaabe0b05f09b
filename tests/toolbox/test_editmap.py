"""Recoding, corrections, and the flag for corrections that came after the sample."""

import numpy as np
import pytest
from osgeo import gdal, ogr

from spectravox import api
from spectravox.algorithms.common.feedback import Log
from spectravox.algorithms.raster.assessment.late_corrections import warn_of_late_corrections
from spectravox.algorithms.raster.classmaps.class_maps import open_class_map
from spectravox.algorithms.workflows.parts.fields import as_raster, as_vector
from support.scenes import NAMES, STRIPES, box, class_names, read_raster, read_rows

LEGEND = dict(enumerate(NAMES, 1))


@pytest.fixture
def land(study):
    return study.class_map(STRIPES.astype(np.uint8), LEGEND, nodata=0)


def corrections(study, *boxes, limit="only_where"):
    """Each box is a column, a row, a width, a height, a class and where only."""
    path = study.vector([(box(*each[:4]), each[4]) for each in boxes])
    with gdal.OpenEx(str(path), gdal.OF_UPDATE) as store:
        layer = store.GetLayer()
        layer.CreateField(ogr.FieldDefn(limit))
        for feature, each in zip(list(layer), boxes):
            feature[limit] = each[5] if each[5:] else None
            layer.SetFeature(feature)
    return path


def edited(study, land, **parameters):
    return read_raster(study.run("editmap", INPUT=land, **parameters)["OUTPUT"])


def names_of(raster):
    return np.vectorize(lambda code: class_names(raster).get(code, ""))(raster.values)


@pytest.mark.parametrize(
    ("recode", "expected"),
    [
        (["Forest ", "crop"], [(1, "crop"), (1, "crop"), (3, "water")]),
        (["forest", "Bosque"], [(1, "crop"), (2, "Bosque"), (3, "water")]),
        (["forest", "Forest"], [(1, "crop"), (2, "Forest"), (3, "water")]),
        (["1-2", "land", "", ""], [(1, "land"), (1, "land"), (3, "water")]),
        (["crop", "water", "water", "crop"], [(3, "water"), (2, "forest"), (1, "crop")]),
        ([1, 3, 3.0, "1"], [(3, "crop"), (2, "forest"), (1, "water")]),
        (["crop", "forest", "forest", "old"], [(2, "forest"), (4, "old"), (3, "water")]),
        (["water", 500, "crop", 0], [(0, "crop"), (2, "forest"), (500, "water")]),
        ([1, 9, 2, 9], [(9, "crop + forest"), (9, "crop + forest"), (3, "water")]),
        (["crop", "<b>&=1+1"], [(1, "<b>&=1+1"), (2, "forest"), (3, "water")]),
    ],
)
def test_recoding(study, land, recode, expected):
    before = land.read_bytes()
    found = edited(study, land, RECODE=recode)
    assert (found.values == np.array([code for code, _ in expected])[STRIPES - 1]).all()
    assert class_names(found) == dict(expected)
    assert found.nodata not in found.legend
    assert land.read_bytes() == before


def test_a_class_recoded_as_nodata_leaves_the_map_and_its_legend(study, land):
    found = edited(study, land, RECODE=["forest", "NoData "])
    assert (found.values == np.array([1, 0, 3])[STRIPES - 1]).all()
    assert class_names(found) == {1: "crop", 3: "water"}
    assert "keep one" in study.refusal("editmap", INPUT=land, RECODE=["1-3", "nodata"])


@pytest.mark.parametrize("limit", ["Only Where", "ONLY-WHERE", "onlyWhere"])
def test_the_limit_is_found_however_its_heading_is_typed(study, land, limit):
    layer = corrections(study, (0, 0, 120, 90, "water", "crop"), limit=limit)
    assert (edited(study, land, CORRECTIONS=layer).values == np.array([3, 2, 3])[STRIPES - 1]).all()


def test_an_image_of_one_band_is_no_class_map(study):
    rng = np.random.default_rng(0)
    shades = np.indices((90, 120)).sum(axis=0) + rng.integers(0, 9, (90, 120))
    image = study.raster(shades.astype(np.uint8))
    assert "classify it first" in study.refusal("editmap", INPUT=image, RECODE=[9, 10])
    speckle = study.raster(rng.integers(1, 200, (90, 120), np.uint8))
    assert 9 not in edited(study, speckle, RECODE=[9, 10]).values


def test_a_class_keeps_its_colour_under_a_new_name_or_code(study, land):
    before = read_raster(study.run("majority", INPUT=land)["OUTPUT"]).legend
    after = edited(study, land, RECODE=["crop", "maize", "water", 7]).legend
    assert after == {1: ("maize", before[1][1]), 2: before[2], 7: before[3]}


@pytest.mark.parametrize(
    ("recode", "cause"),
    [
        ([], "nothing to change"),
        (["frest", "crop"], "no class “frest”"),
        (["crop", ""], "both an old and a new"),
        (["crop", "a", "1", "b"], "both a and b"),
        (["crop", 2.5], "cannot be a class"),
    ],
)
def test_a_recoding_that_is_unclear_is_refused(study, land, recode, cause):
    assert cause in study.refusal("editmap", INPUT=land, RECODE=recode)


@pytest.mark.parametrize("seed", range(5))
def test_corrections_paint_as_slices_of_an_array_do(study, seed):
    rng, names = np.random.default_rng(seed), np.array(["", *NAMES, "quarry"])
    codes = rng.integers(0, 4, (700, 900), np.uint8)
    expected, boxes = names[codes], []
    for _ in range(12):
        column, row, width, height = rng.integers(1, 600, 4).tolist()
        label, only = str(rng.choice(names[1:])), str(rng.choice(["", "", *NAMES]))
        boxes.append((column, row, width, height, label, only))
        part = np.s_[row : row + height, column : column + width]
        expected[part][(names[codes[part]] == only) if only else codes[part] > 0] = label
    land = study.class_map(codes, LEGEND, nodata=0, epsg=32633, options=["TILED=YES"])
    results = study.run("editmap", INPUT=land, CORRECTIONS=corrections(study, *boxes))
    found = read_raster(results["OUTPUT"])
    assert (
        np.array([class_names(found).get(n, "") for n in range(5)])[found.values] == expected
    ).all()
    changed = (expected != names[codes]).sum()
    assert results["CHANGED_PIXELS"] == changed
    assert results["CHANGED_HA"] == pytest.approx(changed * 0.01 / 0.9996**2, rel=1e-5)


def test_corrections_follow_the_recoding_and_name_old_or_new_classes(study, land):
    fixes = corrections(study, (0, 0, 120, 1, "water", "forest"), (0, 1, 120, 1, "crop", "lake"))
    recode = ["crop", "land", "forest", "land", "water", "lake"]
    found = names_of(edited(study, land, RECODE=recode, CORRECTIONS=fixes))
    assert found[:3, ::40].tolist() == [
        ["land", "lake", "lake"],
        ["land"] * 3,
        ["land", "land", "lake"],
    ]


def test_corrections_apply_to_a_map_with_other_codes_from_another_crs(study, land):
    fixes, moved = corrections(study, (30, 5, 20, 9, "water", "crop")), study.folder / "moved.shp"
    gdal.VectorTranslate(str(moved), str(fixes), dstSRS="EPSG:4326").Close()
    other = study.class_map(
        (40 - 10 * STRIPES).astype(np.int16), {30: "Crop", 20: "forest", 10: "water"}
    )
    found = edited(study, other, CORRECTIONS=moved).values
    expected = 40 - 10 * STRIPES
    expected[5:14, 30:40] = 10
    assert (found == expected).all()


def test_corrections_that_change_nothing_are_named(study, land):
    boxes = (0, 0, 5, 5, "crop"), (0, 9, 5, 5, "water"), (500, 0, 5, 5, "water")
    edited(study, land, CORRECTIONS=corrections(study, *boxes, (0, 20, 5, 5, "water", "ice")))
    assert "Pixels changed: 25, or 0.25 ha" in study.log.text
    assert "changed nothing: 3 (features 1, 3, 4)" in study.log.text
    assert "the map lacks: ice" in study.log.text


def corrected(study, land, name, *boxes):
    api.editmap(land, corrections=corrections(study, *boxes), output=study.out / name)
    return study.out / name


def labelled_sample(study, land, label="crop", ending=".gpkg"):
    path = study.run("sample", INPUT=land, COUNT=150, OUTPUT=study.out / f"p{ending}")["OUTPUT"]
    with gdal.OpenEx(path, gdal.OF_UPDATE) as store:
        store.ExecuteSQL(f"UPDATE p SET label = '{label}'", dialect="SQLite")
    return path


def flags(land, points, field=""):
    log = Log(len, len)
    warn_of_late_corrections(open_class_map(as_raster(land), log), as_vector(points), field, log)
    return " ".join(log.warnings_so_far())


def west_of(points, column):
    return sum(row["geometry"].GetX() < 500_000 + 10 * column for row in read_rows(points))


@pytest.mark.parametrize("ending", [".gpkg", ".shp"])
def test_only_corrections_after_the_sample_are_flagged(study, land, ending):
    early, late = (0, 0, 60, 90, "crop"), (0, 0, 20, 90, "crop")  # the late one changes no class
    first = corrected(study, land, "first.tif", early)
    points = labelled_sample(study, first, ending=ending)
    assert flags(first, points) == ""
    assert flags(corrected(study, first, "twice.tif", early), points) == ""
    better = study.class_map(np.flip(STRIPES).astype(np.uint8), LEGEND)
    assert flags(corrected(study, better, "again.tif", early), points) == ""
    expected = f"after the sample was drawn cover {west_of(points, 20)} of"
    assert expected in flags(corrected(study, first, "second.tif", late), points)
    assert expected in flags(corrected(study, land, "both.img", early, late), points)


def test_the_flag_survives_recoding_smoothing_and_warping(study, land):
    points = labelled_sample(study, land)
    assert "corrected" not in read_rows(points)[0]  # as in the samples of earlier versions
    steps = [corrected(study, land, "0.tif", (0, 0, 30, 90, "water"))]
    steps += [study.out / f"{number}.tif" for number in (1, 2, 3)]
    api.editmap(steps[0], recode={"water": "lake"}, output=steps[1])
    api.majority(steps[1], min_area=500, output=steps[2])
    assert f"cover {west_of(points, 30)} of" in flags(steps[2], points)
    report = study.out / "accuracy.html"
    api.accuracy(steps[2], reference=points, report=report)
    assert f"in view cover {west_of(points, 30)} of its points" in report.read_text()
    gdal.Warp(str(steps[3]), str(steps[2]), dstSRS="EPSG:4326").Close()
    assert "after the sample" in flags(steps[3], points)


def test_points_without_a_label_are_not_flagged(study, land):
    late = corrected(study, land, "late.tif", (0, 0, 30, 90, "water"))
    assert flags(late, labelled_sample(study, land, "?")) == ""


def test_other_points_cannot_tell_the_order(study, land):
    late = corrected(study, land, "late.tif", (0, 0, 30, 90, "water"))
    points = study.vector([("POINT (500055 3999945)", "crop"), ("POINT (500955 3999945)", "crop")])
    assert "cover 1 of the reference points. If" in flags(late, points, "class")


def test_a_record_of_a_newer_version_is_not_misread(study, land):
    points = labelled_sample(study, land)
    with gdal.Open(str(land), gdal.GA_Update) as dataset:
        dataset.SetMetadataItem("SPECTRAVOX_CORRECTIONS", '{"version": 2}')
    assert "update Spectravox" in flags(land, points)
