"""The default method, on generated scenes whose true classes are known."""

import re

import numpy as np
import pytest
from scipy.ndimage import binary_dilation

from spectravox import api
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.image.image import ImageRequest, open_image
from spectravox.algorithms.raster.image.source import RasterRequest
from spectravox.algorithms.raster.models.mapping import MapTargets, write_maps
from spectravox.algorithms.raster.output.writer import RasterTarget
from support.scenes import BOXES, TRANSFORM, box, box_rois, column, ground, point, read_raster

SIDE = 240


def auto(study, algorithm="classify", **parameters):
    """With no METHOD, since it is the default."""
    output = {"MODEL": study.out / "model.svx"} if algorithm == "train" else {}
    output = output or {"OUTPUT": study.out / "map.tif"}
    defaults = {"INPUT": study.image, "TRAINING": study.rois, "FIELD": "class", **output}
    return study.run_exactly(algorithm, {**defaults, **parameters})


def mapped(study, values, rois, **parameters):
    image = study.raster(values.astype("float32"))
    result = auto(study, INPUT=image, TRAINING=study.vector(rois), **parameters)
    return read_raster(result["OUTPUT"]).values


def fields(classes, side=SIDE, width=40, seed=0):
    """Square fields of codes from 1. They start off the multiples of 4, as real ones do."""
    count = side // width + 1
    codes = np.random.default_rng(seed).permutation(count**2).reshape(count, count) % classes + 1
    return np.kron(codes, np.ones((width, width), int))[3 : side + 3, 1 : side + 1]


def noisy(truth, noise, bands=4, seed=0):
    """Class means lie about 14 apart in each band."""
    rng = np.random.default_rng(seed)
    means = rng.normal(100, 10, (bands, truth.max() + 1))
    return means[:, truth] + rng.normal(0, noise, (bands, *truth.shape))


def in_fields(truth, width=40, size=8, every=2):
    """A square in the middle of some of the fields."""
    starts = range(width // 2 - size // 2 - 2, len(truth) - size, width)
    corners = [(x, y) for y in starts for x in starts]
    by_class = {
        code: [(x, y) for x, y in corners if truth[y, x] == code] for code in np.unique(truth)
    }
    return [(box(x, y, size, size), int(c)) for c, own in by_class.items() for x, y in own[::every]]


def scattered(truth, each, seed=0):
    rng = np.random.default_rng(seed)
    return [
        (point(x, y), int(code))
        for code in np.unique(truth)
        for y, x in rng.permutation(np.argwhere(truth == code))[:each]
    ]


def errors(found, truth):
    return np.mean(found != truth)


def test_it_makes_a_fraction_of_the_errors_of_maximum_likelihood_in_noise(study):
    truth = fields(3)
    scene = noisy(truth, 16), in_fields(truth)
    plain = errors(mapped(study, *scene, METHOD="maxlike"), truth)
    assert errors(mapped(study, *scene), truth) < plain / 3


def test_one_band_is_enough_to_tell_textures_apart(study):
    truth = fields(2, width=60)
    values = np.random.default_rng(0).normal(100, np.where(truth == 1, 5, 15))
    assert errors(mapped(study, values, in_fields(truth, 60, 12, 1)), truth) < 0.06


@pytest.mark.parametrize("noise", [1, 4])
def test_lines_and_dots_survive_though_only_large_fields_were_labelled(study, noise):
    truth = fields(3)
    rois, small = in_fields(truth), np.zeros(truth.shape, bool)
    small[35::40], small[:, 33::40], small[5::20, 6::20] = True, True, True
    small[np.arange(SIDE - 12), np.arange(12, SIDE)] = True
    small &= truth != 1
    truth[small] = 1
    assert np.mean(mapped(study, noisy(truth, noise), rois)[small] == 1) > 0.9


def test_a_thin_class_is_learned_from_lines(study):
    truth = np.ones((SIDE, SIDE), int)
    truth[25::50], truth[:, 45::70] = 2, 2
    lines = [
        f"LINESTRING ({ground(50.5, y + 0.5)}, {ground(100.5, y + 0.5)})" for y in (25, 75, 175)
    ]
    rois = [(line, 2) for line in lines] + [(box(x, x, 9, 9), 1) for x in (5, 85, 135, 200)]
    found = mapped(study, noisy(truth, 4), rois)
    assert np.mean(found[truth == 2] == 2) > 0.9
    assert np.mean(found[binary_dilation(truth == 2) & (truth == 1)] == 1) > 0.9


def test_a_thin_class_does_not_spread_where_the_other_classes_need_context(study):
    truth = fields(3)
    rois = in_fields(truth, every=1)
    truth[74:77] = 4
    rois += [(box(x, 74, 20, 3), 4) for x in (30, 70, 110)]
    found = mapped(study, noisy(truth, 12), rois)
    assert np.mean(found[74:77] == 4) > 0.6
    assert np.mean(found[[*range(68, 73), *range(78, 83)]] == 4) < 0.1


def test_labels_that_mean_nothing_are_called_no_better_than_guessing(study):
    mapped(study, noisy(fields(3), 3), scattered(fields(3, width=1), 100))
    assert "hardly better than guessing" in study.log.text


@pytest.mark.parametrize(("distance", "size"), [(2, 3), (3, 1), (3, 3), (2, 6)])
def test_a_class_of_half_a_percent_keeps_its_recall(study, distance, size):
    rng, side = np.random.default_rng(0), 360
    rare = np.kron(rng.random((side // size,) * 2) < 0.005, np.ones((size, size), bool))
    truth = np.where(rare, 3, fields(2, side))
    means = np.array([[0, 0, 0, distance], [0, 0, 5, 0], [0, 0, 0, 0]])
    scene = means[:, truth] + rng.normal(size=(3, side, side)), scattered(truth, 60)
    equal, shifted = (mapped(study, *scene, PRIORS=rule)[rare] == 3 for rule in ("equal", "auto"))
    assert equal.mean() > 0.5
    assert shifted.mean() > equal.mean() - 0.05


def test_the_shares_of_the_scene_beat_equal_priors_and_the_users_own_are_honoured(study):
    truth = 1 + (np.random.default_rng(0).random((SIDE, SIDE)) < 0.15)
    scene = np.random.default_rng(1).normal(1.5 * truth, 1, (1, SIDE, SIDE)), scattered(truth, 200)
    estimated, equal = mapped(study, *scene), mapped(study, *scene, PRIORS="equal")
    assert errors(estimated, truth) < errors(equal, truth) - 0.02
    assert np.mean(mapped(study, *scene, CLASS_PRIORS=[1, 1, 2, 9]) == 2) > 1.5 * np.mean(
        equal == 2
    )


def test_probabilities_are_as_high_as_the_map_is_right(study):
    truth = np.random.default_rng(0).integers(1, 4, (SIDE, SIDE))
    shares, scene = study.out / "shares.tif", (noisy(truth, 12), scattered(truth, 300))
    right, top = np.hstack(
        [
            [
                mapped(study, *scene, PROBABILITIES=shares, SEED=seed) == truth,
                read_raster(shares).values.max(axis=0),
            ]
            for seed in range(3)  # one is off by 0.01 to 0.06
        ]
    )
    for low, high in ((0.4, 0.6), (0.6, 0.8), (0.8, 1)):
        own = (top > low) & (top <= high)
        assert right[own].mean() == pytest.approx(top[own].mean(), abs=0.04)


def test_two_thousand_bands(study):
    truth = fields(3, 60, 15)
    assert errors(mapped(study, noisy(truth, 30, 2000), scattered(truth, 12)), truth) < 0.02


@pytest.mark.long
def test_250_classes(study):
    truth = fields(250, 184, 8)
    assert errors(mapped(study, noisy(truth, 1, 8), scattered(truth, 4)), truth) < 0.03


def test_with_one_roi_a_class_it_says_that_nothing_was_validated(study):
    truth = fields(3)
    assert errors(mapped(study, noisy(truth, 5), in_fields(truth, every=99)), truth) < 0.025
    assert "Nothing was validated, so the model uses fixed weights" in study.log.text


def test_it_logs_the_accuracy_the_weakest_class_and_a_wrong_roi_unasked(study):
    truth = fields(3)
    rois = in_fields(truth, every=1)
    rois[4] = rois[4][0], 3
    mapped(study, noisy(truth, 3), rois, WINDOW=5, SUBCLASSES=3)
    text = study.log.text
    accuracy = float(re.search(rf"right for ([\d.]+)% of {64 * len(rois):,} pixels", text)[1])
    assert 90 < accuracy < 100 * (1 - 0.9 / len(rois))  # the wrong ROI counts as an error
    assert "The weakest class is " in text
    assert re.findall(r"ROI (\d+) .* says (\d), but looks like (\d)", text) == [("5", "3", "1")]
    assert "needs no window" in text
    assert "needs no subclasses" in text


def test_the_report_tells_learning_from_memorising(study):
    report, truth = study.out / "report.html", np.random.default_rng(0).integers(1, 4, (90, 90))
    mapped(study, noisy(truth, 2), scattered(truth, 100), REPORT=report)
    text = report.read_text(encoding="utf-8")
    assert (
        20
        < float(re.search(r"only position is right for ([\d.]+)%, so the model has", text)[1])
        < 45
    )
    assert float(re.search(r"on far context .* for ([\d.]+)%", text)[1]) < 10
    truth = np.repeat([[1, 2]], SIDE // 2, axis=1).repeat(SIDE, axis=0)
    rois = [(box(x, y, 8, 8), 1 + (x > 100)) for x in (20, 200) for y in (20, 110, 200)]
    mapped(study, noisy(truth, 2), rois, REPORT=report)
    assert "cannot tell learning from memorising" in report.read_text(encoding="utf-8")


def test_the_band_that_parts_the_classes_is_the_important_one(study):
    truth, table = fields(2), study.out / "bands.gpkg"
    values = np.random.default_rng(0).normal(size=(4, SIDE, SIDE))
    values[2] += 5 * truth
    mapped(study, values, in_fields(truth), IMPORTANCE=table)
    assert column(table, "importance") == pytest.approx([0, 0, 0.5, 0], abs=0.06)


def test_reject_leaves_out_what_maximum_likelihood_would(study):
    study.values[:, 40:50, 20:30] = 5000
    image = study.raster(study.values)
    found = read_raster(auto(study, INPUT=image, REJECT=0.01)["OUTPUT"]).values == 4
    assert found[40:50, 20:30].all()
    assert np.mean(found != (study.classify(INPUT=image, REJECT=0.01).values == 4)) < 0.002


def test_what_lies_under_nodata_or_a_mask_changes_no_neighbour(study):
    truth = fields(3)
    values, rois, hidden = noisy(truth, 16), in_fields(truth), np.zeros(truth.shape, bool)
    hidden[70:93, 30:200], hidden[::7, ::9] = True, True
    mask, shares = study.raster((~hidden).astype("uint8")), study.out / "shares.tif"
    results = []
    for junk, extra in ((np.nan, {}), (1e6, {"MASK": mask}), (100, {"MASK": mask})):
        found = mapped(study, np.where(hidden, junk, values), rois, PROBABILITIES=shares, **extra)
        results.append(read_raster(shares).values)
    assert all(np.array_equal(results[0], other) for other in results[1:])
    beside = binary_dilation(hidden, iterations=2) & ~hidden
    assert errors(found[beside], truth[beside]) < errors(found[~hidden], truth[~hidden]) + 0.02


@pytest.mark.parametrize("bands", [4, 40])
def test_blocks_threads_an_area_and_a_saved_model_give_the_map_of_the_whole(study, bands):
    truth = fields(3, 400)
    image = study.raster(noisy(truth, 8 * bands**0.5, bands).astype("int16"))
    inputs = {"INPUT": image, "TRAINING": study.vector(in_fields(truth))}
    model = study.out / "model.svx"
    whole = read_raster(auto(study, **inputs, MODEL=model)["OUTPUT"]).values
    assert api.load_model(model).estimator.reliance[2:].sum() > 0.2  # or this would show little
    assert np.array_equal(study.apply(model, INPUT=image, threads=1).values, whole)
    area = study.vector([(box(101, 203, 150, 77), "area")])
    part = read_raster(auto(study, **inputs, AREA=area)["OUTPUT"]).values
    assert (part != whole[203:280, 101:251]).sum() <= 1
    opened, path = (
        open_image(ImageRequest(RasterRequest(str(image))), Feedback()),
        study.out / "b.tif",
    )
    targets, engine = (
        MapTargets(RasterTarget(path, "b.tif", "GTiff", ())),
        Engine(block_size=(144, 208)),
    )
    write_maps(opened, api.load_model(model), targets, engine, Feedback())
    assert (read_raster(path).values != whole).sum() <= 2


@pytest.mark.parametrize("size", [5, 20])
def test_a_model_works_at_the_pixel_size_that_it_was_trained_on(study, size):
    model = auto(study, "train")["MODEL"]
    values = study.values.repeat(2, 1).repeat(2, 2) if size == 5 else study.values[:, ::2, ::2]
    other = study.raster(values, transform=(TRANSFORM[0], size, 0, TRANSFORM[3], 0, -size))
    found = study.apply(model, INPUT=other)
    assert found.transform == pytest.approx(TRANSFORM)
    assert errors(found.values, np.repeat([1, 2, 3], 40)) < 0.05
    assert "resampled to the 10 m of the training image" in study.log.text
    assert study.apply(model, INPUT=other, RESOLUTION=0).values.shape == values.shape[1:]


def test_a_pixel_size_within_a_tenth_is_kept_and_a_far_coarser_one_refused(study):
    model = auto(study, "train", TRAINING=study.vector(box_rois(BOXES)))["MODEL"]
    near, far = (study.raster(study.values, transform=(5e5, n, 0, 4e6, 0, -n)) for n in (10.8, 300))
    assert study.apply(model, INPUT=near).transform[1] == 10.8
    assert "300 m, far larger than the 10 m" in study.refusal("apply", INPUT=far, MODEL=model)
