"""Validation in `train` and `classify`, and `auditrois`."""

import json

import numpy as np
import pytest
from osgeo import gdal, ogr

from support.scenes import (
    BOXES,
    HEIGHT,
    WIDTH,
    box,
    box_labels,
    box_ring,
    box_rois,
    column,
    point,
    read_rows,
)

# Every ROI has its own value, and the classes alternate. So a held-out ROI is always mistaken for
# the class of its neighbours in value, and a held-out pixel never.
PATCHES = [(10 * n + 1, 10, 8, 60, "ab"[n % 2]) for n in range(8)]


def alternating(study):
    noise = np.random.default_rng(0).normal(0, 1, (2, HEIGHT, WIDTH))
    image = study.raster(np.arange(WIDTH) // 10 * 100 + noise)
    return {"INPUT": image, "METHOD": "knn", "FOLDS": 8}


def dissolved(boxes):
    return [
        (
            "MULTIPOLYGON ({})".format(
                ", ".join(f"({box_ring(*b[:4])})" for b in boxes if b[4] == name)
            ),
            name,
        )
        for name in "ab"
    ]


@pytest.mark.parametrize("form", ["polygons", "halved", "dissolved", "points", "raster"])
def test_whole_rois_are_held_out(study, form):
    labels = box_labels(PATCHES, "ab")
    given = {
        "polygons": lambda: {"TRAINING": study.vector(box_rois(PATCHES))},
        "halved": lambda: {
            "TRAINING": study.vector(
                box_rois([(x, y, 8, 30, c) for x, *_, c in PATCHES for y in (10, 40)])
            )
        },
        "dissolved": lambda: {"TRAINING": study.vector(dissolved(PATCHES))},
        "points": lambda: {
            "TRAINING": study.vector(
                [(point(x, y), int(labels[y, x])) for y, x in np.argwhere(labels)]
            )
        },
        "raster": lambda: {"TRAINING": None, "TRAINING_RASTER": study.raster(labels)},
    }[form]()
    results = study.run("train", **alternating(study), **given, MATRIX=study.out / "m.gpkg")
    assert results["CV_ACCURACY"] == 0
    assert column(results["MATRIX"], "count") == [0, 1920, 1920, 0]


def test_pixels_within_reach_of_held_out_rois_do_not_train(study):
    """Only two strips of b, a pixel apart, can teach each other that 400 is not a."""
    values = np.random.default_rng(0).normal(0, 1, (1, HEIGHT, WIDTH))
    values[0, :, 60:] += 1000
    values[0, :, 100:] = values[0, :, :20] + 400
    boxes = [(5, 5, 9, 9, "a"), (5, 50, 9, 9, "a"), (65, 5, 9, 9, "b"), (65, 50, 9, 9, "b")]
    boxes += [(105, 10, 2, 9, "b"), (108, 10, 2, 9, "b")]
    given = {"INPUT": study.raster(values), "TRAINING": study.vector(box_rois(boxes))}
    given |= {"METHOD": "knn", "STANDARDISE": "no", "NEIGHBOURS": 1, "FOLDS": 4}
    assert study.run("train", **given, WINDOW=3)["CV_ACCURACY"] == 1
    assert study.run("train", **given, WINDOW=7)["CV_ACCURACY"] == pytest.approx(324 / 360)
    assert "up to 3 px away, so it was trained on no pixel that near" in study.log.text


def test_classes_whose_rois_are_too_near_to_be_kept_apart_are_named(study):
    boxes = [(5, 5, 9, 9, "a"), (5, 50, 9, 9, "a"), (90, 10, 2, 9, "b"), (93, 10, 2, 9, "b")]
    rois, report = study.vector(box_rois(boxes)), study.out / "report.html"
    results = study.run("train", TRAINING=rois, WINDOW=7, REPORT=report)
    for text in (study.log.text, report.read_text(encoding="utf-8")):
        assert "that near to the tested ones: b." in text
    stored = json.loads(np.load(results["MODEL"])["header"].item())["validation"]
    assert (stored["tested_pixels"], stored["too_near_codes"]) == (198, [2])
    study.run("train", TRAINING=rois)
    assert "neighbours" not in study.log.text


def test_random_pixels_are_labelled_optimistic(study):
    rois = study.vector(box_rois(PATCHES))
    results = study.run("train", **alternating(study), TRAINING=rois, VALIDATION="pixels")
    assert results["CV_ACCURACY"] == 1
    assert "Optimistic: the model is right for 100% of 400 random pixels" in study.log.text


def test_a_whole_map_of_labels_is_held_out_by_blocks(study):
    labels = study.raster(
        np.repeat([[1, 2, 3]], 40, axis=1).repeat(HEIGHT, axis=0).astype(np.uint8)
    )
    results = study.run("train", TRAINING=None, TRAINING_RASTER=labels)
    assert "spatial blocks" in study.log.text
    assert 0.9 < results["CV_ACCURACY"] < 1


def test_a_class_with_one_roi_is_named_and_not_tested(study):
    results = study.run("train", TABLE=study.out / "classes.gpkg")
    assert "none: water." in study.log.text
    assert column(results["TABLE"], "n_reference") == [600, 600, 0]
    assert column(results["TABLE"], "producers")[2] is column(results["TABLE"], "f1")[2] is None
    stored = json.loads(np.load(results["MODEL"])["header"].item())["validation"]
    assert (stored["accuracy"], stored["untested_codes"]) == (results["CV_ACCURACY"], [3])
    assert study.run("train", TRAINING=study.vector(box_rois(BOXES[::2])))["CV_ACCURACY"] is None


def test_the_figure_does_not_depend_on_the_order_of_features(study):
    boxes = [(x, y, 5, 4, "ab"[x > 40]) for x in range(2, 75, 9) for y in (3, 30, 60)]
    found = [
        study.run("train", TRAINING=study.vector(box_rois(order)))["CV_ACCURACY"]
        for order in (boxes, boxes[::-1])
    ]
    assert found[0] == found[1]


def test_rois_from_a_selection_train_but_never_test(study):
    rois = study.vector(box_rois([*BOXES, (85, 70, 10, 10, "water")]))
    with gdal.OpenEx(str(rois), gdal.OF_VECTOR | gdal.OF_UPDATE) as store:
        store.GetLayer().CreateField(ogr.FieldDefn("sv_source"))
        store.ExecuteSQL("UPDATE rois SET sv_source = 'selection' WHERE fid = 6")
    results = study.run("classify", TRAINING=rois, TABLE=study.out / "classes.gpkg")
    assert column(results["TABLE"], "n_reference")[2] == 500
    table = study.run("accuracy", INPUT=results["OUTPUT"], REFERENCE=rois, FIELD="class")["TABLE"]
    assert column(table, "n_reference")[2] == 500


def test_classify_validates_only_when_asked(study):
    assert "CV_ACCURACY" not in study.run("classify")
    assert "cross-validation" not in study.log.text
    asked = study.run("classify", REPORT=study.out / "report.html")
    assert asked["CV_ACCURACY"] == study.run("train")["CV_ACCURACY"]


def test_the_band_that_separates_the_classes_is_the_important_one(study):
    values = np.random.default_rng(0).normal(0, 1, (3, HEIGHT, WIDTH))
    values[1] += np.arange(WIDTH) // 40 * 10
    results = study.run(
        "train",
        INPUT=study.raster(values),
        METHOD="forest",
        TREES=10,
        IMPORTANCE=study.out / "i.gpkg",
    )
    first, second, third = column(results["IMPORTANCE"], "importance")
    assert second > 0.2
    assert max(abs(first), abs(third)) < 0.02


def test_a_forest_on_carolina_reports_about_seventy_percent(study, data):
    inputs = {
        "INPUT": data / "carolina/image.tif",
        "TRAINING": data / "carolina/landsat96_polygons.shp",
    }
    accuracy = study.run("train", **inputs, FIELD="label", METHOD="forest")["CV_ACCURACY"]
    assert 0.66 < accuracy < 0.76


@pytest.mark.parametrize("seed", range(5))
def test_the_audit_finds_three_swapped_labels(study, data, seed):
    rng, rows = np.random.default_rng(seed), read_rows(data / "para_tm/rois.gpkg")
    true = [row["class"] for row in rows]
    labels, swapped = list(true), rng.choice(len(rows), 3, replace=False)
    for index in swapped:
        labels[index] = str(rng.choice(sorted(set(true) - {true[index]})))
    rois = study.vector([(r["geometry"].ExportToWkt(), c) for r, c in zip(rows, labels)], epsg=None)
    audit = study.run("auditrois", INPUT=data / "para_tm/image.tif", TRAINING=rois)["OUTPUT"]
    assert set(swapped) <= set(np.argsort(column(audit, "suspicion"))[-5:])
    assert [column(audit, "looks_like")[index] for index in swapped] == [true[i] for i in swapped]


def test_the_audit_keeps_every_feature_and_can_be_repeated(study):
    rois = [*box_rois(), (box(60, 20, 15, 15), "crop"), (box(500, 0, 5, 5), "crop"), (None, None)]
    first = study.run("auditrois", TRAINING=study.vector(rois), OUTPUT=study.folder / "first.gpkg")
    rows = read_rows(study.run("auditrois", TRAINING=first["OUTPUT"])["OUTPUT"])
    assert [row["pixels"] for row in rows] == [300, 300, 500, 100, 500, 225, 0, 0]
    assert [row["suspicion"] is None for row in rows] == [0, 0, 0, 0, 1, 0, 1, 1]
    assert (rows[5]["looks_like"], rows[5]["suspicion"] > 0.5) == ("forest", True)
    assert set(rows[0]) == {"class", "pixels", "suspicion", "looks_like", "geometry"}


def test_neither_a_copy_nor_dissolving_hides_a_wrong_roi(study):
    boxes = [(5, 5, 9, 9, "a"), (5, 50, 9, 9, "a"), (90, 5, 9, 9, "b"), (90, 50, 9, 9, "b")]
    boxes += [(20, 20, 9, 9, "a"), (105, 20, 9, 9, "b"), (90, 70, 9, 9, "a")]
    for rois, wrong in ((box_rois(boxes * 2), -1), (dissolved(boxes), 0)):
        row = read_rows(study.run("auditrois", TRAINING=study.vector(rois))["OUTPUT"])[wrong]
        assert (row["looks_like"], row["suspicion"] > 0.9) == ("b", True)
