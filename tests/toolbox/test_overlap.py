"""The `overlap` algorithm, and the feature-space report."""

import base64
import csv
import re
import zipfile

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayer,
)
from scipy import stats

from support.runs import Log
from support.scenes import BOXES, box_labels, box_rois, class_names, read_raster

LABELS = box_labels()


def rows_of(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_table_has_every_pair_with_the_worst_first(study):
    rows = rows_of(study.run("overlap")["TABLE"])
    assert list(rows[0]) == [
        "class_a",
        "class_b",
        "overlap",
        "jm",
        "td",
        "cause",
        "advice",
        "priority",
    ]
    assert [(row["class_a"], row["class_b"]) for row in rows[:1]] == [("crop", "forest")]
    assert [float(row["overlap"]) for row in rows[1:]] == [0, 0]
    crop, forest = (study.values[:, code == LABELS].astype(float) for code in (1, 2))
    gap, shared = crop.mean(axis=1) - forest.mean(axis=1), (np.cov(crop) + np.cov(forest)) / 2
    own = np.sqrt(np.linalg.det(np.cov(crop)) * np.linalg.det(np.cov(forest)))
    bhattacharyya = gap @ np.linalg.solve(shared, gap) / 8 + np.log(np.linalg.det(shared) / own) / 2
    assert float(rows[0]["jm"]) == pytest.approx(2 * (1 - np.exp(-bhattacharyya)))


@pytest.mark.parametrize("whole_scene", [False, True])
def test_the_raster_holds_the_pixels_inside_both_classes(study, whole_scene):
    output = study.out / "pixels.tif"
    study.run("overlap", AXIS_BANDS="1,2,4", OUTPUT=output, WHOLE_SCENE=whole_scene)
    result, values = read_raster(output), study.values[[0, 1, 3]].transpose(1, 2, 0)
    assert class_names(result) == {
        1: "crop",
        2: "forest",
        **({3: "Other pixels"} if whole_scene else {}),
    }
    found = result.values != result.nodata
    assert np.array_equal(result.values[found], np.where(LABELS, LABELS, 3)[found])
    depth = 0  # the larger Mahalanobis distance², against 6.25 for the ellipsoids of 90%
    for code in (1, 2):
        taught = values[code == LABELS]
        offsets = values - taught.mean(axis=0)
        depth = np.maximum(
            depth, np.einsum("yxa,ab,yxb->yx", offsets, np.linalg.inv(np.cov(taught.T)), offsets)
        )
    eligible = whole_scene | (LABELS > 0)
    assert found[eligible & (depth < 4)].mean() > 0.9
    assert np.mean(depth[found] < stats.chi2.ppf(0.999, 3)) > 0.98  # voxels are not points
    assert not found[~eligible | (depth > 25)].any()


@pytest.mark.parametrize(
    ("named", "expected"),
    [
        ({"CLASS_A": " WATER", "CLASS_B": "2"}, ["forest", "water"]),
        ({"CLASS_B": "forest"}, ["crop", "forest"]),
    ],
)
def test_a_pair_can_be_named(study, named, expected):
    study.run("overlap", OUTPUT=study.out / "pixels.tif", **named)
    assert list(class_names(read_raster(study.out / "pixels.tif")).values()) == expected


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        (lambda s: {"CLASS_A": "snow"}, "choose from crop, forest, water"),
        (lambda s: {"CLASS_A": "crop", "CLASS_B": "1"}, "two different"),
        (lambda s: {"TRAINING": s.vector(box_rois(BOXES[:2]))}, "at least two classes"),
        (lambda s: {"AXIS_BANDS": "1,2,9"}, "out of 1, 2, 3, 4"),
        (lambda s: {"TABLE": s.rois}, "one of the inputs"),
        (lambda s: {"TABLE": s.out / "pairs.doc"}, "use .csv"),
    ],
)
def test_a_refusal_keeps_the_older_table(study, parameters, expected):
    study.run("overlap")
    assert expected in study.refusal("overlap", **parameters(study))


def test_a_temporary_table_and_a_file_are_both_loaded(study):
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("spectravox:overlap")
    for destination in ("TEMPORARY_OUTPUT", str(study.out / "pairs.gpkg")):
        context = QgsProcessingContext()
        table = QgsProcessingOutputLayerDefinition(destination, QgsProject.instance())
        inputs = {"INPUT": str(study.image), "TRAINING": str(study.rois), "FIELD": "class"}
        written = algorithm.run({**inputs, "TABLE": table}, context, Log())[0]["TABLE"]
        assert context.willLoadLayerOnCompletion(written)
        assert (context.getMapLayer(written) or QgsVectorLayer(written)).featureCount() == 3


def test_a_table_can_join_an_existing_geopackage(study):
    store = study.vector(box_rois())
    study.run("overlap", TABLE=f"ogr:dbname='{store}' table=\"pairs\"")
    with gdal.OpenEx(str(store)) as dataset:
        assert [dataset.GetLayer(name).GetFeatureCount() for name in ("rois", "pairs")] == [5, 3]


def test_class_names_stay_text(study):
    odd = {"crop": "<script>$x^$&", "forest": "=1+1", "water": "a'b\"c"}
    rois = study.vector([(wkt, odd[name]) for wkt, name in box_rois()])
    results = study.run("overlap", TRAINING=rois, REPORT=study.out / "report.html")
    assert {row[key] for row in rows_of(results["TABLE"]) for key in ("class_a", "class_b")} == set(
        odd.values()
    )
    page = (study.out / "report.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;$x^$&amp;" in page
    with zipfile.ZipFile(
        study.run("overlap", TRAINING=rois, TABLE=study.out / "a.xlsx")["TABLE"]
    ) as book:
        assert b"=1+1" in book.read("xl/sharedStrings.xml")
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize(
    ("algorithm", "parameters", "pictures"),
    [("overlap", {}, 4), ("voxelize", {"TRAINING": None}, 3)],
)
def test_the_report_is_one_file_with_its_pictures_and_settings(
    study, algorithm, parameters, pictures
):
    study.run(algorithm, REPORT=study.out / "report.html", BINS=40, **parameters)
    page = (study.out / "report.html").read_text(encoding="utf-8")
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert [base64.b64decode(source.partition("base64,")[2])[1:4] for source in sources] == [
        b"PNG"
    ] * pictures
    assert "10,800 valid pixels in 4 bands" in page
    assert "<td>BINS</td><td>40</td>" in page
    assert str(study.folder) not in page
