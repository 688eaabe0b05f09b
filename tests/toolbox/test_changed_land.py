"""`change` with CHANGED, and grouped by what the land became."""

import numpy as np
import pytest

from support.scenes import TRANSFORM, class_names, read_raster, read_rows

NAMES = {1: "crop", 2: "forest"}
FOUND = {1: "Unchanged", 2: "Changed"}
BEFORE = np.array([[2, 2, 2, 2, 1, 1]] * 2, np.uint8)
AFTER = np.array([[1, 1, 1, 2, 2, 2]] * 2, np.uint8)
CHANGED = np.array([[2, 1, 0, 2, 2, 1]] * 2, np.uint8)


def dates(study):
    return {"BEFORE": study.class_map(BEFORE, NAMES), "AFTER": study.class_map(AFTER, NAMES)}


@pytest.mark.parametrize("form", ["named", "bare codes", "finer"])
def test_only_changed_pixels_get_a_transition(study, form):
    scale = 2 if form == "finer" else 1
    grid = tuple(np.divide(TRANSFORM, [1, scale, 1, 1, 1, scale]))
    codes = CHANGED.repeat(scale, axis=0).repeat(scale, axis=1)
    changed = study.class_map(
        codes, FOUND if form != "bare codes" else None, nodata=0, transform=grid
    )
    files = {"BALANCE": study.out / "balance.gpkg", "REPORT": study.out / "report.html"}
    files = files if form == "named" else {"BALANCE": files["BALANCE"]}
    results = study.run("change", **dates(study), CHANGED=changed, **files)
    assert read_raster(results["OUTPUT"]).values[0].tolist() == [21, 22, 0, 22, 12, 11]
    losses = [row["loss_ha"] for row in read_rows(files["BALANCE"])]
    assert losses == pytest.approx([0.02, 0.02], 0.01)
    assert results["UNMAPPED_HA"] == pytest.approx(0.02, 0.01)
    assert "keeps its earlier class" in (
        files["REPORT"].read_text() if "REPORT" in files else study.log.text
    )


@pytest.mark.parametrize(
    ("grouping", "expected"),
    [
        ({"GROUP_BY": "after"}, "became crop,stable,,stable,became forest,stable"),
        ({"FOCUS": "forest"}, "forest loss,stable forest,,stable forest,forest gain,never forest"),
    ],
)
def test_unchanged_land_is_stable_in_groups(study, grouping, expected):
    changed = study.class_map(CHANGED, FOUND, nodata=0)
    found = read_raster(study.run("change", **dates(study), CHANGED=changed, **grouping)["OUTPUT"])
    assert ",".join(class_names(found).get(code, "") for code in found.values[0]) == expected


def test_another_raster_is_refused(study):
    for wrong in (
        study.class_map(AFTER, NAMES),
        study.raster(AFTER - 1),
        study.raster(AFTER / 7),
        study.image,
    ):
        assert "no map of changed land" in study.refusal("change", **dates(study), CHANGED=wrong)
    assert "set it to pair" in study.refusal(
        "change", **dates(study), GROUP_BY="after", FOCUS="crop"
    )
