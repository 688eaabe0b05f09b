"""`roads` and `compareobjects`."""

import re

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.analysis import (
    QgsGraphAnalyzer,
    QgsGraphBuilder,
    QgsNetworkDistanceStrategy,
    QgsVectorLayerDirector,
)
from qgis.core import QgsPointXY, QgsVectorLayer
from scipy import ndimage

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.objects.roads import RoadOptions, find_roads
from spectravox.algorithms.workflows.roads import RoadsRequest
from spectravox.benchmarks.road_masks import road_scene
from support.scenes import box, column, read_rows

HALF_METRE = (500000, 0.5, 0, 6650000, 0, -0.5)  # at 60 degrees north


def line(*places):
    """From metres right and down of the raster's corner."""
    return "LINESTRING ({})".format(", ".join(f"{500000 + x} {6650000 - y}" for x, y in places))


def crossing():
    """Two roads of 7 m that cross at (100, 75), with a gap and a blob."""
    mask = np.zeros((300, 400), np.uint8)
    mask[143:157], mask[:, 193:207] = 1, 1
    mask[:, 300:320], mask[40:56, 60:76] = 0, 1
    return mask


def quality(study, found, truth, **settings):
    return study.run("compareobjects", INPUT=found, REFERENCE=truth, **settings)["QUALITY"]


def test_a_crossing_is_one_junction_and_can_be_routed_through(study):
    mask = study.raster(crossing(), transform=HALF_METRE)
    results = study.run("roads", INPUT=mask, NODES=study.out / "nodes.gpkg")
    assert sorted(column(results["NODES"], "degree")) == [1, 1, 1, 1, 4]
    assert sorted(column(results["OUTPUT"], "length")) == pytest.approx([75, 75, 100, 100], abs=1)
    assert column(results["OUTPUT"], "width") == pytest.approx([7] * 4, abs=0.3)
    assert sorted(column(results["OUTPUT"], "support")) == pytest.approx([0.9, 1, 1, 1], abs=0.03)

    layer = QgsVectorLayer(results["OUTPUT"])
    director = QgsVectorLayerDirector(
        layer, -1, "", "", "", QgsVectorLayerDirector.Direction.DirectionBoth
    )
    director.addStrategy(QgsNetworkDistanceStrategy())
    builder = QgsGraphBuilder(layer.crs())
    ends = director.makeGraph(builder, [QgsPointXY(500100, 6650000), QgsPointXY(500200, 6649925)])
    graph = builder.takeGraph()
    costs = QgsGraphAnalyzer.dijkstra(graph, graph.findVertex(ends[0]), 0)[1]
    assert costs[graph.findVertex(ends[1])] == pytest.approx(175, abs=1.5)
    assert layer.renderer().type() == "RuleRenderer"


def test_a_gap_longer_than_allowed_stays_open(study):
    mask = study.raster(crossing(), transform=HALF_METRE)
    assert study.run("roads", INPUT=mask, MAX_GAP=2)["FEATURE_COUNT"] == 5


def weighed(study, chances, **more):
    mask, shares = (
        study.raster(layer, transform=HALF_METRE)
        for layer in (np.uint8(chances > 0.5), np.float32(chances))
    )
    return study.run("roads", INPUT=mask, PROBABILITIES=shares, **more)["OUTPUT"]


def test_ragged_straight_streets_have_two_vertices_and_meet_where_their_axes_do(study):
    rng, (y, x) = np.random.default_rng(0), (np.indices((400, 500)) + 0.5) / 2
    ragged = 3.5 + 5 * ndimage.gaussian_filter(rng.normal(size=x.shape), 3)
    main, side = (
        (y - 60 - 0.2 * x) / np.hypot(1, 0.2),
        (x - 100 - 0.5 * (y - 80)) / np.hypot(1, 0.5),
    )
    mask = (np.abs(main) < ragged) | ((np.abs(side) < ragged) & (main > 0))
    for tree in ((40, 71), (180, 93), (133, 140)):
        mask &= np.hypot(x - tree[0], y - tree[1]) > 4
    found = study.run("roads", INPUT=study.raster(np.uint8(mask), transform=HALF_METRE))["OUTPUT"]
    lines = [row["geometry"].GetPoints() for row in read_rows(found)]
    assert list(map(len, lines)) == [2, 2, 2]
    (junction,) = set.intersection(*map(set, lines))
    assert junction == pytest.approx((500100, 6650000 - 80), abs=0.5, rel=0)


def test_probabilities_find_a_faint_lane_and_doubt_a_sure_roof(study):
    chances = np.full((300, 400), 0.03)
    chances[143:157], chances[:143, 95:105], chances[157:205, 280:304] = 0.95, 0.35, 0.8
    truth = study.vector([(line((0, 75), (200, 75)), 1), (line((50, 0), (50, 75)), 1)])
    found = weighed(study, chances, MIN_CONFIDENCE=0.5)
    assert quality(study, found, truth, TOLERANCE=1) > 0.97
    lane, *street = sorted(read_rows(found), key=lambda row: row["support"])
    assert lane["support"] == pytest.approx(0.35, abs=0.05)
    assert [row["width"] for row in street] == pytest.approx([7, 7], abs=0.5)


def test_the_image_tells_a_faint_lane_from_a_row_of_sheds(study):
    chances, image = np.full((300, 400), 0.03), np.full((300, 400), 900, np.uint16)
    chances[243:257], chances[:243, 95:105], chances[:243, 295:305] = 0.95, 0.2, 0.2
    image[243:257] = image[:243, 95:105] = image[np.arange(300) % 16 < 8, 280:320] = 300
    found = weighed(study, chances, IMAGE=study.raster(image, transform=HALF_METRE))
    truth = study.vector([(line((0, 125), (200, 125)), 1), (line((50, 0), (50, 125)), 1)])
    assert quality(study, found, truth) > 0.97
    assert quality(study, weighed(study, chances), truth) < 0.8


def test_a_road_that_only_just_wins_among_many_classes_is_found(study):
    mask, shares = (
        study.raster(layer, transform=HALF_METRE)
        for layer in (crossing(), crossing() * 0.05 + 0.15)
    )
    assert study.run("roads", INPUT=mask, PROBABILITIES=shares)["FEATURE_COUNT"] == 4


def seen_in(study, roads, has_data):
    """A class map, probabilities and an image with undeclared fill, of a mask of roads."""
    noise = np.random.default_rng(0).normal(0, 8, roads.shape)
    chances = 0.03 + ndimage.gaussian_filter(0.9 * roads, 3)
    layers = {
        "INPUT": (np.uint8(2 - roads), 0, 0),
        "PROBABILITIES": (np.float32(chances), -1, -1),
        "IMAGE": (np.float32(150 - 60 * roads + noise), 0, None),
    }
    return {
        name: study.raster(np.where(has_data, values, fill), transform=HALF_METRE, nodata=nodata)
        for name, (values, fill, nodata) in layers.items()
    }


@pytest.mark.parametrize("degrees", [15, 35])
@pytest.mark.parametrize(("collar", "turn"), [(0, 0), (30, 0), (40, 0.2)])
def test_streets_that_leave_at_a_slant_get_no_hook_and_are_not_joined(study, degrees, collar, turn):
    def along_border(x, y):
        """The streets leave 40 m apart, heading for each other."""
        turned = (x - 100 + 1j * (y - collar)) * np.exp(-1j * turn)
        axis = (np.abs(turned.real) - 20 + 1j * turned.imag) * np.exp(-1j * np.radians(degrees))
        return np.abs(axis.imag), turned.imag

    aside, depth = along_border(*(np.indices((300, 400))[::-1] + 0.5) / 2)
    found = study.run("roads", VALUES="1", **seen_in(study, aside < 3.5, depth > 0))["OUTPUT"]
    lines = [np.array(row["geometry"].GetPoints()) for row in read_rows(found)]
    assert len(lines) == 2
    for x, y in (((points - [500000, 6650000]) * [1, -1]).T for points in lines):
        aside, depth = along_border(x, y)
        assert aside.max() < 0.7
        assert depth.min() == pytest.approx(0, abs=1)


def test_a_street_is_bridged_across_a_strip_of_nodata(study):
    y, x = (np.indices((300, 400)) + 0.5) / 2
    files = seen_in(study, np.abs(y - 30 - 0.4 * x) < 3.8, np.abs(x - 100) > 10)
    found = study.run("roads", VALUES="1", **files)["OUTPUT"]
    assert column(found, "length") == pytest.approx([np.hypot(200, 80)], abs=1.5)


def test_blocks_and_threads_do_not_change_roads_beside_nodata(study):
    roads = road_scene(201, (7,), 1).mask[:400, :400]
    y, x = np.indices(roads.shape)
    files = seen_in(study, roads, (x + 0.3 * y > 120) & (np.hypot(x - 250, y - 200) > 30))
    request = RoadsRequest(values="1", **{name.lower(): path for name, path in files.items()})
    selected = request.select(Feedback())
    whole, tiled = (
        find_roads(selected, RoadOptions(), engine, Feedback()).roads.points
        for engine in (Engine(1), Engine(2, (50, 70)))
    )
    assert tiled == pytest.approx(whole, abs=0.01, rel=0)


def test_speckled_probabilities_do_not_make_roads_look_narrow(study):
    weighed(study, crossing() * np.random.default_rng(0).uniform(0.52, 0.65, (300, 400)))
    assert float(re.search(r"about ([\d.]+) m wide", study.log.text)[1]) == pytest.approx(
        7, abs=0.5
    )


def test_a_sure_road_three_times_the_typical_width_is_kept(study):
    chances = np.zeros((300, 400))
    chances[129:171] = 1
    truth = study.vector([(line((0, 75), (200, 75)), 1)])
    assert quality(study, weighed(study, chances, WIDTH=7), truth) > 0.9


def test_a_short_broken_piece_has_less_confidence_and_can_be_dropped(study):
    mask = np.zeros((300, 400), np.uint8)
    mask[43:57] = mask[193:207, 100:130] = mask[193:207, 145:175] = 1
    source = study.raster(mask, transform=HALF_METRE)
    piece, street = sorted(column(study.run("roads", INPUT=source)["OUTPUT"], "confidence"))
    assert 0 < piece < 0.9 < street <= 1
    found = study.run("roads", INPUT=source, MIN_CONFIDENCE=0.9)["OUTPUT"]
    assert column(found, "length") == pytest.approx([200], abs=1)


def test_a_loop_stays_closed(study):
    radius = np.hypot(*(np.indices((200, 200)) - 99.5))
    mask = (np.abs(radius - 70) < 7).astype(np.uint8)
    mask[90:110, :50] = 0
    (road,) = read_rows(
        study.run("roads", INPUT=study.raster(mask, transform=HALF_METRE))["OUTPUT"]
    )
    assert road["geometry"].IsRing()
    assert road["length"] == pytest.approx(2 * np.pi * 35, rel=0.02)


@pytest.mark.parametrize("options", ["-t_srs EPSG:3857", "-t_srs EPSG:4326 -tr 5e-6 5e-6"])
def test_metres_are_true_in_any_crs(study, options):
    warped = study.folder / "warped.tif"
    gdal.Warp(str(warped), str(study.raster(crossing(), transform=HALF_METRE)), options=options)
    found = study.run("roads", INPUT=warped)["OUTPUT"]
    assert sum(column(found, "length")) == pytest.approx(350, abs=4)
    assert column(found, "width") == pytest.approx([7] * 4, abs=0.5)
    truth = study.vector([(line((0, 75), (200, 75)), 1), (line((100, 0), (100, 150)), 1)])
    assert quality(study, found, truth, TOLERANCE=0.7) > 0.98


@pytest.mark.parametrize(("widths", "pixel"), [((4,), 2), ((15,), 1), ((5, 12), 0.7)])
def test_damaged_winding_roads_are_found(study, widths, pixel):
    scene = road_scene(200, widths, pixel)
    mask = study.raster(
        scene.mask.astype(np.uint8), transform=(500000, pixel, 0, 6650000, 0, -pixel)
    )
    truth = study.vector([(line(*road[::10]), 1) for road in scene.lines])
    assert quality(study, study.run("roads", INPUT=mask)["OUTPUT"], truth) > 0.85


def test_the_four_masks_reach_their_quality(study, data):
    scores = [
        quality(
            study,
            study.run("roads", INPUT=data / f"roads/{name}_mask.tif")["OUTPUT"],
            data / f"roads/{name}_truth.gpkg",
        )
        for name in ("vegas_a", "vegas_b", "vegas_c", "paris")
    ]
    assert np.mean(scores) > 0.9


@pytest.mark.parametrize("has_evidence", [False, True])
def test_tiles_leave_no_seams(study, has_evidence):
    pixels, metre = road_scene(201, (7,), 1).mask, (5e5, 1, 0, 665e4, 0, -1)
    mask = study.raster(pixels.astype(np.uint8), transform=metre)
    soft = study.raster(ndimage.gaussian_filter(np.float32(pixels), 1), transform=metre)
    evidence = {"probabilities": soft, "image": soft} if has_evidence else {}
    selected = RoadsRequest(input=mask, **evidence).select(Feedback())
    whole, tiled = (
        find_roads(selected, RoadOptions(), engine, Feedback()).roads.points
        for engine in (Engine(1), Engine(2, (50, 70)))
    )
    assert tiled == pytest.approx(whole, abs=0.01, rel=0)


def test_values_are_names_codes_or_a_range(study):
    land = study.class_map(crossing() + 1, {1: "grass", 2: "Road", 3: "rail"}, transform=HALF_METRE)
    for values in ("road", "2", "2-5", "rail, ROAD"):
        assert study.run("roads", INPUT=land, VALUES=values)["FEATURE_COUNT"] == 4
    assert "grass (1), Road (2)" in study.refusal("roads", INPUT=land)
    assert "choose from grass, Road, rail" in study.refusal("roads", INPUT=land, VALUES="street")
    chances = study.raster(crossing() * 0.7 + 0.1, transform=HALF_METRE)
    assert study.run("roads", INPUT=chances, VALUES="0.5-1")["FEATURE_COUNT"] == 4
    assert "measurements" in study.refusal("roads", INPUT=chances)


@pytest.mark.parametrize("algorithm", ["roads", "buildings", "fitgraph"])
@pytest.mark.parametrize("share", [0, 0.02])
def test_nothing_but_specks_gives_an_empty_layer(study, algorithm, share):
    mask = (np.random.default_rng(0).random((200, 200)) < share).astype(np.uint8)
    results = study.run(algorithm, INPUT=study.raster(mask, transform=HALF_METRE))
    assert read_rows(results["OUTPUT"]) == []
    assert "Nothing was found" in study.log.text


def test_lines_are_scored_by_length_within_the_tolerance(study):
    found = study.vector([(line((0, 1), (60, 1)), 1), (line((0, 30), (10, 30), (10, 40)), 1)])
    truth = study.vector([(line((0, 0), (100, 0)), 1)])
    results = study.run("compareobjects", INPUT=found, REFERENCE=truth)
    reached = 60 + np.sqrt(2**2 - 1)
    assert [results[key] for key in ("COMPLETENESS", "CORRECTNESS", "QUALITY")] == pytest.approx(
        [reached / 100, 60 / 80, 60 / (80 + 100 - reached)], abs=0.002
    )
    parts = {
        (r["layer"], r["matched"]): r["geometry"].Length() for r in read_rows(results["OUTPUT"])
    }
    expected = {
        ("input", 1): 60,
        ("input", 0): 20,
        ("reference", 1): reached,
        ("reference", 0): 100 - reached,
    }
    assert parts == pytest.approx(expected, abs=0.2)


def test_polygons_match_above_half_their_union(study):
    truth = study.vector([(box(20 * n, 0, 10, 10), 1) for n in range(4)])
    found = study.vector([(box(2, 0, 10, 10), 1), (box(24, 0, 10, 10), 1), (box(40, 0, 10, 10), 1)])
    results = study.run("compareobjects", INPUT=found, REFERENCE=truth)
    assert [
        results[key] for key in ("COMPLETENESS", "CORRECTNESS", "QUALITY", "MEAN_IOU")
    ] == pytest.approx([2 / 4, 2 / 3, 2 / 5, (8 / 12 + 1) / 2])
    lines = study.vector([(line((0, 0), (9, 9)), 1)])
    assert "both hold lines" in study.refusal("compareobjects", INPUT=lines, REFERENCE=truth)


def test_finding_nothing_is_incomplete_and_neither_right_nor_wrong(study):
    empty = study.run("roads", INPUT=study.raster(np.zeros((9, 9), np.uint8)))["OUTPUT"]
    assert ogr.Open(empty).GetLayer().GetGeomType() == ogr.wkbLineString
    truth = study.vector([(line((0, 0), (100, 0)), 1)])
    results = study.run("compareobjects", INPUT=empty, REFERENCE=truth)
    assert (results["COMPLETENESS"], results["CORRECTNESS"], results["QUALITY"]) == (0, None, 0)
