"""A raster output that ends in .vrt is a mosaic of tiles, and as good as one file."""

import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from osgeo import gdal

from spectravox import api
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.grid import layout
from spectravox.algorithms.workflows.parts.request import Request
from support.registry import DEFINITIONS, assert_same, contents, main_rasters, raster_outputs
from support.runs import Log
from support.scenes import read_raster, scene_values

WRITERS = [name for name in DEFINITIONS if raster_outputs(name) and name != "openproduct"]


@pytest.fixture(autouse=True)
def small_tiles(monkeypatch):
    monkeypatch.setattr(layout, "_PART_PIXELS", 32 * 64)
    monkeypatch.setattr(Request, "engine", Engine(2, (32, 32)))


def tiles(folder):
    return {path: path.stat().st_mtime_ns for path in folder.glob("*.tiles/*/*.tif")}


def cancelled_midway(study, **parameters):
    log = Log()
    log.progressChanged.connect(lambda _: len(tiles(study.out)) > earlier + 2 and log.cancel())
    earlier = len(tiles(study.out))
    with pytest.raises(Exception, match="Cancelled"):
        study.run("classify", log=log, OUTPUT=study.out / "map.vrt", **parameters)
    return tiles(study.out)


@pytest.fixture
def long_scene(study):
    return study.raster(np.tile(scene_values(), (1, 8, 1)))


@pytest.mark.parametrize("algorithm", WRITERS)
@pytest.mark.parametrize("which", [slice(None), slice(1)])
def test_it_holds_what_the_file_would(world, clean, algorithm, which):
    outputs = world.outputs(algorithm)
    names = [name for name in raster_outputs(algorithm) if name in outputs][which]
    mosaics = {name: outputs[name].with_suffix(".vrt") for name in names}
    found = world.run(algorithm, world.inputs(algorithm, everything=True) | mosaics)
    assert_same(found, clean(algorithm, everything=True))
    moved = shutil.move(world.study.out, world.study.folder / "moved")
    assert_same(
        {name: contents(moved / mosaics[name].name) for name in names}, {n: found[n] for n in names}
    )
    assert {path.suffix for path in moved.glob("*.tiles/*/*")} == {".tif"}


@pytest.mark.parametrize(
    "algorithm", ["areas", "majority", "editmap", "sample", "polygonize", "change"]
)
def test_it_is_a_class_map_with_its_legend(world, algorithm):
    study, found = world.study, []
    for ending in ("tif", "vrt"):
        land = study.run("classify", OUTPUT=study.folder / f"land.{ending}")["OUTPUT"]
        given = world.inputs(algorithm) | dict.fromkeys(main_rasters(algorithm), land)
        given |= {"VALUES": "water", "RECODE": "water,lake"}
        found.append(
            world.run(algorithm, {k: v for k, v in given.items() if k in DEFINITIONS[algorithm]})
        )
    assert len(tiles(study.folder)) > 2
    assert_same(*found)


def test_a_stopped_run_resumes_and_the_older_mosaic_stays_until_then(study, long_scene):
    path = study.out / "map.vrt"
    older = study.classify(OUTPUT=path).values
    published = tiles(study.out)
    finished = cancelled_midway(study, INPUT=long_scene).items() - published.items()
    assert np.array_equal(read_raster(path).values, older)
    damaged, _ = finished.pop()
    damaged.write_bytes(damaged.read_bytes()[:-40])
    found = study.classify(INPUT=long_scene, OUTPUT=path)
    assert "Resuming" in study.log.text
    assert f"Pixels classified: {8 * older.size}." in study.log.text
    assert finished < tiles(study.out).items()
    assert not published.keys() & tiles(study.out).keys()
    assert np.array_equal(found.values, np.tile(older, (8, 1)))
    study.classify(INPUT=long_scene, OUTPUT=path)
    assert "Resuming" not in study.log.text


@pytest.mark.parametrize("change", ["input", "method", "labels", "options", "outputs"])
def test_another_run_takes_none_of_its_tiles(study, long_scene, change):
    finished = cancelled_midway(study, INPUT=long_scene)
    if change == "input":  # far from the ROIs, so the model is the same
        with gdal.Open(str(long_scene), gdal.GA_Update) as dataset:
            dataset.WriteArray(scene_values()[..., ::-1].copy(), 0, 90)
    parameters = {
        "method": {"METHOD": "mindist"},
        "labels": {"SAMPLES_PER_CLASS": 20},
        "options": {"CREATION_OPTIONS": "COMPRESS=LZW"},
        "outputs": {"CONFIDENCE": study.out / "sure.vrt"},
    }.get(change, {})
    study.classify(INPUT=long_scene, OUTPUT=study.out / "map.vrt", **parameters)
    assert "Starting afresh" in study.log.text
    assert not finished.keys() & tiles(study.out).keys()


def test_a_killed_process_is_resumed_by_another(study):
    scene, path = study.raster(np.tile(scene_values(), (1, 30, 1))), study.out / "map.vrt"
    script = (
        "import sys, logging; from spectravox import api; logging.basicConfig(level='INFO');"
        "from spectravox.algorithms.raster.grid import layout; layout._PART_PIXELS = 1;"
        "from spectravox.algorithms.raster.engine.engine import Engine;"
        "api.Request.engine = Engine(1, (120, 64));"
        "api.classify(*sys.argv[1:3], 'class', sys.argv[3], method='wps')"
    )
    command = [sys.executable, "-c", script, scene, study.rois, path]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while len(tiles(study.out)) < 3:
            assert process.poll() is None
            time.sleep(0.002)
        process.kill()
    finished = tiles(study.out)
    assert not path.exists()
    assert "Resuming" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert finished.items() < tiles(study.out).items()
    assert np.array_equal(
        read_raster(path).values, study.classify(INPUT=scene, METHOD="wps").values
    )


def test_a_refused_run_leaves_no_tiles(study):
    model, empty = study.run("train")["MODEL"], study.raster(0 * scene_values(), nodata=0)
    study.refusal("apply", INPUT=empty, MODEL=model, OUTPUT=study.out / "map.vrt")


def test_a_mosaic_that_was_renamed_keeps_its_tiles(study):
    path = study.out / "map.vrt"
    first = study.classify(OUTPUT=path).values
    kept = path.rename(study.out / "kept.vrt")
    study.classify(OUTPUT=path, METHOD="mindist")
    assert np.array_equal(read_raster(kept).values, first)


def test_running_again_leaves_one_set_of_tiles_for_each_output(study):
    for _ in range(3):
        study.classify(OUTPUT=study.out / "a&b.vrt", CONFIDENCE=study.out / "sure.vrt")
    assert len(list(study.out.glob("*.tiles/*"))) == 2


def test_a_picture_keeps_its_colours(study):
    path = study.run("compress", METHOD="pca", RGB=study.out / "rgb.vrt")["RGB"]
    bands = gdal.Info(str(path), format="json")["bands"]
    assert [band["colorInterpretation"] for band in bands] == ["Red", "Green", "Blue"]


def test_a_mosaic_that_was_moved_alone_says_what_it_needs(study):
    path = study.out / "map.vrt"
    study.classify(OUTPUT=path)
    with pytest.raises(api.UserError, match="move them with it"):
        api.areas(path.rename(study.folder / "moved.vrt"))


def test_a_model_is_saved_from_a_mosaic_whose_sources_coincide(study):
    path = str(study.folder / "twice.vrt")
    gdal.BuildVRT(path, [str(study.image), str(study.raster(scene_values()))]).Close()
    model = study.run("train", INPUT=path)["MODEL"]
    found = read_raster(study.run("apply", INPUT=path, MODEL=model)["OUTPUT"])
    assert np.array_equal(found.values, study.classify().values)


def test_a_copy_of_the_mosaic_is_no_input_for_the_original(study):
    path = study.run("classify", OUTPUT=study.out / "map.vrt")["OUTPUT"]
    copy = shutil.copy(path, study.out / "copy.vrt")
    with pytest.raises(api.UserError, match="one of the inputs"):
        api.majority(copy, output=path)
