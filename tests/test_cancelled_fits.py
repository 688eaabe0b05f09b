"""A cancelled run leaves no core busy, and a fit is the same wherever it runs."""

import sys
import threading
import time
import traceback

import numpy as np
import pytest

from spectravox.algorithms.common import long_fits
from spectravox.algorithms.core.classifiers import forest, svm
from support.processor import children, cores_in_use
from support.runs import Log
from support.scenes import box, read_raster

LONG_FITS = {
    "svm, many pixels": ("classify", (8, 100, 300), {"METHOD": "svm"}),
    "svm, a high cost": ("classify", (4, 30, 60), {"METHOD": "svm", "COST": 1e5}),
    "forest, many trees": ("classify", (4, 100, 200), {"METHOD": "forest", "TREES": 2000}),
    "forest, large trees": ("classify", (16, 400, 600), {"METHOD": "forest"}),
    "gmm, many clusters": ("cluster", (3, 250, 250), {"METHOD": "gmm", "CLUSTERS": 200}),
    "gmm, many bands": ("cluster", (150, 100, 200), {"METHOD": "gmm", "CLUSTERS": 30}),
    "kmeans": ("cluster", (60, 250, 250), {"CLUSTERS": 250}),
}


def noise(study, shape):
    """An image with nothing to learn, which takes longest, and two ROIs that cover it."""
    _, height, width = shape
    halves = [(box(n * width // 2, 0, width // 2, height), name) for n, name in enumerate("ab")]
    values = np.random.default_rng(0).normal(size=shape).astype(np.float32)
    study.image, study.rois = study.raster(values), study.vector(halves)


def is_running(functions):
    stacks = map(traceback.walk_stack, sys._current_frames().values())
    return any(frame.f_code.co_name in functions for stack in stacks for frame, _ in stack)


def assert_cancelling_stops_all_work(study, algorithm, during, **parameters):
    """Cancel comes a second after one of the functions named in `during` has begun."""
    log, times, before = Log(), [], children()

    def cancel():
        while not (is_running(during) or times):
            time.sleep(0.01)
        time.sleep(1)
        times.append(time.monotonic())
        log.cancel()

    threading.Thread(target=cancel, daemon=True).start()
    try:
        assert "Cancelled" in study.refusal(algorithm, log=log, **parameters)
    finally:
        times.append(time.monotonic())
    assert times[1] - times[0] < 3
    assert children() <= before
    assert cores_in_use() < 0.3


@pytest.mark.parametrize("case", LONG_FITS)
def test_a_cancelled_fit_leaves_no_core_busy(study, case):
    algorithm, shape, parameters = LONG_FITS[case]
    noise(study, shape)
    if algorithm == "classify":
        parameters = {**parameters, "SAMPLES_PER_CLASS": 10**6}
    during = ["fit", "fit_in_child"]
    if algorithm == "cluster":
        during = ["k_means" if case == "kmeans" else "refined"]
    assert_cancelling_stops_all_work(study, algorithm, during, **parameters)


@pytest.mark.parametrize(("method", "bands"), [("svm", 4), ("knn", 14), ("knn", 20)])
def test_a_cancelled_map_leaves_no_block_running(study, method, bands):
    noise(study, (bands, 600, 900))
    settings = {"METHOD": method, "SAMPLES_PER_CLASS": 3000}
    assert_cancelling_stops_all_work(study, "classify", ["predict"], **settings)


@pytest.mark.parametrize("module", [svm, forest])
def test_a_fit_is_the_same_in_a_child_process_and_when_none_can_start(study, monkeypatch, module):
    def probabilities():
        method, path = module.__name__.rpartition(".")[2], study.out / "shares.tif"
        study.run("classify", METHOD=method, PROBABILITIES=path)
        return read_raster(path).values

    def run_python(*arguments):
        code, errors = original(*arguments)
        codes.append(code)
        return code, errors

    here, codes, original = probabilities(), [], long_fits.run_python
    monkeypatch.setattr(long_fits, "run_python", run_python)
    monkeypatch.setattr(module, "_" * (module is svm) + "WORK_BETWEEN_CHECKS", 1)
    assert np.array_equal(probabilities(), here)
    (study.folder / "sklearn.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(study.folder)
    assert np.array_equal(probabilities(), here)
    assert codes == [0, 1]
