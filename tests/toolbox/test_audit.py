"""`auditrois` with many ROIs."""

import sqlite3
import time
from contextlib import closing

import numpy as np
import pytest
from osgeo import gdal, ogr

from spectravox import api
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.workflows.parts.request import Request
from spectravox.benchmarks.audit import Kind, audited, generated, laid_out
from support.runs import Log, workers_end
from support.scenes import box, column


@pytest.mark.parametrize(
    "kind",
    [Kind(side=3, apart=3), Kind(shares=(90, 9, 1), side=3, apart=4)],
    ids=["overlapping", "unbalanced"],
)
def test_the_share_of_right_rois_that_is_flagged_does_not_grow_with_their_count(tmp_path, kind):
    found = []
    for count in (900, 12_000):
        patches, classes = generated(kind, count)
        found.append(audited(*laid_out(patches, tmp_path / f"{count}.tif"), kind.side, classes))
    (few, _, _), (many, caught, _) = found
    assert many < few + 0.01
    assert caught > 0.95


def test_a_small_class_among_thousands_of_points_keeps_its_voters(tmp_path):
    patches, classes = generated(Kind(shares=(1500, 1500, 1), side=1, apart=14), 30_000)
    flagged, _, _ = audited(*laid_out(patches, tmp_path / "a.tif"), 1, classes, wrong=1e-9)
    assert flagged * len(classes) < np.sum(classes == 2) / 2


def test_rois_that_overlap_in_a_chain_still_vote_for_each_other(study):
    rois = [(box(x, y, 6, 6), name) for x, name in ((5, "a"), (90, "b")) for y in range(0, 80, 3)]
    assert study.run("auditrois", TRAINING=study.vector(rois))["SUSPECT_COUNT"] == 0


def scattered(count):
    """Squares that may overlap, with their stripe's class."""
    places = np.random.default_rng(0).integers(0, [3, 36, 86], (count, 3)).tolist()
    return [(box(40 * stripe + x, y, 4, 4), stripe) for stripe, x, y in places]


def test_neither_the_order_of_features_nor_blocks_matter(study, monkeypatch):
    rois = scattered(600)
    results = study.run("auditrois", TRAINING=study.vector(rois))
    expected = column(results["OUTPUT"], "suspicion")
    assert set(column(results["OUTPUT"], "pixels")) == {16}
    monkeypatch.setattr(Request, "engine", Engine(3, (17, 23)))
    found = column(study.run("auditrois", TRAINING=study.vector(rois[::-1]))["OUTPUT"], "suspicion")
    assert found[::-1] == pytest.approx(expected, abs=1e-9)


def test_cancelling_during_the_vote_answers_at_once(study):
    log, times = Log(), []

    def cancel(percent):
        if percent > 50 and not times:
            times.append(time.perf_counter())
            log.cancel()

    log.progressChanged.connect(cancel)
    assert "Cancelled" in study.refusal(
        "auditrois", TRAINING=study.vector(scattered(2000)), log=log
    )
    assert time.perf_counter() - times[0] < 1
    assert workers_end()


@pytest.mark.parametrize("through", ["Processing", "Python"])
def test_the_copy_keeps_fields_of_every_type(study, through):
    added = {"BOOLEAN": "1", "DATE": "'2020-02-03'", "BLOB": "x'00ff'", "REAL": "0.5"}
    added |= {"MEDIUMINT": "7", "TEXT(30)": "'a'", "DATETIME": "'2020-02-03T10:11:12.345Z'"}
    with gdal.OpenEx(str(study.rois), gdal.OF_UPDATE) as store:
        for kind, value in added.items():
            store.ExecuteSQL(
                f"ALTER TABLE rois ADD COLUMN a_{kind[:5].strip('(')} {kind} DEFAULT {value}"
            )
        layer, field = store.GetLayer(), ogr.FieldDefn("a_JSON")
        field.SetSubType(ogr.OFSTJSON)
        layer.CreateField(field)
        store.ExecuteSQL("""UPDATE rois SET a_JSON = '{"a":[1,2]}'""")
    output = study.out / "audit.gpkg"
    if through == "Python":
        api.auditrois(study.image, training=study.rois, field="class", output=output)
    else:
        study.run("auditrois", OUTPUT=output)

    def stored(path, table):
        with closing(sqlite3.connect(path)) as file:
            kinds = {row[1]: row[2] for row in file.execute(f"PRAGMA table_info({table})")}
            names = ["fid", *(name for name in kinds if name.startswith("a_"))]
            rows = file.execute(f"SELECT {', '.join(names)} FROM {table}").fetchall()
        return [kinds[name] for name in ("geom", *names)], rows

    assert stored(output, "audit") == stored(study.rois, "rois")
    assert len(stored(output, "audit")[0]) == len(added) + 3
