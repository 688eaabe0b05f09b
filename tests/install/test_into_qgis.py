"""The zip and a clone, in a QGIS 3.40 that has nothing else."""

import subprocess
import zipfile
from configparser import ConfigParser
from pathlib import Path, PurePosixPath

import numpy as np
import pytest

from spectravox.tools.launch import desktop_command, headless, make_profile, process_command
from support.elsewhere import run_in
from support.reference import class_map
from support.scenes import STRIPES, box_labels, read_raster


@pytest.fixture(scope="module")
def archive(repository):
    subprocess.run(["make", "zip"], cwd=repository, check=True)
    (path,) = (repository / "dist").iterdir()
    return path


def plugins_folder(study):
    return study.folder / "profiles/default/python/plugins"


def classify(study, succeeds=True, **more):
    inputs = {"INPUT": study.image, "TRAINING": study.rois, "FIELD": "class", "OUTPUT": "map.tif"}
    return process(study, "classify", inputs | more, succeeds)


def process(study, algorithm, parameters, succeeds=True):
    command, profile = process_command(algorithm, parameters), headless(make_profile(study.folder))
    return run_in("bare", command, study.out, profile, succeeds)


def test_the_zip_meets_the_plugin_repositorys_rules(archive):
    with zipfile.ZipFile(archive) as opened:
        paths = [PurePosixPath(name) for name in opened.namelist()]
        metadata = ConfigParser()
        metadata.read_string(opened.read("spectravox/metadata.txt").decode())
    general = metadata["general"]
    assert archive.name == f"spectravox-{general['version']}.zip"
    assert archive.stat().st_size < 25e6
    assert {path.parts[0] for path in paths} == {"spectravox"}
    endings = {".py", ".txt", ".md", ".html", ".svg", ".jpg", ".qm", ".model3", ""}
    assert {path.suffix for path in paths} <= endings
    assert not [path for path in paths if any(part[0] == "." for part in path.parts)]
    for name in ("LICENSE", "__init__.py", "i18n/spectravox_es.qm", general["icon"]):
        assert PurePosixPath("spectravox", name) in paths
    required = "name description about version qgisMinimumVersion author email tracker repository"
    assert all(general[field] for field in required.split())


def test_a_clone_in_the_plugins_folder_works(study, repository):
    clone = plugins_folder(study) / "spectravox"
    subprocess.run(["git", "clone", "--quiet", repository, clone], check=True)
    classify(study)
    found = read_raster(study.out / "map.tif").values
    assert np.mean(found == STRIPES) > 0.97


def test_from_the_zip_to_a_forest(study, archive):
    zipfile.ZipFile(archive).extractall(plugins_folder(study))
    assert "3.40" in classify(study) + run_in("bare", ["qgis_process", "--version"], study.out)
    assert np.mean(read_raster(study.out / "map.tif").values == STRIPES) > 0.97

    advice = "qgis_process run spectravox:installpackages --PACKAGES=scikit-learn,numba"
    assert advice in classify(study, succeeds=False, METHOD="forest")
    before = run_in("bare", ["python", "-m", "pip", "freeze"], study.out)
    process(study, "installpackages", {"PACKAGES": "scikit-learn,numba"})
    classify(study, METHOD="forest")
    assert (
        np.mean(read_raster(study.out / "map.tif").values == class_map(study.values, box_labels()))
        > 0.9
    )
    private = {path.name for path in study.folder.glob("profiles/*/spectravox/packages/*/*/*")}
    assert {"sklearn", "numba", "scipy"} <= private
    assert not private & {"numpy", "osgeo"}
    assert run_in("bare", ["python", "-m", "pip", "freeze"], study.out) == before


def test_a_new_user_gets_from_the_zip_to_the_3d_view(study, archive):
    script = Path(__file__).with_name("new_user.py")
    profile = make_profile(study.folder) | {"SPECTRAVOX_ZIP": str(archive)}
    settings = study.folder / "profiles/default/QGIS/QGIS3.ini"
    settings.write_text(settings.read_text().replace("spectravox=true\n", ""))
    command = ["timeout", "240", *desktop_command(study.folder, script, virtual_screen=True)]
    assert "all went well" in run_in("bare", command, study.out, profile)
