"""What must hold for every entry of RECIPES."""

import json

import numpy as np
import pytest

from spectravox.algorithms.common.compiling import compiled_twins
from spectravox.algorithms.core.features import RECIPES
from support import reference
from support.scenes import box_labels, scene_values

# In whole cells of every recipe.
LABELS, VALUES = box_labels()[:88], scene_values()[:, :88].astype(float)
VALID = np.random.default_rng(0).random(LABELS.shape) > 0.1
TAUGHT = VALID & (LABELS > 0)


def fitted(name, **settings):
    recipe = RECIPES[name](**settings)
    if recipe.sees_scene:
        recipe.fit_scene(VALUES[:, VALID], VALUES[:, TAUGHT])
    else:
        recipe.fit(VALUES[:, TAUGHT], LABELS[TAUGHT].astype(int) - 1)
    return recipe


@pytest.fixture(params=sorted(set(RECIPES) - {"pretrained_context"}))  # which needs weights
def recipe(request):
    return fitted(request.param)


def with_halo(recipe, values=VALUES):
    halo = (recipe.reach, recipe.reach)
    return np.pad(values, ((0, 0), halo, halo)), np.pad(VALID, halo)


def features_of(recipe, values=VALUES):
    return recipe.transform(*with_halo(recipe, values))


@pytest.mark.parametrize("dtype", ["int16", "float32", "float64"])
def test_every_valid_pixel_gets_the_stated_number_of_finite_features(recipe, dtype):
    features = features_of(recipe, VALUES.astype(dtype))
    assert features.shape == (recipe.feature_count(4), *VALID.shape)
    assert np.isfinite(features[:, VALID]).all()


def test_a_block_with_a_halo_of_the_reach_equals_that_part_of_the_whole(recipe):
    values, valid = with_halo(recipe)
    rows, columns = slice(20, 52 + 2 * recipe.reach), slice(36, 72 + 2 * recipe.reach)
    part, inside = (
        recipe.transform(values[:, rows, columns], valid[rows, columns]),
        VALID[20:52, 36:72],
    )
    expected = features_of(recipe)[:, 20:52, 36:72]
    np.testing.assert_allclose(part[:, inside], expected[:, inside], rtol=1e-6)


def test_scattered_pixels_get_the_features_of_the_map(recipe):
    found = recipe.transform_at(*with_halo(recipe), *np.nonzero(TAUGHT))
    np.testing.assert_allclose(found, features_of(recipe)[:, TAUGHT], rtol=1e-6)


@pytest.mark.parametrize("junk", [np.nan, 1e30])
def test_invalid_pixels_take_no_part(recipe, junk):
    found = features_of(recipe, np.where(VALID, VALUES, junk))
    assert np.array_equal(found[:, VALID], features_of(recipe)[:, VALID])


@pytest.mark.parametrize("name", [name for name, kind in RECIPES.items() if not kind.sees_scene])
def test_a_bands_features_change_with_it(name):
    recipe = fitted(name)
    plain, covered = features_of(recipe), np.zeros(recipe.feature_count(4), bool)
    for band in range(4):
        values = VALUES.copy()
        values[band] *= 1.5
        own = recipe.features_of_band(band, 4)
        assert (features_of(recipe, values) != plain)[own][:, VALID].any(axis=1).all()
        covered[own] = True
    assert covered.all()


def test_settings_and_arrays_are_the_whole_recipe(recipe):
    copy = RECIPES[recipe.name](**json.loads(json.dumps(recipe.settings())))
    copy.restore(dict(recipe.arrays), 4, 3)
    assert np.array_equal(features_of(copy)[:, VALID], features_of(recipe)[:, VALID])


@pytest.mark.parametrize("dtype", ["int16", "float64"])
def test_compiled_twins_change_no_feature(recipe, dtype):
    plain = features_of(recipe, VALUES.astype(dtype))
    with compiled_twins(True):
        found = features_of(recipe, VALUES.astype(dtype))
    np.testing.assert_allclose(found[:, VALID], plain[:, VALID], rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize("compiled", [False, True])
def test_window_moments_follow_their_definitions(compiled):
    for name, expected in (
        ("window_moments", reference.window_features(VALUES, VALID, 5)),
        ("weighted_moments", reference.wps_features(VALUES, VALID, LABELS, 5)),
    ):
        with compiled_twins(compiled):
            found = features_of(fitted(name, window=5))
        np.testing.assert_allclose(found[:, VALID], expected[:, VALID], rtol=1e-4, atol=1e-3)
