import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scipy.spatial.distance import pdist
from skimage.measure import points_in_poly

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.bands import Band
from spectravox.algorithms.core.classes.legend import LandClass
from spectravox.algorithms.core.featurespace.axes import band_axes
from spectravox.algorithms.core.featurespace.gaussians import decision_surfaces, ellipsoid_lines
from spectravox.algorithms.core.featurespace.held_out_overlap import held_out_overlaps
from spectravox.algorithms.core.featurespace.overlap import rank_pairs
from spectravox.algorithms.core.featurespace.selection import Lasso, Selection
from spectravox.algorithms.core.featurespace.separability import best_three_bands, separabilities
from spectravox.algorithms.core.featurespace.space import FeatureSpace
from spectravox.algorithms.core.featurespace.voxels import SparseCounts, fit_grid
from spectravox.algorithms.core.samples import LabelledPixels, Samples
from spectravox.algorithms.core.statistics.covariance import ClassGaussians

BANDS = [Band(position) for position in range(3)]
SLANT = np.array([[5.0, 0, 0], [4, 2, 0], [3, 2, 1]])  # correlated, as bands are


def labelled(groups):
    labels = np.repeat(range(len(groups)), [group.shape[1] for group in groups])
    return LabelledPixels(np.hstack(groups), labels, np.arange(len(labels)))


def space_of(*groups):
    pixels = labelled(groups)
    grid = fit_grid(band_axes(BANDS, range(3)), 64, pixels.values, pixels)
    classes = tuple(LandClass(code, str(code), "#000000") for code in range(len(groups)))
    histograms = {c: SparseCounts.of(grid.voxels(group)) for c, group in zip(classes, groups)}
    return FeatureSpace(
        grid, BANDS, pixels.values, Samples(pixels, classes, np.bincount(pixels.labels)), histograms
    )


def gaussian(rng, count, along):
    return SLANT @ (rng.normal(size=(3, count)) + np.array([[along], [0], [0]]))


def first_overlap(*groups):
    return next(
        p.overlap for p in rank_pairs(space_of(*groups), Feedback()) if p.names == ("0", "1")
    )


@pytest.mark.parametrize(("count", "tolerance"), [(10000, 0.05), (300, 0.1)])
@pytest.mark.parametrize("apart", [0.5, 1, 2, 3, 4, 8])
@pytest.mark.parametrize("seed", range(3))
def test_gaussians_overlap_as_the_closed_form_says(count, tolerance, apart, seed):
    rng = np.random.default_rng(seed)
    found = first_overlap(gaussian(rng, count, 0), gaussian(rng, count, apart))
    assert found == pytest.approx(2 * stats.norm.cdf(-apart / 2), abs=tolerance)


def test_a_distant_third_class_that_coarsens_the_voxels_changes_little():
    rng = np.random.default_rng(0)
    groups = [gaussian(rng, 10000, along) for along in (0, 2, 30)]
    assert first_overlap(*groups) == pytest.approx(0.317, abs=0.05)


def test_a_class_between_the_two_lobes_of_another_hardly_overlaps_it():
    rng = np.random.default_rng(0)
    lobes = np.hstack([gaussian(rng, 150, -6), gaussian(rng, 150, 6)])
    assert first_overlap(lobes, gaussian(rng, 300, 0)) < 0.1


@pytest.mark.parametrize(
    ("mean", "variance", "jm", "td"), [(2, 1, 0.786939, 0.786939), (0, 4, 0.211146, 0.262370)]
)
def test_separability_has_its_closed_form_values(mean, variance, jm, td):
    found = separabilities(np.array([[0.0], [mean]]), np.array([[[1.0]], [[variance]]]), Feedback())
    np.testing.assert_allclose(np.ravel(found), [jm, td], atol=1e-6)


@pytest.mark.parametrize("bands", [8, 120], ids=["every triple", "by exchange"])
def test_the_best_bands_are_those_that_tell_the_classes_apart(bands):
    groups = [np.random.default_rng(seed).normal(size=(bands, 400)) for seed in range(4)]
    for group, band in zip(groups, (1, 4, 6)):
        group[band] += 3
    assert best_three_bands(labelled(groups), Feedback()) == (1, 4, 6)


@pytest.mark.parametrize(("share", "radius_squared"), [(0.9, 6.251), (0.95, 7.815), (0.99, 11.345)])
def test_ellipsoids_have_the_chi_square_radius(share, radius_squared):
    points = ellipsoid_lines(np.full(3, 7.0), SLANT @ SLANT.T, share).reshape(-1, 3) - 7
    np.testing.assert_allclose(
        np.square(np.linalg.solve(SLANT, points.T)).sum(axis=0), radius_squared, atol=1e-3
    )


@pytest.mark.parametrize("method", ["mindist", "maxlike"])
def test_a_decision_surface_is_where_two_classes_are_equally_likely(method):
    grid = space_of(np.random.default_rng(0).uniform(-10, 10, (3, 5000))).grid
    means = np.array([[-3.0, 0, 1], [3, 1, 0]])
    covariances = np.array([4 * np.eye(3), np.diag([9.0, 16, 25])])
    vertices = decision_surfaces(ClassGaussians(means, covariances, []), method, grid)[0].vertices
    shapes = covariances if method == "maxlike" else [1, 1]
    first, second = (
        stats.multivariate_normal(*pair).logpdf(vertices) for pair in zip(means, shapes)
    )
    assert len(vertices) > 100
    np.testing.assert_allclose(first, second, atol=0.05)


def star(rng):
    angles = np.linspace(0, 2 * np.pi, 30, endpoint=False)
    return rng.normal(0, 0.3, 2) + (rng.uniform(0.3, 2, 30) * [np.cos(angles), np.sin(angles)]).T


@given(
    seed=st.integers(0, 10**6),
    modes=st.lists(st.sampled_from(["add", "subtract", "narrow"]), max_size=3),
)
def test_lassos_combine_as_sets_do(seed, modes):
    rng = np.random.default_rng(seed)
    pixels = rng.normal(size=(4, 3000))
    selection, expected = Selection((0, 1, 2, 3), ()), None
    for mode in ["replace", *modes]:
        projection = rng.normal(size=(3, 5)) * [[1], [1], [0.05]] + np.outer(
            [0, 0, 1], np.eye(5)[4]
        )
        lasso = Lasso(star(rng), projection, mode)
        x, y, w = projection @ np.vstack([pixels, np.ones(3000)])
        inside = points_in_poly(np.column_stack([x / w, y / w]), lasso.polygon)
        selection = selection.then(lasso)
        if mode == "replace":
            expected = inside
        else:
            expected = {
                "add": expected | inside,
                "subtract": expected & ~inside,
                "narrow": expected & inside,
            }[mode]
    assert (selection.contains(pixels) != expected).sum() <= 1


def test_a_loop_drawn_twice_round_still_holds_its_middle():
    square = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    assert Lasso(np.array(square * 2, float), np.eye(3)).contains(
        np.array([[0.0, 3], [0, 0]])
    ).tolist() == [True, False]


def own_overlaps(groups, has_context=False):
    return held_out_overlaps(labelled(groups), has_context, Feedback())


@pytest.mark.parametrize(("classes", "count"), [(12, 400), (16, 1500)])
@pytest.mark.parametrize("seed", range(2))
def test_many_classes_in_as_many_bands_overlap_as_the_closed_form_says(classes, count, seed):
    rng = np.random.default_rng(seed)
    means = rng.normal(size=(classes, classes)) * rng.uniform(0.1, 1.2, (classes, 1))
    mixing = rng.normal(size=(classes, classes)) + 2
    groups = [mixing @ (mean[:, None] + rng.normal(size=(classes, count))) for mean in means]
    np.testing.assert_allclose(
        own_overlaps(groups), 2 * stats.norm.cdf(-pdist(means) / 2), atol=0.1
    )


@pytest.mark.parametrize("bands", [12, 200, 400])
def test_few_pixels_in_many_bands_do_not_part_what_is_the_same(bands):
    assert own_overlaps(np.random.default_rng(0).normal(size=(6, bands, 25))).mean() > 0.8


def test_classes_that_differ_only_in_spread_overlap_as_the_closed_form_says():
    narrow, wide = np.random.default_rng(0).normal(size=(2, 6, 2000))
    crossing = 6 * np.log(4) / (1 - 1 / 4)  # the squared radius at which the densities are equal
    expected = stats.chi2.sf(crossing, 6) + stats.chi2.cdf(crossing / 4, 6)
    assert own_overlaps([narrow, 2 * wide]) == pytest.approx(expected, abs=0.05)


def test_interleaved_lobes_are_parted_on_their_own_axes():
    groups = np.random.default_rng(0).normal(size=(2, 8, 900))
    groups += 5 * np.arange(6).reshape(3, 2).T.repeat(300, axis=1)[:, None]
    assert own_overlaps(groups) < 0.1


def test_features_that_only_tell_the_place_part_nothing_when_neighbours_are_held_out():
    rng = np.random.default_rng(0)
    groups = rng.normal(size=(8, 24, 8)).repeat(50, axis=2) + rng.normal(0, 0.1, (8, 24, 400))
    assert own_overlaps(groups).mean() < 0.1
    assert own_overlaps(groups, has_context=True).mean() > 0.7


def test_classes_of_one_pixel_and_classes_that_are_copies():
    found = own_overlaps([np.zeros((5, 1)), np.ones((5, 1)), np.ones((5, 7))])
    assert found.tolist() == [0, 0, 1]
