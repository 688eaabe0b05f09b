"""Methods that look at a pixel's neighbours."""

from dataclasses import dataclass

import numpy as np
import pytest

from spectravox.algorithms.core.classifiers import CLASSIFIERS
from spectravox.algorithms.core.classifiers.method import Method
from spectravox.algorithms.core.classifiers.mindist import MinimumDistance
from spectravox.algorithms.core.features import RECIPES
from spectravox.algorithms.core.features.base import Recipe
from support import reference
from support.scenes import box, box_labels, class_names, read_raster, scene_values

LABELS, VALUES = box_labels(), scene_values()
VALID = np.random.default_rng(0).random(LABELS.shape) > 0.1
HOLED = np.where(VALID, VALUES, np.nan).astype(np.float32)


@pytest.mark.parametrize("side", [3, 5])
def test_a_window_adds_the_valid_neighbours_mean_and_deviation(study, side):
    expected = reference.class_map(
        reference.window_features(VALUES, VALID, side), LABELS, "mindist", VALID
    )
    found = study.classify(INPUT=study.raster(HOLED), METHOD="mindist", WINDOW=side).values
    assert np.array_equal(found, expected)


def test_wps_follows_its_definition_and_leaves_nothing_unclassified(study):
    features = reference.wps_features(VALUES, VALID, LABELS, 3)
    shares = study.out / "shares.tif"
    result = study.classify(
        INPUT=study.raster(HOLED), METHOD="wps", PROBABILITIES=shares, MODEL=study.out / "m.svx"
    )
    assert np.array_equal(result.values, reference.class_map(features, LABELS, valid=VALID))
    taught = VALID & (LABELS > 0)
    odds = np.diff(
        reference.log_likelihoods(features[:, taught], LABELS[taught], features[:, VALID])[:2],
        axis=0,
    )[0]
    forest = read_raster(shares).values[1][VALID]
    doubtful = (np.abs(odds) < 9) & (result.values[VALID] < 3)
    assert doubtful.sum() > 5
    np.testing.assert_allclose(forest[doubtful], 1 / (1 + np.exp(-odds[doubtful])), atol=2e-3)
    assert np.array_equal(
        study.apply(study.out / "m.svx", INPUT=study.raster(HOLED)).values, result.values
    )


def test_wos_takes_the_nearest_mean_to_one_bands_weighted_median(study):
    around = reference.windows(VALUES[3:], VALID, 3)[0][VALID]
    medians = np.nanquantile(np.hstack([around, around[:, [4, 4]]]), 0.5, axis=1, method="lower")
    groups = [medians[LABELS[VALID] == code] for code in (1, 2, 3)]
    spread = np.sqrt(sum(len(g) * g.var() for g in groups) / sum(len(g) - 1 for g in groups))
    distances = np.abs(medians - np.array([g.mean() for g in groups])[:, None])
    expected = np.where(distances.min(axis=0) > 2 * spread, 4, distances.argmin(axis=0) + 1)
    noise = np.random.default_rng(1).normal(size=HOLED.shape[1:])
    result = study.classify(
        INPUT=study.raster(np.array([noise, HOLED[3]])), METHOD="wos", TOLERANCE=2
    )
    assert np.array_equal(result.values[VALID], expected)
    assert class_names(result)[4] == "Unclassified"


@pytest.mark.parametrize("method", ["wps", "wos", "forest"])
def test_neither_blocks_nor_an_area_leave_a_seam(study, method):
    """The scene repeats, so away from its border the map must repeat too."""
    image = study.raster(np.tile(VALUES, (1, 9, 9)), options=["TILED=YES"])
    found = study.classify(INPUT=image, METHOD=method, WINDOW=5).values
    assert np.array_equal(found[90:-90, 120:-120], np.tile(found[90:180, 120:240], (7, 7)))
    area = study.vector([(box(30, 20, 40, 50), "")])
    assert np.array_equal(
        study.classify(INPUT=image, METHOD=method, WINDOW=5, AREA=area).values, found[20:70, 30:70]
    )


@pytest.mark.parametrize("algorithm", ["classify", "majority"])
@pytest.mark.parametrize("side", [4, 99])
def test_an_even_or_huge_window_is_refused(study, algorithm, side):
    expected = "at most 15" if side > 15 else "odd number of pixels from 1 to 15"
    assert expected in study.refusal(algorithm, WINDOW=side)


@dataclass(eq=False)
class FarLeft(Recipe):
    """The least that a recipe must define: the bands of the pixel 40 columns to the left."""

    name = "far_left"
    reach = 40

    def feature_count(self, bands):
        return bands

    def transform(self, values, valid):
        return np.where(valid, values, 0)[:, 40:-40, :-80]


def test_a_new_recipe_is_trained_saved_and_mapped(study, monkeypatch):
    monkeypatch.setitem(RECIPES, "far_left", FarLeft)
    monkeypatch.setitem(CLASSIFIERS, "mindist", Method(MinimumDistance(), FarLeft()))
    model = study.run("train", METHOD="mindist")["MODEL"]
    assert "up to 40 px away" in study.log.text
    shifted = np.pad(VALUES, ((0, 0), (0, 0), (40, 0)))[..., :-40]
    expected = reference.class_map(shifted, LABELS, "mindist")
    assert np.array_equal(study.apply(model).values, expected)
