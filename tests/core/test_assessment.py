"""Properties of the estimators, the folds and the allocation."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage, stats
from sklearn.metrics import cohen_kappa_score

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.assessment.allocation import SamplePlan
from spectravox.algorithms.core.assessment.estimates import ProbabilitySample, Stratum, estimate
from spectravox.algorithms.core.assessment.folds import assign_folds
from spectravox.algorithms.core.assessment.matrix import ErrorMatrix
from spectravox.algorithms.core.assessment.posterior import lower_bound
from spectravox.algorithms.core.classes.legend import LandClass, find_classes
from spectravox.algorithms.core.linking import components, touching_pairs

seeds = st.integers(0, 10_000)
CLASSES = tuple(LandClass(n, name, "#000000") for n, name in enumerate(["a", "b, wet", "c", "b"]))


@given(seeds)
def test_kappa_is_scikit_learns_and_the_disagreements_add_up(seed):
    mapped, true = np.random.default_rng(seed).integers(0, 4, (2, 50))
    matrix = ErrorMatrix.of(CLASSES, mapped, true)
    assert matrix.kappa == pytest.approx(cohen_kappa_score(mapped, true))
    disagreement = matrix.quantity_disagreement + matrix.allocation_disagreement
    assert disagreement == pytest.approx(np.mean(mapped != true))


def test_in_one_stratum_the_robust_bounds_are_the_jeffreys_interval():
    reference = (np.arange(60) < 9).astype(int)
    sample = ProbabilitySample(
        [Stratum("", 1, 10**6, 60, 0)], 0 * reference, 0 * reference, reference
    )
    area = estimate(sample, 2, Feedback()).areas[1]
    assert [area.low, area.high] == pytest.approx(stats.beta(9.5, 51.5).interval(0.95), abs=0.004)


def test_strata_that_are_not_the_map_classes_give_intervals_that_match_the_spread():
    rng = np.random.default_rng(0)
    strata, stratum_of = [Stratum("", size, 10**6, 150, 0) for size in (1, 3)], np.arange(300) % 2
    found = []
    for _ in range(150):
        mapped = (rng.random(300) < np.array([0.7, 0.2])[stratum_of]).astype(int)
        reference = mapped ^ (rng.random(300) < 0.2)
        sample = ProbabilitySample(strata, stratum_of, mapped, reference)
        found.append(estimate(sample, 2, Feedback()).producers[1][:2])
    values, half_widths = np.transpose(found)
    assert values.mean() == pytest.approx(0.8 * 1.3 / (0.8 * 1.3 + 0.2 * 2.7), abs=0.01)
    assert half_widths.mean() == pytest.approx(1.96 * values.std(), rel=0.15)


@given(seeds, st.integers(2, 6))
def test_groups_stay_whole_and_every_class_always_trains(seed, count):
    rng = np.random.default_rng(seed)
    groups = rng.integers(0, 12, 200)
    labels = np.unique(rng.integers(0, 4, 12)[groups], return_inverse=True)[1]
    folds = assign_folds(groups, labels, count, seed)
    assert len(set(zip(groups, folds))) == len(set(groups))
    for label in set(labels):
        is_single = len(set(groups[labels == label])) == 1
        own = set(folds[labels == label])
        assert own == {-1} if is_single else len(own - {-1}) == len(own) > 1


@given(seeds)
def test_patches_are_scipys(seed):
    mask = np.random.default_rng(seed).random((20, 17)) < 0.4
    places = np.flatnonzero(mask)
    ours = components(len(places), *touching_pairs(places, 17))
    theirs, count = ndimage.label(mask, np.ones((3, 3)))
    assert len(set(zip(ours, theirs[mask]))) == len(set(ours)) == count


@given(st.lists(st.integers(1, 10**6), min_size=1, max_size=9), st.integers(90, 3000))
def test_an_allocation_has_the_count_and_the_minimum_that_the_pixels_allow(pixels, count):
    pixels = np.array(pixels)
    points = SamplePlan(count, minimum=10).allocate(pixels * 0.09, pixels, Feedback())
    assert points.sum() == min(count, pixels.sum())
    assert (np.minimum(pixels, 10) <= points).all()
    assert (points <= pixels).all()


@pytest.mark.parametrize(
    ("typed", "codes"), [("A; c", [0, 2]), ("b, wet, a", [1, 0]), ("b", [3]), ("1-2, 0", [1, 2, 0])]
)
def test_classes_are_found_by_name_code_or_range(typed, codes):
    assert [entry.code for entry in find_classes(CLASSES, typed)] == codes


@pytest.mark.parametrize("rate", [0.01, 0.3, 0.99])
def test_pooling_the_lesser_of_many_strata_keeps_the_posteriors_quantile(rate):
    rng = np.random.default_rng(0)
    sizes, hits = rng.lognormal(0, 1, 120), rng.binomial(30, rate, 120)
    shapes = np.array([hits + 0.5, 30.5 - hits, rng.integers(1, 9, 120)])
    hit, miss, _ = sum(s * rng.dirichlet(own, 20_000).T for s, own in zip(sizes, shapes.T))
    shares = hit / (hit + miss)
    expected = pytest.approx(np.quantile(shares, 0.025), abs=0.08 * shares.std())
    assert lower_bound(sizes, shapes, 20_000) == expected
