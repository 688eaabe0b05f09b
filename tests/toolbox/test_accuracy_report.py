"""What the accuracy report and its log say first, and the points that have no class."""

import html
import re

import numpy as np
import pytest

from support.samples import EQUAL_AREA, NAMES, OLOFSSON, fill_labels, map_and_points, stripes
from support.scenes import column, point


def reported(study, algorithm="accuracy", **parameters):
    """The results, the report's text before its map, and its text after that."""
    results = study.run(algorithm, **parameters, REPORT=study.out / "report.html")
    page = (study.out / "report.html").read_text(encoding="utf-8").partition("<body>")[2]
    parts = page.split("<h2>Map</h2>")
    return results, *(" ".join(html.unescape(re.sub("<[^>]*>", " ", p)).split()) for p in parts)


def test_the_opening_lines_give_the_worst_news(study):
    """Class 1 has 80% of the map and is right at 17 of 20 points. Class 2 never is."""
    inputs = map_and_points(study, [[17, 2, 1], [10, 0, 0], [7, 0, 3]], [8, 1, 1], 20)
    codes = np.repeat([1, 2, 3, 0], [8 * 20, 20, 20, 200]).reshape(20, 20).astype(np.uint8)
    inputs["INPUT"] = study.raster(codes, nodata=0, **EQUAL_AREA)
    results, opening, _ = reported(study, **inputs, DESIGN="stratified")
    low = int(100 * results["ADJUSTED_LOW"])
    for text in (opening, study.log.text):
        assert f"accuracy is 71%, and may be as low as {low}%" in text  # 0.8 * 0.85 + 0.1 * 0.3
        assert "no better than guessing the commonest class, 1, everywhere" in text
        assert "scores 85%" in text  # 0.8 * 0.85 + 0.1 + 0.1 * 0.7
        assert "The weakest class is 2: 0%" in text
        assert "18.0 ha, or 50.0% of the whole area, is masked" in text


def test_only_the_details_have_the_standard_interval(study):
    inputs = map_and_points(study, OLOFSSON, [100, 75, 1600, 3225], 400)
    _, opening, rest = reported(study, **inputs, DESIGN="stratified")
    published, details = rest.split(" Details ")
    assert "±" not in opening + published
    assert "94.7% ± 1.8%" in details
    assert "640 points" in published
    assert "stratified by its 4 classes" in published


def test_cannot_tell_and_empty_labels_are_counted_and_are_no_class(study):
    land = study.class_map(stripes(), NAMES, **EQUAL_AREA)
    points = study.run("sample", INPUT=land, COUNT=120, MIN_PER_CLASS=40)["OUTPUT"]
    gaps = {1: iter(["?"] * 7 + [" ? "]), 2: iter([""] * 4), 3: iter([])}
    fill_labels(
        points,
        lambda y, x: next(gaps[stripes()[y, x]], NAMES[stripes()[y, x]]),
        EQUAL_AREA["transform"],
    )
    results, opening, rest = reported(
        study, INPUT=land, REFERENCE=points, STRATA=study.out / "s.gpkg"
    )
    assert column(results["TABLE"], "name") == list(NAMES.values())
    assert column(results["STRATA"], "unlabelled") == [8, 4, 0]
    assert results["ADJUSTED_ACCURACY"] == 1
    for text in (opening, study.log.text):
        assert "12 of 120 (“cannot tell”: 8; not reached or removed: 4)" in text
        assert "would be 86%, and if right at all, 100%" in text  # 1 - (60 * 8 + 50 * 4) / 4800
        assert "By stratum: crop 8; forest 4." in text
    assert "crop 486 32 8 0 forest 405 36 0 4" in rest


@pytest.mark.parametrize("design", ["none", "random"])
def test_other_points_without_a_class_are_counted_too(study, design):
    labels = ["crop"] * 5 + ["forest", "?", "?", "?", None]
    points = study.vector([(point(x, 3), label) for x, label in enumerate(labels)])
    land = study.class_map(np.ones((9, 20), np.uint8), NAMES)
    study.run("accuracy", INPUT=land, REFERENCE=points, FIELD="class", DESIGN=design)
    assert "4 of 10 (“cannot tell”: 3; not reached or removed: 1)" in study.log.text
    assert "would be 50%, and if right at all, 90%" in study.log.text


def test_of_two_copies_of_a_point_the_one_with_a_class_counts(study):
    labels = [(0, "?"), (0, "crop"), (1, None), (1, "?"), (2, "crop")]
    points = study.vector([(point(x, 3), label) for x, label in labels])
    land = study.class_map(np.ones((9, 20), np.uint8), NAMES)
    study.run("accuracy", INPUT=land, REFERENCE=points, FIELD="class", DESIGN="random")
    assert "1 of 3 (“cannot tell”: 1; not reached or removed: 0)" in study.log.text


def test_a_stratum_with_no_labelled_point_gives_bounds_and_no_estimate(study):
    inputs = map_and_points(study, [[18, 2], [1, 3], [0, 0]], [6, 3, 1], 20)
    _, opening, rest = reported(study, **inputs, DESIGN="stratified")
    assert "cannot be estimated from these 24 points" in opening
    assert not re.search(r"\bnan\b", opening + rest)


def test_a_validation_says_that_it_is_not_the_accuracy_of_the_map(study):
    _, opening, rest = reported(study, "classify")
    for text in (opening, study.log.text):
        assert "This is not the map's accuracy" in text
        assert "the commonest class" in text
    assert "(Maximum likelihood)" in rest
