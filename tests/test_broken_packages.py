"""Optional packages that are installed but fail to load."""

import os
import subprocess
import sys

import numpy as np
import pytest

from spectravox.algorithms.common.packages import refusing_broken_packages
from spectravox.tools.launch import headless, make_profile, process_command
from support.reference import class_map
from support.scenes import box_labels, read_raster

FOREST = {"METHOD": "forest"}
BREAKAGES = {
    "a library": ({"sklearn/__init__.py": "raise ImportError('no libx')"}, FOREST, "no libx"),
    "any error": (
        {"scipy/__init__.py": "raise OSError('a\\nb')"},
        {"METHOD": "knn"},
        "OSError: a b",
    ),
    "an exit": ({"sklearn/__init__.py": "raise SystemExit('old')"}, FOREST, "SystemExit: old"),
    "a dependency": ({"joblib.py": "import svx_gone"}, FOREST, "No module named 'svx_gone'"),
    "a submodule": (
        {"sklearn/__init__.py": "", "sklearn/ensemble.py": "raise ValueError('other NumPy')"},
        FOREST,
        "ValueError: other NumPy",
    ),
    "a lost submodule": ({"scipy/__init__.py": ""}, {"METHOD": "knn"}, "'scipy.spatial'"),
    "bad syntax": (
        {"sklearn/__init__.py": "", "sklearn/model_selection.py": "(]"},
        {"METHOD": "svm"},
        "Syntax",
    ),
}
API = """
import sys
from spectravox import api
try:
    api.classify(*sys.argv[1:3], "class", sys.argv[3], method=sys.argv[4])
except api.UserError as refusal:
    print(refusal)
"""


def write_packages(study, files):
    for name, code in files.items():
        path = study.folder / "broken" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code)
    return study.folder / "broken"


def run_with(study, files, command):
    environment = headless(make_profile(study.folder))
    environment["PYTHONPATH"] = (
        f"{write_packages(study, files)}{os.pathsep}{os.environ['PYTHONPATH']}"
    )
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def through_the_api(study, files, method, image=None):
    arguments = image or study.image, study.rois, study.out / "map.tif", method
    result = run_with(study, files, [sys.executable, "-c", API, *arguments])
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_the_api_refuses_and_quotes_the_error(study, breakage):
    files, settings, quoted = BREAKAGES[breakage]
    message = through_the_api(study, files, settings["METHOD"])
    assert "fails to load" in message
    assert quoted in message
    assert not list(study.out.iterdir())


@pytest.mark.parametrize(
    ("files", "settings", "quoted"),
    [
        BREAKAGES["a submodule"],
        ({"markupsafe.py": "raise RuntimeError('no')"}, {"REPORT": "TEMPORARY_OUTPUT"}, "jinja2"),
    ],
)
def test_qgis_process_refuses_and_quotes_the_error(study, files, settings, quoted):
    inputs = {"INPUT": study.image, "TRAINING": study.rois, "FIELD": "class", **settings}
    result = run_with(
        study, files, process_command("classify", inputs | {"OUTPUT": study.out / "a.tif"})
    )
    assert result.returncode != 0
    assert "fails to load" in result.stderr
    assert quoted in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(study.out.iterdir())


@pytest.mark.parametrize(
    "files",
    [
        {"numba.py": "raise ValueError('NumPy')", "threadpoolctl.py": "raise OSError('libc')"},
        {"numba.py": "", "threadpoolctl.py": ""},
        {"llvmlite.py": "", "threadpoolctl.py": "def ThreadpoolController(): None.split()"},
    ],
)
def test_a_package_that_only_gives_speed_is_passed_by(study, files):
    large = study.raster(np.tile(study.values, (1, 16, 13)))
    assert not through_the_api(study, files, "maxlike", large)
    expected = np.tile(class_map(study.values, box_labels()), (16, 13))
    assert np.array_equal(read_raster(study.out / "map.tif").values, expected)


@pytest.mark.parametrize(
    ("code", "quoted"),
    [
        ("raise OSError('no libtorch\\nSee the docs.')", "OSError: no libtorch See the docs"),
        ("import svx_gone", "No module named 'svx_gone'"),
        ("", "cannot import name 'nn'"),
    ],
)
def test_torch_fails_to_load_in_its_own_process(study, monkeypatch, code, quoted):
    monkeypatch.syspath_prepend(write_packages(study, {"torch.py": code}))
    message = study.refusal("compress")
    assert "fails to load" in message
    assert quoted in message


def test_the_installer_does_not_call_a_broken_package_installed(study, monkeypatch):
    monkeypatch.syspath_prepend(write_packages(study, {"trimesh.py": "raise ValueError('odd')"}))
    message = study.refusal("installpackages", PACKAGES="trimesh")
    assert "fails to load (ValueError: odd)" in message
    assert "--PACKAGES=trimesh --REPAIR=true" in message


def test_other_errors_stay_what_they_are():
    from scipy.spatial import KDTree

    with pytest.raises(ValueError, match="finite"), refusing_broken_packages():
        KDTree([[np.nan]])
    with pytest.raises(ModuleNotFoundError), refusing_broken_packages():
        import svx_gone  # noqa: F401
