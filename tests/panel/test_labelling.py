"""Labelling a reference sample, with no window."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtTest import QTest

from spectravox.algorithms.bridge.vector_styles import label_choices
from spectravox.plugin.labelling.saving import commit_edits, move_to_file
from spectravox.plugin.labelling.state import LabellingState
from support.labelling import draw_sample, labels_on_disk
from support.panel import InProject, wait_until
from support.scenes import NAMES, STRIPES, box

RELEASED = Path(__file__).parents[1] / "released/6e40679"
LABEL_AND_DIE = """
import os, pathlib, signal, sys
from qgis.core import QgsProject, QgsVectorLayer
from spectravox.plugin.labelling.state import LabellingState
from spectravox.tools.host import start_qgis
start_qgis(pathlib.Path(sys.argv[1]))
state = LabellingState(QgsProject.instance(), print)
state.active.set(True)
for path in sys.argv[2:]:
    state.choose_sample(state.project.addMapLayer(QgsVectorLayer(path)).id())
    for name in ("water", "?", "forêt → crop"):
        state.label(name)
os.kill(os.getpid(), signal.SIGKILL)
"""
LOCK = """
import sqlite3, sys
file = sqlite3.connect(sys.argv[1])
file.execute("BEGIN IMMEDIATE")
print(flush=True)
sys.stdin.read()
"""


class Session(InProject):
    def __init__(self, study):
        super().__init__(study)
        self.reports = []
        self.state = LabellingState(self.project, self.reports.append)

    def open(self, *paths):
        layers = [self.add(path) for path in paths]
        self.state.active.set(True)
        QTest.qWait(1)
        return layers

    @property
    def number(self):
        return self.state.sample.value.getFeature(self.state.point.key)["point"]

    @property
    def remedy(self):
        QTest.qWait(1)
        return self.state.obstacle.value and self.state.obstacle.value.remedy


@pytest.fixture
def session(study, monkeypatch):
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: errors.append(error))
    session = Session(study)
    yield session
    session.state.close()
    assert not errors


def in_sight(project):
    return {layer.name() for layer in project.layerTreeRoot().checkedLayers()}


@pytest.mark.linux
def test_labels_outlive_a_killed_qgis_and_it_resumes_after_them(session, study):
    files = [draw_sample(study, ending=ending)[1] for ending in (".gpkg", ".shp")]
    command = [sys.executable, "-c", LABEL_AND_DIE, study.folder / "home", *files]
    assert subprocess.run(command, check=False).returncode == -signal.SIGKILL
    for path in files:
        assert labels_on_disk(path) == {1: "water", 2: "?", 3: "forêt → crop"}
        session.state.choose_sample(session.open(path)[0].id())
        assert session.number == 4
        assert list(session.state.classes.value) == [*NAMES, "another class", "forêt → crop"]


def test_going_back_shows_the_label_and_a_skipped_point_comes_round_again(session, study):
    session.open(*draw_sample(study, count=6))
    state = session.state
    state.label("crop")
    state.forward()
    state.label("water")
    state.back()
    assert (session.number, state.given) == (3, "water")
    for _ in range(4):
        state.label("forest")
    assert (session.number, state.given, state.course.value.left) == (2, "", 1)
    state.label("?")
    state.label("a stray key")
    assert state.point is None
    assert [each.label for each in state.course.value.points] == ["crop", "?", *["forest"] * 4]
    state.back()
    assert (session.number, state.given) == (2, "?")


def test_a_merged_temporary_sample_is_saved_first_and_goes_by_number(session, study):
    (first, second), path = (draw_sample(study, count=6)[1] for _ in range(2)), study.rois
    merged = QgsVectorLayer(str(first)).materialize(QgsFeatureRequest())
    by_class = QgsFeatureRequest().addOrderBy("stratum")
    merged.dataProvider().addFeatures(list(QgsVectorLayer(str(second)).getFeatures(by_class)))
    session.project.addMapLayer(merged)
    session.open()
    session.state.label("crop")
    assert session.remedy == "save_as"
    session.state.mend(lambda layer: move_to_file(layer, str(path)))
    numbers = []
    while session.state.point:
        numbers.append(session.number)
        session.state.label("water")
    assert numbers == sorted([1, 2, 3, 4, 5, 6] * 2)
    assert QgsVectorLayer(merged.source()).uniqueValues(merged.fields().indexOf("label")) == {
        "water"
    }
    assert QgsVectorLayer(f"{path}|layerid=0").featureCount() == 5, "the file's ROIs stay"


def test_edits_a_filter_and_a_read_only_layer_stop_it_until_they_are_dealt_with(session, study):
    path = draw_sample(study)[1]
    (layer,) = session.open(path)
    layer.startEditing()
    layer.changeAttributeValue(5, layer.fields().lookupField("label"), "2")
    session.state.label("crop")
    assert session.remedy == "commit"
    session.state.mend(commit_edits)
    layer.setSubsetString("stratum = 1")
    assert session.remedy == "unfilter"
    layer.setSubsetString("")
    layer.setReadOnly(True)
    assert session.remedy == "save_as"
    layer.setReadOnly(False)
    assert (session.remedy, session.number) == (None, 1)
    assert labels_on_disk(path) == {5: "2"}
    for _ in range(4):
        session.state.forward()
    assert session.state.given == "forest"


def test_it_stays_at_the_point_while_another_program_locks_the_file(session, study):
    path = draw_sample(study)[1]
    session.open(path)
    session.state.label("crop")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", LOCK, path], **pipes) as other:
        other.stdout.readline()
        session.state.label("water")
        assert session.remedy == "retry"
        assert "locked" in session.state.obstacle.value.message
    session.state.mend(QgsVectorLayer.reload)
    assert (session.number, session.state.given) == (2, "")
    session.state.label("forest")
    assert labels_on_disk(path) == {1: "crop", 2: "forest"}


def test_a_sample_that_is_drawn_again_over_its_file_starts_afresh(session, study):
    land, path = draw_sample(study)
    session.open(path)
    session.state.label("crop")
    study.run("sample", INPUT=land, COUNT=9, SEED=1, OUTPUT=path)
    wait_until(lambda: len(session.state.course.value.points) == 9, 2)
    session.state.label("water")
    assert labels_on_disk(path) == {1: "water"}


def test_a_label_that_a_shapefile_would_cut_short_is_refused(session, study):
    path = draw_sample(study, ending=".shp")[1]
    session.open(path)
    session.state.label("x" * 300)
    assert session.remedy == "retry"
    assert labels_on_disk(path) == {}


def test_only_imagery_stays_in_sight_but_a_saved_project_has_everything(session, study):
    land, points = draw_sample(study)
    unticked = session.add(study.class_map(STRIPES))
    session.project.layerTreeRoot().findLayer(unticked).setItemVisibilityChecked(False)
    session.open(study.image, study.rois, land, points)
    results = study.run("classify", PROBABILITIES=study.out / "shares.tif")
    session.open(Path(results["PROBABILITIES"]), study.raster(study.values))
    assert in_sight(session.project) == {"image", "raster3"}
    session.state.hidden.next_image()
    assert len(in_sight(session.project)) == 1

    everything = {"image", "raster3", "rois", "shares", land.stem, points.stem}
    session.project.write(str(study.folder / "saved.qgs"))
    saved = QgsProject()
    saved.read(str(study.folder / "saved.qgs"))
    assert in_sight(saved) == everything
    assert len(in_sight(session.project)) == 1
    session.project.removeMapLayer(session.layer(points.stem))
    session.state.label("crop")
    assert session.remedy == ""
    assert in_sight(session.project) == everything - {points.stem}


def test_the_sampled_map_is_told_from_others_unless_they_are_alike(session, study):
    land, points = draw_sample(study)
    session.open(study.class_map(np.roll(STRIPES, 20)), land, points)
    assert session.state.land.value.name == land.stem
    (twin,) = session.open(study.class_map(STRIPES))
    assert session.state.land.value is None
    session.state.choose_map(twin.id())
    assert session.state.land.value.name == twin.name()


def test_the_corrected_map_is_told_from_its_original_though_no_point_differs(session, study):
    land, fix = study.class_map(STRIPES), study.vector([(box(0, 0, 1, 1), "3")])
    edited = Path(study.run("editmap", INPUT=land, CORRECTIONS=fix)["OUTPUT"])
    for layer in session.open(land, edited):
        path = study.out / f"of_{layer.name()}.gpkg"
        study.run("sample", INPUT=layer.source(), COUNT=9, OUTPUT=path)
        (sample,) = session.open(path)
        session.state.choose_sample(sample.id())
        assert [each.has_strata for each in session.state.maps.value] == [True, True]
        assert session.state.land.value.layer_id == layer.id()


def test_the_outline_is_the_pixel_of_a_rotated_map_in_another_crs(session, study):
    rotated = (500000.0, 8.0, 6.0, 4000000.0, 6.0, -8.0)
    land, points = draw_sample(study, transform=rotated)
    moved, degrees = study.folder / "degrees.gpkg", QgsCoordinateReferenceSystem("EPSG:4326")
    subprocess.run(["ogr2ogr", "-t_srs", degrees.authid(), moved, points], check=True)
    place = QgsVectorLayer(str(points)).getFeature(1).geometry().asPoint()
    column, row = np.linalg.solve([[8, 6], [6, -8]], [place.x() - 500000, place.y() - 4000000])
    expected = QgsGeometry.fromWkt(box(int(column), int(row), 1, 1, transform=rotated))
    session.open(moved)
    without_map = session.state.pixel_outline(session.state.point)
    session.open(land)
    outline = session.state.pixel_outline(session.state.point)
    for each in (outline, without_map):
        each.transform(session.state.land.value.from_sample)
    assert outline.hausdorffDistance(expected) < 0.001
    assert without_map.area() == pytest.approx(100, rel=0.01)


def test_a_released_sample_gains_new_labels_and_is_assessed(session, study):
    for name in ("sample.gpkg", "sample.qml", "map.tif", "map.tif.aux.xml"):
        shutil.copyfile(RELEASED / name, study.folder / name)
    _, layer = session.open(study.folder / "map.tif", study.folder / "sample.gpkg")
    state = session.state
    state.back()
    state.add_class(" Forest")
    state.add_class("bare <soil>")
    state.label("?")
    assert list(label_choices(layer)) == [*NAMES, "another class", "bare <soil>", "?"]
    state.back()
    state.label("bare <soil>")
    state.assess()
    wait_until(lambda: not state.assessment.busy.value)
    assert "bare &lt;soil&gt;" in Path(*session.reports).read_text()


def test_a_refusal_of_accuracy_is_shown_and_closing_waits_for_the_task(session, study):
    session.open(*draw_sample(study))
    session.state.label("nothing like it")
    session.state.assess()
    wait_until(lambda: not session.state.assessment.busy.value)
    assert "None match" in session.state.assessment.failure.value
    session.state.assess()
    session.state.close()
    assert not session.state.assessment.busy.value
