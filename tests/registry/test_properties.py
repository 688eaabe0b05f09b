"""What results must not depend on."""

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from spectravox.algorithms.core.classifiers import CLASSIFIERS
from spectravox.algorithms.core.clusterers import CLUSTERERS
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.workflows.parts.request import Request
from support.registry import DEFINITIONS, assert_same, taking
from support.scenes import box_rois, read_raster, scene_values

few = settings(
    max_examples=4,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
sides = st.sampled_from([16, 32, 48, 80, 128])
METHODS = [*(("classify", m) for m in CLASSIFIERS), *(("cluster", m) for m in CLUSTERERS)]


@pytest.mark.parametrize("algorithm", DEFINITIONS)
@few
@given(width=sides, height=sides, threads=st.integers(1, 5))
def test_block_size_and_threads(world, clean, monkeypatch, algorithm, width, height, threads):
    expected = clean(algorithm, everything=True)
    with monkeypatch.context() as patch:
        patch.setattr(Request, "engine", Engine(threads, (width, height)))
        assert_same(world.run(algorithm, world.inputs(algorithm, everything=True)), expected)


@pytest.mark.parametrize("algorithm", taking("TRAINING"))
@few
@given(rois=st.permutations(box_rois()))
def test_the_order_of_features(world, clean, algorithm, rois):
    found = world.run(algorithm, world.inputs(algorithm) | {"TRAINING": world.study.vector(rois)})
    if algorithm == "auditrois":
        order = [rois.index(roi) for roi in box_rois()]
        found["OUTPUT"] = {
            part: cells[order] if isinstance(cells, np.ndarray) else [cells[n] for n in order]
            for part, cells in found["OUTPUT"].items()
        }
    assert_same(found, clean(algorithm))


def mapped(study, algorithm, method, values, **more):
    extra = {"TREES": 15} if algorithm == "classify" else {"CLUSTERS": 3}
    results = study.run(algorithm, INPUT=study.raster(values), METHOD=method, **extra, **more)
    return read_raster(results["OUTPUT"]).values


@pytest.mark.parametrize(("algorithm", "method"), METHODS)
@few
@given(
    order=st.permutations(range(4)), gain=st.sampled_from([1e-4, 0.37, 250]), shift=st.booleans()
)
def test_band_order_and_units(study, algorithm, method, order, gain, shift):
    values = scene_values().astype(float)
    offset = 1000 * gain * (shift and method != "sam")  # an angle is taken from zero
    changed = mapped(study, algorithm, method, values[order] * gain + offset)
    # A forest draws its bands by position, so another order gives another forest, as a seed does.
    least = 0.93 if method == "forest" else 0.9995
    assert np.mean(changed == mapped(study, algorithm, method, values)) >= least


@pytest.mark.parametrize(("algorithm", "method"), METHODS)
def test_a_saved_model_is_the_fitted_one(study, algorithm, method):
    model = study.folder / "model.svx"
    fitted = mapped(study, algorithm, method, scene_values(), MODEL=model)
    assert np.array_equal(study.apply(model).values, fitted)
