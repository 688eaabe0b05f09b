"""`buildings` and `fitgraph`."""

from itertools import combinations

import numpy as np
import pytest
from osgeo import gdal, ogr
from skimage.measure import grid_points_in_poly

from spectravox.benchmarks.shapes import NAMES, SIDE, draw, shape_mask
from support.scenes import box, column, ground, read_rows

HALF_METRE = (500000, 0.5, 0, 6650000, 0, -0.5)
OUTLINES = {
    "rectangle": [0, 40, 40 + 24j, 24j],
    "ell": [0, 40, 40 + 14j, 16 + 14j, 16 + 36j, 36j],
    "trapezoid": [0, 50, 30 + 26j, 26j],
    "hexagon": 26 * np.exp(1j * np.pi * np.arange(6) / 3),
}


def house(name, degrees):
    corners = np.array(OUTLINES[name]) * np.exp(1j * np.radians(degrees))
    corners += 50 + 50j - corners.mean()
    return grid_points_in_poly((100, 100), np.column_stack([corners.imag, corners.real]))


def buildings(study, mask, **settings):
    raster = study.raster(mask.astype(np.uint8), transform=HALF_METRE)
    return read_rows(study.run("buildings", INPUT=raster, **settings)["OUTPUT"])


def turns(geometry):
    steps = np.diff(np.array(geometry.GetGeometryRef(0).GetPoints())[:, :2] @ [1, 1j])
    return np.abs(np.degrees(np.angle(steps / np.roll(steps, 1))))


@pytest.mark.parametrize("degrees", [0, 17, 45, 71])
@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_has_its_corners_and_is_square_only_if_the_house_is(study, name, degrees):
    mask = house(name, degrees)
    speckled = mask ^ (np.random.default_rng(0).random(mask.shape) < 0.02)
    (found,) = buildings(study, speckled)
    assert found["corners"] == len(OUTLINES[name])
    assert found["area"] == pytest.approx(mask.sum() / 4, rel=0.04)
    assert np.allclose(turns(found["geometry"]), 90, atol=0.01) == (name in ("rectangle", "ell"))


def test_corners_are_square_on_the_ground_in_degrees_too(study):
    warped = study.folder / "warped.tif"
    mask = study.raster(house("ell", 30).astype(np.uint8), transform=HALF_METRE)
    gdal.Warp(str(warped), str(mask), options="-t_srs EPSG:4326 -tr 5e-6 5e-6")
    found = study.run("buildings", INPUT=warped)["OUTPUT"]
    gdal.VectorTranslate(str(study.folder / "back.gpkg"), found, dstSRS="EPSG:32633")
    (row,) = read_rows(study.folder / "back.gpkg")
    assert turns(row["geometry"]) == pytest.approx([90] * 6, abs=0.5)
    assert row["area"] == pytest.approx((40 * 14 + 16 * 22) / 4, rel=0.05)


def test_necks_are_split_holes_filled_courtyards_kept_and_clutter_dropped(study):
    mask = np.zeros((100, 160), bool)
    mask[10:40, 10:40] = mask[10:40, 42:72] = mask[22:26, 40:42] = True
    mask[20:26, 20:26], mask[70:78, 20:28] = False, True
    mask[20:80, 90:150], mask[38:62, 108:132] = True, False
    areas = sorted(row["area"] for row in buildings(study, mask))
    assert areas == pytest.approx([225, 225, 900 - 144], rel=0.03)
    assert len(buildings(study, mask, MIN_AREA=10)) == 4


def test_buildings_across_tile_borders_come_once_and_whole(study):
    mask = np.zeros((1000, 1300), bool)
    mask[750:790, 750:790] = mask[100:140, 600:1250] = mask[740:800, 100:130] = True
    assert sorted(row["area"] for row in buildings(study, mask)) == pytest.approx(
        [400, 450, 6500], rel=0.02
    )


def test_kampala_reaches_its_scores_with_valid_polygons_that_do_not_overlap(study, data):
    found = study.run("buildings", INPUT=data / "buildings/kampala_mask.tif")["OUTPUT"]
    scores = study.run(
        "compareobjects", INPUT=found, REFERENCE=data / "buildings/kampala_truth.gpkg"
    )
    assert 2 / (1 / scores["COMPLETENESS"] + 1 / scores["CORRECTNESS"]) >= 0.85
    assert scores["MEAN_IOU"] >= 0.84
    assert sum(column(found, "corners")) <= 1.1 * 498
    shapes = column(found, "geometry")
    assert all(shape.IsValid() for shape in shapes)
    assert not any(one.Intersects(other) for one, other in combinations(shapes, 2))


def recognised(study, masks, **settings):
    rows = read_rows(
        study.run("fitgraph", INPUT=study.raster(np.hstack(masks).astype(np.uint8)), **settings)[
            "OUTPUT"
        ]
    )
    return [row["template"] for row in sorted(rows, key=lambda row: row["geometry"].GetEnvelope())]


def test_generated_shapes_get_their_templates(study):
    rng = np.random.default_rng(0)
    assert recognised(study, [shape_mask(name, rng) for name in NAMES * 5]) == list(NAMES * 5)


def test_a_junction_is_placed_and_its_nodes_have_degrees(study):
    mask = np.zeros((90, 120), np.uint8)
    mask[20:25, 10:110], mask[20:80, 70:75] = 1, 1
    results = study.run("fitgraph", INPUT=study.raster(mask), NODES=study.out / "nodes.gpkg")
    nodes = sorted(read_rows(results["NODES"]), key=lambda row: row["degree"])
    assert [row["degree"] for row in nodes] == [1, 1, 1, 3]
    assert (
        nodes[-1]["geometry"].Distance(ogr.CreateGeometryFromWkt(f"POINT ({ground(72.5, 22.5)})"))
        < 7
    )
    (shape,) = column(results["OUTPUT"], "geometry")
    assert shape.Length() == pytest.approx(950 + 550, rel=0.03)


def test_each_search_area_gives_one_object_or_none(study):
    mask = np.zeros((90, 300), np.uint8)
    mask[43:47], mask[:, 48:52], mask[45:, 148:152], mask[5:35, 200:230] = 1, 1, 1, 1
    windows = [
        (25, 20, 50, 50),
        (125, 20, 50, 50),
        (195, 0, 40, 40),
        (250, 25, 40, 40),
        (250, 60, 20, 20),
    ]
    areas = study.vector([(box(*window), 1) for window in windows])
    rows = read_rows(study.run("fitgraph", INPUT=study.raster(mask), AREAS=areas)["OUTPUT"])
    assert [(row["area_id"], row["template"]) for row in rows] == [
        (1, "cross"),
        (2, "tee"),
        (4, "line"),
    ]


def test_only_the_chosen_templates_are_tried(study):
    rng = np.random.default_rng(1)
    masks = [shape_mask(name, rng) for name in ("ring", "cross", "line")]
    assert recognised(study, masks, TEMPLATES=["ring", "line"]) == ["ring", "line"]
    assert recognised(study, masks, TEMPLATES="cross") == ["cross"]
    assert "no “star”" in study.refusal("fitgraph", TEMPLATES=["star"])


@pytest.mark.parametrize("label", ["aitch", " "])
def test_a_drawn_template_is_recognised_at_any_place_size_and_angle(study, label):
    strokes = ["0 0, 0 14", "10 0, 10 14", "0.1 7, 10.2 7"]  # the bar misses both posts a little
    drawing = study.vector([(f"LINESTRING ({stroke})", label) for stroke in strokes])
    rng = np.random.default_rng(2)
    aitch = [np.array([-0.7j, 0.7j]) + side for side in (-0.5, 0.5)] + [np.array([-0.5, 0.5])]
    masks = [draw(aitch, rng), shape_mask("cross", rng), draw(aitch, rng)]
    name = label.strip() or drawing.stem
    assert recognised(study, masks, CUSTOM_TEMPLATE=drawing) == [name, "cross", name]


def test_a_shape_larger_than_a_tile_is_one_object(study):
    mask = np.zeros((12 * SIDE, 12 * SIDE), np.uint8)
    mask[700:730, 50:1500], mask[50:1500, 800:830] = 1, 1
    assert recognised(study, [mask]) == ["cross"]
