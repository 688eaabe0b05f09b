"""numba takes a second to load, so only a large job that has a twin to run may load it."""

import subprocess
import sys

import numpy as np

SCRIPT = """
import sys
from spectravox import api

small, large, rois, output = sys.argv[1:]
for scene, method in ((small, "wps"), (large, "mindist"), (large, "wps")):
    api.classify(scene, rois, "class", output, method=method)
    print(*sorted(name.rpartition(".")[2] for name in sys.modules if name.endswith("_numba")))
"""


def test_workers_run_the_twins_of_a_large_job_and_nothing_else_loads_numba(study):
    large = study.raster(np.tile(study.values, (1, 14, 14)))
    command = [sys.executable, "-c", SCRIPT, study.image, large, study.rois, study.out / "map.tif"]
    of_small, without_twin, with_twins = subprocess.check_output(command, text=True).splitlines()
    assert of_small == without_twin == ""
    assert {"maxlike_numba", "neighbourhood_numba"} <= set(with_twins.split())
