"""The installer, with the real pip and packages that the tests make."""

import socket
import sys
import zipfile
from importlib import import_module

import numpy as np
import pytest

from spectravox.algorithms.common.errors import Cancelled, UserError
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.common.packages import PACKAGES, is_available
from spectravox.algorithms.packages import install as installer
from spectravox.algorithms.packages.features import features, megabytes
from spectravox.algorithms.packages.folder import activate
from support.wheels import offline_pip, write_wheel


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """Where pip looks."""
    for name, value in offline_pip(tmp_path / "wheels").items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "path", [*sys.path])
    for name in ("svx_first", "svx_second"):
        monkeypatch.setitem(PACKAGES, name, name)
    (tmp_path / "wheels").mkdir()
    yield tmp_path / "wheels"
    for name in [name for name in sys.modules if name.startswith("svx_")]:
        del sys.modules[name]
    is_available.cache_clear()


def install(shelf, *modules, feedback=None):
    installer.install(modules, shelf.parent / "private", feedback or Feedback())


def installed(shelf):
    return sorted(path.stem for path in shelf.parent.glob("private/*/*.dist-info"))


def refusal(shelf, *modules):
    before = sorted(shelf.parent.glob("private/*")), [*sys.path]
    with pytest.raises(UserError) as caught:
        install(shelf, *modules)
    assert (sorted(shelf.parent.glob("private/*")), sys.path) == before
    return str(caught.value)


def test_every_package_belongs_to_a_feature_and_has_a_size():
    assert {module for feature in features() for module in feature.modules} == PACKAGES.keys()
    assert megabytes(PACKAGES) > 1000


def test_only_what_is_missing_is_installed_and_numpy_stays(shelf):
    write_wheel(shelf, "numpy", "99.0")
    write_wheel(shelf, "svx_helper")
    write_wheel(shelf, "svx_first", "2.0", ["numpy>=99"])
    write_wheel(shelf, "svx_first", "1.0", ["numpy", "svx_helper"], "import numpy, svx_helper")
    assert not is_available("svx_first")
    install(shelf, "svx_first", "scipy")
    assert installed(shelf) == ["svx_first-1.0", "svx_helper-1.0"]
    assert is_available("svx_first")
    assert import_module("svx_first").numpy is np
    assert str(shelf.parent) in sys.path[-1]

    write_wheel(shelf, "svx_helper", "2.0")
    write_wheel(shelf, "svx_second", "1.0", ["svx_helper"])
    install(shelf, "svx_second")
    assert installed(shelf) == ["svx_first-1.0", "svx_helper-1.0", "svx_second-1.0"]


def test_a_package_that_needs_another_numpy_is_refused(shelf):
    write_wheel(shelf, "numpy", "99.0")
    write_wheel(shelf, "svx_first", "1.0", ["numpy>=99"])
    assert "No version of these packages suits" in refusal(shelf, "svx_first")


def test_a_package_that_crashes_on_import_is_not_kept(shelf):
    write_wheel(shelf, "svx_first")
    write_wheel(shelf, "svx_second", code="import os; os.abort()")
    assert "were not kept" in refusal(shelf, "svx_first", "svx_second")


def put_in_qgis(shelf, *wheel, **contents):
    """As if QGIS or `pip --user` had brought it, ahead of the private folder."""
    own = shelf.parent / "own"
    zipfile.ZipFile(write_wheel(shelf.parent / "old", *wheel, **contents)).extractall(own)
    sys.path.insert(0, str(own))
    return own


def repair(shelf, *modules):
    installer.repair(modules, shelf.parent / "private", Feedback())


def test_repair_shadows_only_what_fails_to_load(shelf):
    """The package is damaged at its newest version, and what it needs is for another NumPy."""
    needs, code = ["numpy", "svx_helper", "svx_sound"], "import svx_sound, svx_helper"
    put_in_qgis(shelf, "svx_sound")
    put_in_qgis(shelf, "svx_helper", code="import numpy; numpy.gone")
    own = put_in_qgis(shelf, "svx_first", "1.0", needs, f"{code}; 1 / 0")
    before, path = {file: file.read_bytes() for file in own.rglob("*.py")}, [*sys.path]
    write_wheel(shelf, "svx_first", "1.0", needs, code)
    write_wheel(shelf, "svx_helper", "2.0")
    write_wheel(shelf, "svx_helper", "3.0", ["numpy>=99"])
    write_wheel(shelf, "svx_sound", "2.0")
    write_wheel(shelf, "numpy", "99.0")
    assert "fails to load (AttributeError" in refusal(shelf, "svx_first")
    repair(shelf, "svx_first", "svx_second")
    assert installed(shelf) == ["svx_first-1.0", "svx_helper-2.0"]
    assert {file: file.read_bytes() for file in own.rglob("*.py")} == before
    sys.path[:] = path  # as at the next start
    activate(shelf.parent / "private")
    assert import_module("svx_first").svx_helper.VERSION == "2.0"


def test_repair_leaves_numpy_alone_even_if_the_error_arises_there(shelf):
    put_in_qgis(shelf, "svx_first", code="import numpy.gone")
    write_wheel(shelf, "svx_first", "2.0", ["numpy"])
    write_wheel(shelf, "numpy", "99.0")
    repair(shelf, "svx_first")
    assert installed(shelf) == ["svx_first-2.0"]


def test_a_missing_network_is_explained(shelf, monkeypatch):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_NO_INDEX", "0")
        monkeypatch.setenv("PIP_EXTRA_INDEX_URL", "")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        assert "check the network" in refusal(shelf, "svx_first")


def test_a_missing_pip_is_explained(shelf, monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    assert "python3-pip" in refusal(shelf, "svx_first")


def test_cancelling_changes_nothing(shelf):
    class Impatient(Feedback):
        done = 0

        def progress(self, fraction):
            self.done = fraction

        def is_cancelled(self):
            return self.done > 0.5

    write_wheel(shelf, "svx_first")
    with pytest.raises(Cancelled):
        install(shelf, "svx_first", feedback=Impatient())
    assert not list(shelf.parent.glob("private/*"))


def test_torch_is_the_cpu_build_even_if_another_is_newer(shelf, monkeypatch):
    """The real torch is hidden from the installer and from pip."""
    for index, version, needs in (("cpu", "2.0+cpu", []), ("usual", "2.1", ["nvidia_cublas"])):
        wheel = write_wheel(shelf.parent / index / "torch", "torch", version, needs)
        wheel.with_name("index.html").write_text(f'<a href="{wheel.name}">{wheel.name}</a>')
    monkeypatch.setattr(installer, "CPU_TORCH_INDEX", (shelf.parent / "cpu").as_uri())
    monkeypatch.setenv("PIP_NO_INDEX", "0")
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", "")
    monkeypatch.setenv("PIP_INDEX_URL", (shelf.parent / "usual").as_uri())
    monkeypatch.setenv("PIP_IGNORE_INSTALLED", "1")
    monkeypatch.setattr(installer, "is_installed", "torch".__ne__)
    monkeypatch.setattr(installer, "distributions", list)
    install(shelf, "torch")
    assert installed(shelf) == ["torch-2.0+cpu"]


def test_the_command_refuses_other_packages(study):
    assert "There is no “requests”" in study.refusal("installpackages", PACKAGES="numba,requests")
