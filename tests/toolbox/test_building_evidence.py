"""`buildings` rejects clutter, and weighs probabilities and the image."""

import numpy as np
import pytest
from scipy import ndimage
from skimage.draw import disk

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.objects.buildings import find_buildings
from spectravox.algorithms.raster.vectors.polygons import kept_apart
from spectravox.algorithms.workflows.buildings import BuildingsRequest
from spectravox.benchmarks.building_layouts import LAYOUTS, building_scene, f1_scores
from support.scenes import read_rows

HALF_METRE = (500000, 0.5, 0, 6650000, 0, -0.5)
LAWN, TILE, SLATE, ZINC = (90, 130, 80), (200, 80, 60), (70, 70, 90), (190, 190, 200)


def buildings(study, mask, probabilities=None, image=None, **settings):
    """From west to east."""
    layers = {"INPUT": np.uint8(mask), "PROBABILITIES": probabilities, "IMAGE": image}
    for name, values in layers.items():
        if values is not None:
            settings[name] = study.raster(values, transform=HALF_METRE)
    rows = read_rows(study.run("buildings", **settings)["OUTPUT"])
    return sorted(rows, key=lambda row: row["geometry"].GetEnvelope())


def photo(roofs, shape=(80, 120)):
    """`roofs` holds a pair of slices and a colour for each."""
    colours = np.ones((*shape, 3)) * LAWN
    for where, colour in roofs:
        colours[where] = colour
    colours = ndimage.gaussian_filter(colours.transpose(2, 0, 1), (0, 0.6, 0.6))
    return np.float32(colours + np.random.default_rng(0).normal(0, 2, colours.shape))


def terrace():
    """Three houses of 9 by 12 m, each with a slope in shade."""
    mask, roofs = np.zeros((80, 120), bool), []
    for left, colour in zip((30, 48, 66), (TILE, ZINC, SLATE)):
        mask[28:52, left : left + 18] = True
        roofs += [
            (np.s_[28:52, left : left + 18], colour),
            (np.s_[40:52, left : left + 18], 0.85 * np.array(colour)),
        ]
    return mask, photo(roofs)


def areas(rows):
    return [row["area"] for row in rows]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_it_beats_contouring_on_a_damaged_mask(tmp_path, layout):
    ours, contours = f1_scores(building_scene(7, layout), tmp_path)
    assert ours > max(contours, 0.9)


def test_a_round_blob_is_clutter_unlike_a_shed_of_its_size_or_a_large_tank(study):
    mask = np.zeros((80, 160), bool)
    mask[disk((40, 20), 8)] = mask[33:47, 50:64] = mask[disk((40, 120), 25)] = True
    blob, *others = buildings(study, mask, MIN_CONFIDENCE=0)
    assert 0 < blob["confidence"] < 0.3 < min(row["confidence"] for row in others) <= 1
    assert areas(buildings(study, mask)) == pytest.approx([49, np.pi * 12.5**2], rel=0.08)


def test_finding_nothing_names_the_cause(study):
    mask = np.zeros((60, 100), bool)
    assert not buildings(study, mask)
    assert "no pixel has these values" in study.log.text
    mask[20:34, 20:34] = True
    assert not buildings(study, mask, MIN_AREA=60)
    assert "an area of 60 m² and a confidence of 0.3" in study.log.text
    specks = study.raster(np.eye(9, dtype=np.uint8), transform=(500000, 30, 0, 6650000, 0, -30))
    study.run("buildings", INPUT=specks)
    assert "pixels of 30 m are too coarse" in study.log.text


def test_a_tree_over_one_wall_does_not_part_a_house(study):
    mask = np.zeros((60, 100), bool)
    mask[20:34, 10:90] = True
    mask[disk((22, 50), 5)] = False
    assert areas(buildings(study, mask)) == pytest.approx([280], rel=0.06)


def test_a_doubtful_object_has_less_confidence_and_is_dropped(study):
    likely = np.zeros((60, 100), np.float32)
    likely[20:34, 20:34], likely[20:34, 60:74] = 0.98, 0.6
    sure, doubtful = buildings(study, likely > 0.5, likely, MIN_CONFIDENCE=0)
    assert sure["confidence"] > doubtful["confidence"]
    between = (sure["confidence"] + doubtful["confidence"]) / 2
    (kept,) = buildings(study, likely > 0.5, likely, MIN_CONFIDENCE=between)
    assert kept["geometry"].Equals(sure["geometry"])


def test_a_trimmed_outline_keeps_its_index_and_a_covered_one_goes():
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float)
    outlines = [[10 * square], [square + 2], [square * [12, 10]]]
    kept = kept_apart(outlines, Feedback())
    assert list(kept) == [0, 2]
    assert np.ptp(kept[2][0], axis=0) == pytest.approx([2, 10], abs=0.01)


def test_probabilities_mend_a_roof_that_the_map_shows_in_stripes(study):
    likely = np.zeros((60, 100), np.float32)
    likely[20:40, 20:60] = 0.9
    likely[20:40, 23:58:4] = 0.45
    assert areas(buildings(study, likely > 0.5, likely)) == pytest.approx([200], rel=0.08)


@pytest.mark.parametrize(
    "form",
    [lambda rgb: rgb, lambda rgb: rgb / 1e4, lambda rgb: np.uint16(40 * rgb.mean(axis=0))],
    ids=["colour", "reflectance", "panchromatic"],
)
def test_the_image_parts_a_terrace_at_its_walls_and_not_its_ridge(study, form):
    mask, image = terrace()
    assert areas(buildings(study, mask)) == pytest.approx([324], rel=0.03)
    found = buildings(study, mask, image=form(image))
    assert areas(found) == pytest.approx([108] * 3, rel=0.08)
    assert found[0]["corners"] == found[2]["corners"] == 4


def test_walls_settle_on_the_image_s_edges(study):
    mask = np.zeros((80, 120), bool)
    mask[29:51, 41:73] = True  # half a metre too far out, or in
    (found,) = buildings(study, mask, image=photo([(np.s_[30:50, 40:72], TILE)]))
    sides = np.subtract(found["geometry"].GetEnvelope(), [500000, 500000, 6650000, 6650000])
    assert sides == pytest.approx([20, 36, -25, -15], abs=0.2)


def test_a_patch_that_the_image_does_not_show_is_dropped_if_doubtful(study):
    mask = np.zeros((80, 120), bool)
    mask[30:50, 20:44] = mask[30:50, 70:94] = True
    image = photo([(np.s_[30:50, 70:94], TILE)])
    (found,) = buildings(study, mask, np.float32(0.7) * mask, image)
    assert found["geometry"].Centroid().GetX() == pytest.approx(500041, abs=0.2)


def test_a_doubtful_roof_is_found_whole_and_a_sure_one_leaves_out_its_yard(study):
    likely, sure, doubtful = (
        np.zeros((80, 120), np.float32),
        np.s_[30:50, 20:44],
        np.s_[30:50, 70:94],
    )
    likely[50:62, 20:44], likely[sure], likely[doubtful] = 0.52, 0.98, 0.45
    likely[30:38, 70:94] = 0.6
    found = buildings(study, likely > 0.5, likely, photo([(sure, TILE), (doubtful, SLATE)]))
    assert areas(found) == pytest.approx([120, 120], rel=0.08)


def test_a_building_around_a_courtyard_is_kept(study):
    mask = np.zeros((80, 120), bool)
    mask[14:66, 30:90] = True
    mask[14:50, 46:74] = False
    found = buildings(study, mask, np.float32(0.85) * mask, photo([(mask, TILE)]))
    assert areas(found) == pytest.approx([26 * 30 - 18 * 14], rel=0.05)


def test_a_hall_across_tiles_stays_whole(study):
    mask, hall = np.zeros((300, 1000), bool), np.s_[50:250, 600:950]
    mask[hall] = True
    found = buildings(study, mask, image=photo([(hall, ZINC)], mask.shape))
    assert areas(found) == pytest.approx([100 * 175], rel=0.01)


def slanted_houses(shape=(100, 160)):
    """Of 12 by 15 m, turned by 25 degrees, in rows that run off every side."""
    y, x = np.indices(shape)
    turned = (x + 1j * y) * np.exp(1j * np.radians(25))
    return (turned.real % 42 < 30) & (turned.imag % 36 < 24)


def corners_of(rows):
    """(n, 2) in pixels."""
    points = np.vstack([row["geometry"].GetGeometryRef(0).GetPoints() for row in rows])
    return (points - [500000, 6650000]) * [2, -2]


@pytest.mark.parametrize("has_image", [False, True])
def test_outlines_end_at_the_raster_s_edge(study, has_image):
    mask = slanted_houses()
    image = photo([(mask, TILE)], mask.shape) if has_image else None
    corners = corners_of(buildings(study, mask, image=image))
    assert corners.min() >= 0
    assert corners.max(axis=0) == pytest.approx([160, 100], abs=1e-6)


@pytest.mark.parametrize("slope", [0, 0.4])
def test_outlines_end_at_nodata_without_its_steps(study, slope):
    mask, (y, x) = slanted_houses(), np.indices((100, 160)) + 0.5
    has_data = x + slope * y < 130
    land = study.raster(np.uint8((2 - mask) * has_data), transform=HALF_METRE, nodata=0)
    rows = read_rows(study.run("buildings", INPUT=land, VALUES="1")["OUTPUT"])
    assert (corners_of(rows) @ [1, slope]).max() == pytest.approx(130, abs=0.5 if slope else 1e-6)
    assert max(row["corners"] for row in rows) <= 7


def test_nodata_that_is_a_mask_s_background_or_a_glint_cuts_nothing(study):
    land = np.full((80, 120), 2, np.uint8)
    land[30:50, 40:72], land[38:41, 50:53] = 1, 0
    for codes in (land, land % 2):
        source = study.raster(codes, transform=HALF_METRE, nodata=0)
        (found,) = read_rows(study.run("buildings", INPUT=source, VALUES="1")["OUTPUT"])
        assert (found["area"], found["corners"]) == (pytest.approx(160, rel=0.02), 4)


def test_blocks_and_threads_do_not_change_a_long_terrace(study):
    rng, likely = np.random.default_rng(0), np.zeros((80, 460), np.float32)
    likely[28:52, 14:446] = rng.uniform(0.6, 1, (24, 432))
    # Its roofs fade into the lawn, so a part of its outline is not like the whole.
    roofs = [
        (np.s_[28:52, left : left + 18], LAWN + rng.uniform(0.5, 1, 3) * (left / 40) ** 2)
        for left in range(14, 446, 18)
    ]
    layers = {"input": np.uint8(likely > 0.5), "probabilities": likely}
    layers["image"] = photo(roofs, likely.shape)
    files = {name: study.raster(values, transform=HALF_METRE) for name, values in layers.items()}
    selected = BuildingsRequest(**files).select(Feedback())
    whole, tiled = (
        list(find_buildings(selected, 25, 0, engine, Feedback()))
        for engine in (Engine(1), Engine(2, (50, 70)))
    )
    assert len(tiled) == len(whole) > 2
    for one, other in zip(whole, tiled):
        assert other.rings[0] == pytest.approx(one.rings[0], abs=0.001, rel=0)
        assert other.confidence == pytest.approx(one.confidence, abs=1e-4)


def test_beyond_the_image_the_mask_decides(study):
    mask, image = terrace()
    mask[30:50, 98:116] = True
    found = buildings(study, mask, image=image[:, :, :92])
    assert areas(found) == pytest.approx([108, 108, 108, 90], rel=0.08)


def test_kampala_s_image_and_a_few_rois_give_its_buildings(study, data):
    files = data / "objects/kampala"
    image, rois = files / "image.tif", files / "rois.gpkg"
    land = study.run(
        "classify", INPUT=image, TRAINING=rois, METHOD="auto", PROBABILITIES=study.out / "p.tif"
    )
    evidence = {"PROBABILITIES": land["PROBABILITIES"], "IMAGE": image}
    found = study.run("buildings", INPUT=land["OUTPUT"], VALUES="building", **evidence)
    scores = study.run("compareobjects", INPUT=found["OUTPUT"], REFERENCE=files / "truth.gpkg")
    assert 2 / (1 / scores["COMPLETENESS"] + 1 / scores["CORRECTNESS"]) >= 0.58
