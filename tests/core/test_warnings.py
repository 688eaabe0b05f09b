"""Warnings filters belong to QGIS and its other plugins."""

import subprocess
import sys
import warnings

import numpy as np

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.classifiers.svm import _solve
from spectravox.algorithms.core.featurespace.surfaces import zero_level

IMPORTS = """
import warnings, numpy
before = list(warnings.filters)
import spectravox.algorithms.core.models.model_file
import spectravox.algorithms.core.featurespace.gaussians
assert warnings.filters == before
"""


def test_importing_sets_no_filter():
    subprocess.run([sys.executable, "-c", IMPORTS], check=True)


def test_a_solver_that_runs_out_of_steps_and_a_surface_warn_of_nothing():
    rng = np.random.default_rng(0)

    def work():
        assert not _solve(Feedback(), rng.normal(size=(300, 2)), np.arange(300) % 2, 10, 1, steps=3)
        assert len(zero_level(rng.normal(size=(5, 5, 5)))[1])

    work()  # the packages set filters of their own as they load
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        before = list(warnings.filters)
        work()
        assert warnings.filters == before
