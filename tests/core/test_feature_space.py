import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from spectravox.algorithms.common.compiling import compiled_twins
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.bands import Band
from spectravox.algorithms.core.featurespace.axes import (
    band_axes,
    discriminant_axes,
    principal_axes,
)
from spectravox.algorithms.core.featurespace.density import smooth
from spectravox.algorithms.core.featurespace.surfaces import isosurface
from spectravox.algorithms.core.featurespace.voxels import SparseCounts, add_to_histogram, fit_grid
from spectravox.algorithms.core.samples import LabelledPixels

BANDS = [Band(position) for position in range(5)]
THREE = band_axes(BANDS[:3], range(3))


def correlated(count, seed=0):
    rng = np.random.default_rng(seed)
    return (np.diag([9, 6, 4, 2, 1.0]) + rng.normal(size=(5, 5))) @ rng.normal(size=(5, count))


def cosines(ours, theirs):
    return np.abs((ours * theirs).sum(axis=1)) / np.linalg.norm(theirs, axis=1)


def test_principal_axes_are_scikit_learns_even_under_cloud():
    pixels = correlated(50000)
    cloudy = np.hstack([pixels, 500 + correlated(2000, seed=1)])
    axes = principal_axes(cloudy, BANDS, Feedback())
    assert cosines(axes.weights, PCA(3).fit(pixels.T).components_).min() > 0.999


def test_discriminant_axes_are_scikit_learns():
    labels = np.repeat(np.arange(4), 500)
    pixels = correlated(2000) + np.random.default_rng(2).normal(0, 9, (4, 5))[labels].T
    expected = LinearDiscriminantAnalysis().fit(pixels.T, labels).scalings_.T
    assert cosines(discriminant_axes(pixels, labels, BANDS).weights, expected).min() > 0.999999


def test_two_classes_still_get_three_independent_axes():
    labels = np.repeat([0, 1], 500)
    axes = discriminant_axes(correlated(1000) + 20 * labels, labels, BANDS)
    within = np.corrcoef(axes.project(correlated(1000)))
    np.testing.assert_allclose(within, np.eye(3), atol=0.05)


@given(bins=st.integers(4, 90), spread=st.integers(1, 3000))
@pytest.mark.parametrize("compiled", [False, True])
def test_voxels_are_numpys_with_outliers_in_the_edges(bins, spread, compiled):
    pixels = (correlated(3000)[:3] * spread / 10).astype(np.int16)
    grid = fit_grid(THREE, bins, pixels.astype(float), None)
    edges = [grid.origin[axis] + grid.size[axis] * np.arange(bins + 1) for axis in range(3)]
    for axis_edges in edges:
        axis_edges[[0, -1]] = -1e9, 1e9
    counts = np.zeros(bins**3, np.int64)
    with compiled_twins(compiled):
        add_to_histogram(counts, grid.voxels(pixels))
    assert np.array_equal(counts.reshape(grid.shape), np.histogramdd(pixels.T, edges)[0])


@pytest.mark.parametrize(("step", "offset"), [(1, 0), (257, 0), (2.75e-5, -0.2)])
@pytest.mark.parametrize("levels", [20, 100, 1000])
def test_quantised_values_leave_no_stripes(step, offset, levels):
    pixels = (np.tile(np.arange(levels), (3, 30)) * step + offset).astype(np.float32)
    grid = fit_grid(THREE, 64, pixels.astype(float), None)
    along = np.trim_zeros(np.bincount(grid.voxels(pixels) % 64))
    assert len(set(along[1:-1])) == 1


def test_cloud_does_not_squeeze_the_classes_into_a_corner():
    ground = correlated(10000)[:3]
    scene = np.hstack([ground, 5000 + 100 * correlated(5000)[:3]])
    labelled = LabelledPixels(ground, np.zeros(10000, int), np.arange(10000))
    grid = fit_grid(THREE, 64, scene, labelled)
    assert (np.ptp(np.quantile(ground, [0.005, 0.995], axis=1), axis=0) / grid.size > 32).all()


@pytest.mark.parametrize("share", [0.5, 0.9])
def test_a_gaussians_surface_is_its_ellipsoid(share):
    pixels = correlated(100000)[:3] + 100
    grid = fit_grid(THREE, 64, pixels, None)
    mesh = isosurface(smooth(SparseCounts.of(grid.voxels(pixels)), grid).relative(share), grid)
    offsets = mesh.vertices - 100
    radii_squared = np.einsum("na,ab,nb->n", offsets, np.linalg.inv(np.cov(pixels)), offsets)
    assert np.median(radii_squared) == pytest.approx({0.5: 2.366, 0.9: 6.251}[share], rel=0.04)
    solid = trimesh.Trimesh(mesh.vertices, mesh.faces)
    assert solid.is_watertight
    assert solid.volume > 0  # so the faces point outwards


@pytest.mark.parametrize("voxel", [0, 64**3 // 2 + 2080, 64**3 - 1])
def test_a_class_of_one_pixel_has_a_closed_surface_around_it(voxel):
    grid = fit_grid(THREE, 64, correlated(1000)[:3], None)
    mesh = isosurface(smooth(SparseCounts.of(np.array([voxel])), grid).relative(0.9), grid)
    assert trimesh.Trimesh(mesh.vertices, mesh.faces).is_watertight
    centre = grid.position(np.array(np.unravel_index(voxel, grid.shape)))
    assert (np.abs(mesh.vertices.mean(axis=0) - centre) < grid.size / 4).all()
