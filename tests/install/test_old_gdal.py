"""GDAL 3.3, Python 3.9 and NumPy 1.20, as in QGIS 3.40 for macOS, give what current ones give."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import numpy as np
import pytest
from osgeo import gdal

from spectravox import api
from spectravox.tools.environment import link_package
from support.elsewhere import run_in
from support.registry import DEFINITIONS, World, assert_same, contents
from support.runs import Study
from support.scenes import read_rows, scene_values

HERE = Path(__file__).parent
NEED_NUMBA = ("roads", "buildings", "fitgraph")  # whose compiling alone would take a minute
VARIANTS = ("save_model", "mosaic", "reprojected", "signed bytes", "netCDF", "shapefile")
# Not netCDF: after that refusal, the HDF5 library of this age crashes when the process ends.
FULL_DISKS = {"tif": "majority", "vrt": "majority", "gpkg": "polygonize", "shp": "sample"}


def run_old(folder, *arguments):
    return run_in(
        "old-gdal",
        ["env", f"PYTHONPATH={link_package()}", "python", "-Xfaulthandler", *arguments],
        folder,
    )


def job(algorithm, parameters, *room):
    keywords = {name.lower(): value for name, value in parameters.items()}
    if algorithm in ("train", "apply", "classify"):
        keywords["scene"] = keywords.pop("input")
    if algorithm in ("train", "classify"):
        keywords["rois"] = keywords.pop("training")
    return algorithm, keywords, *room


def jobs_of(world):
    """Outputs are named from the folder OUT/<job>."""
    study, jobs = world.study, {}
    for name in DEFINITIONS:
        outputs = world.outputs(name, slow=True, folder=Path("OUT", name))
        outputs.pop("MESH", None)
        jobs[name] = job(name, world.inputs(name, everything=True) | outputs)

    def classify(name, ending="tif", **changes):
        output = Path("OUT", name, f"map.{ending}")
        given = world.inputs("classify") | {"METHOD": "maxlike", "OUTPUT": output}
        jobs[name] = job("classify", given | changes)

    def of_map(name, algorithm, output, *room):
        jobs[name] = job(algorithm, world.inputs(algorithm) | {"OUTPUT": output}, *room)

    jobs["save_model"] = "save_model", {"model": world.model(False), "path": "OUT/save_model/a.svx"}
    classify("mosaic", "vrt")
    warped, packed, cut = (study.folder / name for name in ("4326.tif", "scene.nc", "cut.tif"))
    gdal.Warp(warped, study.raster(scene_values(1)[0]), dstSRS="EPSG:4326", dstNodata=0).Close()
    classify("reprojected", STACK=[warped])
    classify("signed bytes", INPUT=study.raster((study.values // 14 - 110).astype(np.int8)))
    gdal.Translate(packed, study.image).Close()
    classify("netCDF", INPUT=f'NETCDF:"{packed}":Band1', STACK=[f'NETCDF:"{packed}":Band4'])
    whole = study.raster(study.values).read_bytes()
    cut.write_bytes(whole[: len(whole) // 2])
    classify("truncated", INPUT=cut)
    of_map("shapefile", "sample", "OUT/shapefile/points.shp")
    of_map("shared", "polygonize", "OUT/shared/project.gpkg|layername=río")
    for ending, algorithm in FULL_DISKS.items():
        of_map(f"full {ending}", algorithm, f"OUT/full {ending}/result.{ending}", 700)
    return jobs


def placed(jobs, folder, study):
    for name in jobs:
        (folder / name).mkdir(parents=True)
    shutil.copy(study.rois, folder / "shared/project.gpkg")
    return json.dumps(jobs, default=str).replace('"OUT/', f'"{folder}/')


@pytest.fixture(scope="module")
def runs(qgis, tmp_path_factory):
    world = World(Study(folder := tmp_path_factory.mktemp("gdals")))
    jobs, old, new = jobs_of(world), folder / "old", folder / "new"
    (folder / "jobs.json").write_text(placed(jobs, old, world.study))
    outcome, expected = run_path(HERE / "api_jobs.py")["outcome"], {}
    with ThreadPoolExecutor() as thread:
        running = thread.submit(
            run_old, folder, HERE / "api_jobs.py", folder / "jobs.json", "found"
        )
        for name, (function, keywords, *room) in json.loads(placed(jobs, new, world.study)).items():
            keywords.pop("report", None)
            if not room and name not in NEED_NUMBA:
                expected[name] = outcome(function, keywords)
    found = json.loads((folder / "found").read_text())
    return SimpleNamespace(
        jobs=jobs,
        old=old,
        new=new,
        expected=expected,
        found={name: pair[0] for name, pair in found.items()},
        left_behind={name: pair[1] for name, pair in found.items() if pair[1]},
        printed=running.result(),
    )


def written(folder):
    endings = (".tif", ".vrt", ".gpkg", ".shp", ".csv", ".svx", ".nc")
    return {path.name: contents(path) for path in folder.iterdir() if path.suffix in endings}


def test_every_function_is_called(runs):
    functions = {name for name in api.__all__ if name.islower()} - {"load_model"}
    assert {function for function, *_ in runs.jobs.values()} == functions


@pytest.mark.parametrize("name", [*sorted(DEFINITIONS.keys() - set(NEED_NUMBA)), *VARIANTS])
def test_the_results_are_the_same(runs, name):
    assert "refusal" not in runs.expected[name]
    assert runs.found[name] == pytest.approx(runs.expected[name], rel=1e-4, nan_ok=True)
    found, expected = written(runs.old / name), written(runs.new / name)
    assert expected
    assert_same(found, expected)
    if "report" in runs.jobs[name][1]:
        assert "</html>" in (runs.old / name / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", NEED_NUMBA)
def test_a_missing_package_is_named(runs, name):
    assert "numba" in runs.found[name]["refusal"]


def test_a_geopackage_keeps_its_other_layers(runs):
    path = runs.old / "shared/project.gpkg"
    assert len(read_rows(path)) == 5
    with gdal.OpenEx(path) as old, gdal.OpenEx(runs.new / "shared/project.gpkg") as new:
        found, expected = (
            sorted((each["code"], each.geometry().Area()) for each in store.GetLayer("río"))
            for store in (old, new)
        )
    assert found == expected


def test_a_truncated_file_is_refused(runs):
    assert "cut.tif cannot be read" in runs.found["truncated"]["refusal"]
    assert "IReadBlock failed" in runs.found["truncated"]["refusal"]
    assert not list((runs.old / "truncated").iterdir())


@pytest.mark.parametrize("ending", FULL_DISKS)
def test_a_full_disk_is_refused(runs, ending):
    assert "cannot be written" in runs.found[f"full {ending}"]["refusal"]
    assert not [path for path in (runs.old / f"full {ending}").iterdir() if path.is_file()]


def test_files_are_closed_and_the_process_is_as_it_was(runs):
    assert not runs.left_behind
    assert "ERROR" not in runs.printed


def test_the_exception_mode_is_shared_with_threads_and_other_plugins(tmp_path):
    run_old(tmp_path, HERE / "shared_mode.py")


def test_the_source_names_nothing_newer(tmp_path):
    assert not run_old(tmp_path, HERE / "newer_names.py", link_package() / "spectravox").strip()
