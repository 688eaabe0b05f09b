"""Inputs that lie behind others, change or hold secrets, and runs that meet."""

import gc
import logging
import os
import threading
import zipfile
from contextlib import contextmanager

import numpy as np
import psutil
import pytest
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingException

from spectravox import api
from spectravox.algorithms.raster.output import staging
from support.runs import Log
from support.scenes import BOXES, box_labels, box_rois, class_names, read_raster, scene_values
from support.server import serving

TOKEN = "s3cr3tT0ken"


def nested(study, source, *makers):
    for number, make in enumerate(makers):
        path = str(study.folder / f"level{number}.vrt")
        make(path, str(source)).Close()
        source = path
    return source


@pytest.mark.parametrize(
    "makers", [[gdal.BuildVRT] * 2, [gdal.Translate] * 6, [gdal.BuildVRT, gdal.Warp]]
)
@pytest.mark.parametrize("role", ["INPUT", "STACK", "MASK", "TRAINING_RASTER"])
def test_no_output_replaces_a_file_behind_vrts(study, makers, role):
    values = {"MASK": (box_labels() > 0).view(np.uint8), "TRAINING_RASTER": box_labels()}
    file = study.raster(values.get(role, study.values))
    before, given = file.read_bytes(), {role: nested(study, file, *makers)}
    given |= {"TRAINING": None} if role == "TRAINING_RASTER" else {}
    assert "one of the inputs" in study.refusal(OUTPUT=file, **given)
    assert file.read_bytes() == before


def test_no_output_replaces_a_netcdf_file_behind_a_warped_vrt(study):
    file = study.folder / "scene.nc"
    gdal.Translate(str(file), str(study.image)).Close()
    image = nested(study, f'NETCDF:"{file}":Band1', gdal.Warp, gdal.Translate)
    assert "one of the inputs" in study.refusal("voxelize", INPUT=image, OUTPUT=file)


def test_the_api_replaces_no_input(study):
    image = nested(study, study.image, gdal.BuildVRT, gdal.BuildVRT)
    with pytest.raises(api.UserError, match="one of the inputs"):
        api.classify(image, study.rois, "class", study.image)


def as_envi(study):
    return study.raster(study.values, ".bsq", driver="ENVI")


def at_first_progress(action):
    log, waiting = Log(), [action]
    log.progressChanged.connect(lambda _: waiting and waiting.pop()())
    return log


@pytest.mark.parametrize("depth", [0, 2])
@pytest.mark.parametrize("algorithm", ["classify", "cluster", "train", "voxelize"])
def test_an_input_that_is_cut_short_during_the_run_is_refused(study, algorithm, depth):
    file = as_envi(study)
    log = at_first_progress(lambda: os.truncate(file, file.stat().st_size - 3000))
    image = nested(study, file, *[gdal.BuildVRT] * depth)
    assert f"{file.name} changed" in study.refusal(algorithm, INPUT=image, log=log)


def test_a_training_raster_that_is_written_again_during_the_run_is_refused(study):
    labels, other = study.raster(box_labels()), study.raster(box_labels()[::-1])
    log = at_first_progress(lambda: labels.write_bytes(other.read_bytes()))
    assert "changed while" in study.refusal(TRAINING=None, TRAINING_RASTER=labels, log=log)


def test_an_envi_file_that_is_short_behind_a_vrt_is_refused(study):
    file = as_envi(study)
    image = nested(study, file, gdal.BuildVRT)
    os.truncate(file, file.stat().st_size - 3000)
    assert "shorter than its header" in study.refusal(INPUT=image)


def everything_in(folder):
    """The bytes of all files, and of the entries of models."""
    data = b""
    for path in folder.iterdir():
        data += path.read_bytes()
        if zipfile.is_zipfile(path):
            with np.load(path) as arrays:
                data += arrays["header"].item().encode()
    return data


URLS = [
    "/vsicurl/{address}/{name}?sig={token}",
    "/vsicurl/{address}/{name}?se=2030-01-01&sig={token}%2B.{token}&sp=r",
    "/vsicurl/{address}/{name}?credential={token}/eu/{token}.x",
]


@pytest.mark.parametrize("url", URLS)
def test_a_signed_url_leaves_its_token_nowhere(study, url):
    bands = [study.raster(plane) for plane in study.values]
    rois = study.vector(box_rois(), ".geojson", epsg=32633)
    outputs = {"MODEL": study.out / "model.svx", "REPORT": study.out / "report.html"}
    with serving(study.folder) as address:
        first, *others, signed_rois = (
            url.format(address=address, name=file.name, token=TOKEN) for file in (*bands, rois)
        )
        study.run("classify", INPUT=first, STACK=others, TRAINING=signed_rois, **outputs)
        said = study.log.text + study.refusal(INPUT=first, BANDS=[9])
        said += study.refusal(TRAINING=signed_rois, FIELD="kind")
    assert bands[0].name in outputs["REPORT"].read_text()
    assert TOKEN not in said
    assert TOKEN.encode() not in everything_in(study.out)


@pytest.mark.parametrize("url", [*URLS, "/vsicurl/{with_password}/{name}"])
def test_a_url_that_fails_leaves_its_secret_in_no_message(study, caplog, url):
    short = study.raster(study.values)
    os.truncate(short, short.stat().st_size // 2)
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("spectravox:cluster")
    with serving(study.folder) as address, caplog.at_level(logging.INFO):
        with_password = address.replace("//", f"//me:{TOKEN}@")
        for name in (short.name, "missing.tif"):
            given = url.format(address=address, with_password=with_password, name=name, token=TOKEN)
            with pytest.raises(api.UserError, match=name) as caught:
                api.train(given, study.rois, "class")
            said = str(caught.getrepr(style="native")) + caplog.text + study.refusal(INPUT=given)
            said += algorithm.checkParameterValues({"INPUT": given}, QgsProcessingContext())[1]
            assert TOKEN not in said


def test_a_file_of_several_rasters_is_explained_before_the_run(study):
    gdal.Translate(str(study.folder / "scene.nc"), str(study.image)).Close()
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("spectravox:cluster")
    container = str(study.folder / "scene.nc")
    is_valid, message = algorithm.checkParameterValues({"INPUT": container}, QgsProcessingContext())
    assert not is_valid
    assert "Band1, Band2, Band3, Band4" in message
    assert study.refusal(STACK=[container]).strip() == message


@contextmanager
def file_handles(spare):
    resource = pytest.importorskip("resource")
    gc.collect()  # which would free more of them later
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (psutil.Process().num_fds() + spare, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@pytest.mark.parametrize(("threads", "spare"), [(2, 200), (12, 400)])
def test_a_stack_of_a_hundred_files(study, threads, spare):
    planes = np.concatenate([scene_values(seed) for seed in range(25)])
    planes = np.pad(planes, ((0, 0), (0, 500), (0, 0)), "wrap")  # for several blocks
    first, *stack = (study.raster(plane) for plane in planes)
    whole = study.classify(INPUT=study.raster(planes), METHOD="mindist").values
    with file_handles(spare):
        found = study.classify(INPUT=first, STACK=stack, METHOD="mindist", threads=threads)
    assert np.array_equal(found.values, whole)


@pytest.mark.linux
def test_running_out_of_handles_blames_no_file(study):
    # More than the whole limit, so that no handle freed during the run can make them fit.
    stack = [study.raster(study.values[0]) for _ in range(psutil.Process().num_fds() + 60)]
    with file_handles(10), pytest.raises(QgsProcessingException, match="Too many files are open"):
        study.run("classify", STACK=stack)


@pytest.mark.parametrize("pause_after", [1, 2, 3])
def test_of_two_runs_onto_the_same_outputs_one_whole_set_wins(study, monkeypatch, pause_after):
    """The first run is held between two of its renames, while the second does all it can."""
    reversed_boxes = [
        (*box[:4], {"crop": "z", "forest": "y", "water": "x"}[box[4]]) for box in BOXES
    ]
    second_rois, sure = study.vector(box_rois(reversed_boxes[:-1])), study.out / "sure.tif"
    output, replace, renames = study.out / "map.tif", os.replace, []
    second = threading.Thread(
        target=api.classify,
        args=(study.image, second_rois, "class", output),
        kwargs={"confidence": sure},
    )

    def held(*paths):
        replace(*paths)
        renames.append(paths)
        if len(renames) == pause_after:
            second.start()
            second.join(1.5)

    monkeypatch.setattr(os, "replace", held)
    api.classify(study.image, study.rois, "class", output, confidence=sure)
    second.join()
    alone = study.folder / "alone.tif", study.folder / "alone-sure.tif"
    api.classify(study.image, second_rois, "class", alone[0], confidence=alone[1])
    assert class_names(read_raster(output)) == {1: "y", 2: "z"}
    for path, expected in zip((output, sure), alone):
        assert np.array_equal(read_raster(path).values, read_raster(expected).values)


def test_the_lock_of_a_killed_run_is_taken_over(study, monkeypatch):
    monkeypatch.setattr(staging, "LOCK_SECONDS", 0.1)
    (study.out / ".spectravox-lock").mkdir()
    study.classify()
    assert sorted(path.name for path in study.out.iterdir()) == ["map.tif", "map.tif.aux.xml"]
