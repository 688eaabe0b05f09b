"""Tests on real scenes are skipped only where nobody has provided the scenes."""

import os
import shutil
import subprocess
import sys

import pytest

from spectravox.tools.environment import ROOT


@pytest.mark.parametrize(
    ("folder", "variable", "code"),
    [("other", "", 0), ("shared", "", 1), ("shared/data", "", 1), ("other", "nowhere", 1)],
)
def test_missing_scenes_fail_where_they_are_expected(tmp_path, folder, variable, code):
    checkout = tmp_path / "spectravox"
    ignored = shutil.ignore_patterns(".*", "__pycache__", "docs", "dist")
    shutil.copytree(ROOT, checkout, ignore=ignored)
    (tmp_path / folder).mkdir(parents=True)
    path = f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}"
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "tests/toolbox/test_real_formats.py"],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": path, "SPECTRAVOX_DATA": variable},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == code, result.stdout
    assert ("the real scenes are not at" in result.stdout) == (folder != "shared/data")
