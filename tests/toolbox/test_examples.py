"""The example models, through `qgis_process`, on the sample scene."""

import subprocess

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import (
    QgsApplication,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
)

from spectravox.algorithms.raster.sample_scene import write_sample
from spectravox.algorithms.toolbox.examples import example_models
from spectravox.tools.launch import headless, make_profile, process_command
from spectravox.tools.reference import MODELS
from support.scenes import class_names, column, read_raster, read_rows

CLASSES = ["cropland", "forest", "grassland", "road", "urban", "water"]


@pytest.fixture
def sample(study):
    study.image, study.rois = study.folder / "scene.tif", study.folder / "sample.gpkg"
    write_sample(study.image, study.rois)
    return {"INPUT": study.image, "TRAINING": study.rois, "FIELD": "class"}


def run(study, name, parameters, from_file=False):
    command = process_command(name, parameters)
    if from_file:
        command[2] = str(MODELS / f"{name}.model3")
    environment = headless(make_profile(study.folder))
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


def test_the_files_are_fresh(qgis):
    def outline(model):
        kind = QgsProcessing.PythonOutputType.PythonQgsProcessingAlgorithmSubclass
        return sorted(model.asPythonCode(kind, 4)), model.helpContent()

    assert len(list(MODELS.iterdir())) == len(example_models()) == 5
    for model in example_models():
        saved = QgsProcessingModelAlgorithm()
        assert saved.fromFile(str(MODELS / f"{model.name()}.model3"))
        assert saved.validate() == (True, [])
        assert outline(saved) == outline(model.editable_copy()), "run make docs"


@pytest.mark.parametrize("from_file", [False, True])
def test_classify_smooth_and_assess(study, sample, from_file):
    halves = [study.folder / f"half{n}.gpkg" for n in range(2)]
    for number, path in enumerate(halves):
        gdal.VectorTranslate(str(path), str(study.rois), where=f"fid % 2 = {number}").Close()
    labels = {"TRAINING": halves[0], "REFERENCE": halves[1], "REFERENCE_FIELD": "class"}
    outputs = {"class_map": study.out / "a.tif", "accuracy": study.out / "a.gpkg"}
    run(
        study,
        "example_assess",
        sample | labels | outputs | {"report": study.out / "a.html"},
        from_file,
    )
    rough = study.run("classify", TRAINING=halves[0], METHOD="auto")["OUTPUT"]
    smooth = study.run("majority", INPUT=rough, OUTPUT=study.out / "b.tif")["OUTPUT"]
    assert np.array_equal(read_raster(outputs["class_map"]).values, read_raster(smooth).values)
    assert column(outputs["accuracy"], "name") == CLASSES
    assert min(column(outputs["accuracy"], "producers")) > 0.7
    assert "grassland" in (study.out / "a.html").read_text()


def test_compress_cluster_and_label(study, sample):
    run(study, "example_cluster", sample | {"class_map": study.out / "a.tif"})
    found, supervised = read_raster(study.out / "a.tif"), study.classify()
    names = [np.vectorize(class_names(each).get)(each.values) for each in (found, supervised)]
    assert np.mean(names[0] == names[1]) > 0.8


def test_classify_and_extract_roads(study, sample):
    outputs = {"class_map": study.out / "a.tif", "roads": study.out / "a.gpkg"}
    run(study, "example_roads", sample | outputs | {"VALUES": "road"})
    # Two gently winding roads cross the scene, which is 2 km wide.
    length = sum(row["geometry"].Length() for row in read_rows(outputs["roads"]))
    assert length == pytest.approx(4100, rel=0.05)


@pytest.mark.parametrize("name", ["example_roads", "example_buildings"])
def test_a_class_that_the_rois_lack_is_refused_before_the_work(study, sample, name):
    model = QgsApplication.processingRegistry().createAlgorithmById(f"spectravox:{name}")
    given = {key: str(value) for key, value in sample.items()}
    given |= {
        output.name(): "TEMPORARY_OUTPUT" for output in model.destinationParameterDefinitions()
    }

    def check(values):
        return model.checkParameterValues(given | {"VALUES": values}, QgsProcessingContext())

    assert all(check(values)[0] for values in ("Road", "road, urban", "4", "4-9"))
    for values in ("street", "road, street", "7"):
        is_valid, message = check(values)
        assert not is_valid
        assert f"choose from {', '.join(CLASSES)}" in message


def test_two_dates_to_a_change_map_and_its_sample(study, sample):
    later = study.folder / "later.tif"
    with gdal.Translate(str(later), str(study.image)) as scene:
        lake = scene.ReadAsArray(105, 295, 20, 20)
        scene.WriteArray(lake, 20, 20)  # a pond in the forest
    dates = {"BEFORE": study.image, "AFTER": later}
    for date in ("BEFORE", "AFTER"):
        dates |= {f"TRAINING_{date}": study.rois, f"FIELD_{date}": "class"}
    outputs = {
        "change_map": study.out / "a.tif",
        "transitions": study.out / "a.gpkg",
        "reference_sample": study.out / "b.gpkg",
    }
    run(study, "example_change", dates | outputs)
    changed = [row for row in read_rows(outputs["transitions"]) if row["before"] != row["after"]]
    assert sum(row["pixels"] for row in changed if row["after"] == "water") == pytest.approx(
        400, rel=0.05
    )
    assert sum(row["pixels"] for row in changed) <= 21 * 21
    strata = column(outputs["reference_sample"], "stratum")
    assert len(strata) == 400
    assert 2 <= len(set(strata)) <= len(CLASSES) + 1


def test_classify_and_extract_buildings(study):
    colours = np.full((3, 120, 160), 90.0)
    colours[1] = 130
    # Two houses share a wall, which only the image shows.
    for left, roof in ((20, (200, 70, 60)), (44, (170, 170, 190)), (110, (200, 70, 60))):
        colours[:, 40:60, left : left + 24] = np.reshape(roof, (3, 1, 1))
    colours += np.random.default_rng(0).normal(0, 4, colours.shape)
    image = study.raster(colours.astype(np.uint8), transform=(500000, 0.5, 0, 6650000, 0, -0.5))
    places = {"roof": [(16, 25), (28, 25), (61, 25)], "lawn": [(10, 8), (45, 25), (60, 50)]}
    rois = study.vector(
        [
            (
                ogr.CreateGeometryFromWkt(f"POINT ({500000 + x} {6650000 - y})")
                .Buffer(3)
                .ExportToWkt(),
                name,
            )
            for name, points in places.items()
            for x, y in points
        ]
    )
    outputs = {"class_map": study.out / "a.tif", "buildings": study.out / "a.gpkg"}
    inputs = {"INPUT": image, "TRAINING": rois, "FIELD": "class", "VALUES": "roof"}
    run(study, "example_buildings", inputs | outputs)
    assert column(outputs["buildings"], "area") == pytest.approx([120] * 3, rel=0.08)
