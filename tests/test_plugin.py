"""Loading, and missing packages."""

import os
import subprocess
import sys

import numpy as np
from qgis.core import QgsNewsFeedParser
from qgis.PyQt.QtCore import QSettings

from spectravox.algorithms.raster.gdal_version import version_refusal
from spectravox.tools.launch import headless, make_profile, process_command
from support.scenes import STRIPES, read_raster

OPTIONAL = [
    "matplotlib",
    "numba",
    "scipy",
    "skimage",
    "sklearn",
    "threadpoolctl",
    "trimesh",
    "vispy",
]


def run_without_optional_packages(study, algorithm, **outputs):
    blocked = study.folder / "blocked"
    blocked.mkdir()
    for name in (*OPTIONAL, "torch"):
        (blocked / f"{name}.py").write_text("raise ImportError")
    environment = headless(make_profile(study.folder))
    environment["PYTHONPATH"] = f"{blocked}{os.pathsep}{environment['PYTHONPATH']}"
    inputs = {"INPUT": study.image, "TRAINING": study.rois, "FIELD": "class"}
    command = process_command(algorithm, {**inputs, **outputs})
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_loading_imports_nothing_heavy(tmp_path):
    script = (
        "import sys, pathlib; from spectravox.tools.host import start_qgis;"
        "start_qgis(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split()
    assert "spectravox.algorithms.toolbox.provider" in loaded
    assert not {*OPTIONAL, "torch", "spectravox.plugin.panel"} & set(loaded)


def test_the_profile_turns_off_the_news_feed_under_the_key_that_qgis_reads(tmp_path):
    key = QgsNewsFeedParser.keyForFeed("https://feed.qgis.org/")
    make_profile(tmp_path)
    settings = QSettings(str(next(tmp_path.rglob("QGIS3.ini"))), QSettings.Format.IniFormat)
    assert settings.value(f"core/{key}/disabled", False, bool)


def test_classifying_needs_only_numpy_and_gdal(study):
    paths = {"OUTPUT": study.out / "map.tif", "CONFIDENCE": study.out / "sure.tif"}
    assert run_without_optional_packages(study, "classify", **paths).returncode == 0
    found = read_raster(paths["OUTPUT"]).values
    assert np.mean(found == STRIPES) > 0.97
    assert np.array_equal(found, study.classify(METHOD="auto").values)


def test_a_missing_package_is_named(study):
    paths = {"OUTPUT": study.out / "a.nc", "MESH": study.out / "a.glb"}
    result = run_without_optional_packages(study, "voxelize", **paths)
    assert result.returncode != 0
    assert "install scikit-image, trimesh with" in result.stderr
    assert "installpackages --PACKAGES=scikit-image,trimesh" in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(study.out.iterdir())


def test_an_autoencoder_is_applied_with_only_numpy(study):
    trained = study.run("compress", STEPS=50, MODEL=study.out / "model.svx")
    again = study.out / "again.tif"
    assert (
        run_without_optional_packages(
            study, "apply", MODEL=trained["MODEL"], OUTPUT=again
        ).returncode
        == 0
    )
    assert np.allclose(read_raster(again).values, read_raster(trained["OUTPUT"]).values, atol=1e-3)


def test_too_old_a_gdal_is_named():
    assert "needs GDAL 3.3 or later, but this is 3.2" in version_refusal((3, 2))
    assert not version_refusal((3, 3))
    assert not version_refusal((3, 10))
