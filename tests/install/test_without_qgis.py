"""The wheel and a git URL, in an environment with GDAL and no QGIS."""

import re
import zipfile

import numpy as np
import pytest

from spectravox.tools.environment import ROOT
from support.elsewhere import run_in
from support.scenes import STRIPES, box_rois, read_raster


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_the_documented_script_runs(study, repository, source):
    def run(*command, **settings):
        return run_in("old-gdal", command, study.folder, **settings)

    run("python", "-m", "venv", "--system-site-packages", "--without-pip", "venv")
    python, package = study.folder / "venv/bin/python", f"git+{repository.as_uri()}"
    if source == "wheel":
        run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", study.out, repository)
        (package,) = study.out.glob("spectravox-*.whl")
        with zipfile.ZipFile(package) as wheel:
            (metadata,) = (wheel.read(n) for n in wheel.namelist() if n.endswith("/METADATA"))
        assert not re.search(rb"(?im)^Requires-Dist: gdal", metadata)
    run(python, "-m", "pip", "install", package)
    run(python, "-c", "import importlib.util as u; assert not u.find_spec('qgis')")

    study.image.rename(study.folder / "scene.tif")
    study.raster(study.values[:, ::-1]).rename(study.folder / "next.tif")
    study.vector(box_rois()[-1:]).rename(study.folder / "fixes.gpkg")
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    run(python, "-c", re.search("```python\n(.*?)```", page, re.DOTALL)[1])
    for name in ("map.tif", "next-map.tif"):
        assert np.mean(read_raster(study.folder / name).values == STRIPES) > 0.97

    forest = """if True:
        from spectravox import api
        try:
            api.train('scene.tif', 'rois.gpkg', 'class', method='forest')
        except api.UserError as error:
            print(error)
    """
    assert "pip install scikit-learn numba" in run(python, "-c", forest)
