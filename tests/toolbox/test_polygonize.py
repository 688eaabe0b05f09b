"""Polygons of class maps, judged by GEOS, SciPy and closed forms."""

import sqlite3
import sys
from contextlib import closing

import numpy as np
import pytest
import shapely
from qgis.core import QgsVectorLayer
from scipy import ndimage

from spectravox import api
from spectravox.algorithms.common.packages import is_available
from spectravox.algorithms.core.patches import simplifying
from support.scenes import NAMES, STRIPES, box, read_rows

LEGEND = dict(enumerate(NAMES, 1))
EQUAL_AREA = {"epsg": 3035, "transform": (4e6, 10, 0, 3e6, 0, -10)}
SIMPLIFIES = pytest.mark.skipif(
    not hasattr(shapely, "coverage_simplify"), reason="this QGIS has a shapely before 2.1"
)


def traced(study, land, **parameters):
    rows = read_rows(study.run("polygonize", INPUT=land, **parameters)["OUTPUT"])
    return rows, shapely.from_wkb([bytes(row["geometry"].ExportToWkb()) for row in rows])


def blobs(seed, shape=(40, 50)):
    """With speckle, corners that touch, and nodata."""
    rng = np.random.default_rng(seed)
    smooth = ndimage.gaussian_filter(rng.normal(size=(4, *shape)), (0, 2, 2))
    return (smooth + rng.normal(0, 0.05, smooth.shape)).argmax(axis=0).astype(np.uint8)


def test_polygons_are_named_and_styled(study):
    names = {1: "a'b\"c", 2: "<b>&", 3: "río 水"}
    land = study.class_map(STRIPES.astype(np.uint8), names, **EQUAL_AREA)
    rows, _ = traced(study, land)
    found = sorted((row["code"], row["name"], round(row["area_ha"], 5)) for row in rows)
    assert found == [(code, name, 36) for code, name in names.items()]
    layer = QgsVectorLayer(str(study.out / "polygons.gpkg"))
    assert {int(each.value()): each.label() for each in layer.renderer().categories()} == names


def test_a_layer_of_any_name_has_its_extent_and_index(study):
    land = study.class_map(STRIPES.astype(np.uint8), LEGEND, **EQUAL_AREA)
    target = study.out / "río's 水 (1);.gpkg"
    study.run("polygonize", INPUT=land, OUTPUT=str(target))
    with closing(sqlite3.connect(target)) as store:
        extent = store.execute(
            "SELECT min_x, min_y, max_x, max_y FROM gpkg_contents WHERE data_type = 'features'"
        ).fetchone()
        extensions = store.execute("SELECT extension_name FROM gpkg_extensions").fetchall()
    rows, columns = STRIPES.shape
    assert extent == pytest.approx((4e6, 3e6 - 10 * rows, 4e6 + 10 * columns, 3e6), abs=1)
    assert ("gpkg_rtree_index",) in extensions


@SIMPLIFIES
@pytest.mark.parametrize("seed", range(6))
def test_patches_are_valid_and_fill_the_map_however_simplified(study, seed):
    codes = blobs(seed) + seed % 2  # with nodata, or without
    land = study.class_map(codes, nodata=0, **EQUAL_AREA)
    labelled = [ndimage.label(codes == code)[0] for code in range(1, 5)]
    sizes = sorted(size for each in labelled for size in np.bincount(each.ravel())[1:])
    rows, exact = traced(study, land)
    assert shapely.is_valid(exact).all()
    assert sorted(100 * row["area_ha"] for row in rows) == pytest.approx(sizes)
    rows, simple = traced(study, land, SIMPLIFY=[10, 25, 200][seed % 3])
    assert len(rows) == len(sizes)
    assert shapely.is_valid(simple).all()
    assert shapely.coverage_is_valid(simple)
    assert (
        shapely.get_num_coordinates(simple).sum() < 0.8 * shapely.get_num_coordinates(exact).sum()
    )
    assert [1e4 * row["area_ha"] for row in rows] == pytest.approx(shapely.area(simple))
    assert shapely.union_all(simple).area == pytest.approx(shapely.area(simple).sum())
    if codes.all():
        assert shapely.area(simple).sum() == pytest.approx(100 * codes.size)


@SIMPLIFIES
@pytest.mark.parametrize("seed", range(3))
def test_simplifying_keeps_the_minimum_area_on_pixels_of_an_odd_size(study, seed):
    land = study.class_map(blobs(seed, (120, 120)) + 1, transform=(6e5, 28.5, 0, 4e6, 0, -28.5))
    for least in (0, 5000):
        rows, shapes = traced(study, land, SIMPLIFY=60, MIN_AREA=least)
        assert shapely.is_valid(shapes).all()
        assert shapely.coverage_is_valid(shapes)
        assert min(row["area_ha"] for row in rows) > max(0.99e-4 * least, 0.01)


@SIMPLIFIES
def test_a_child_process_simplifies_alike(study, monkeypatch):
    land = study.class_map(blobs(0), nodata=0)
    here = api.polygonize(land, simplify=20).output.records()
    monkeypatch.setattr(simplifying, "_QUICK_VERTICES", 0)
    monkeypatch.setattr(simplifying, "_with_junctions", None)  # so that it cannot run here
    assert api.polygonize(land, simplify=20).output.records() == here


def test_many_batches_lose_no_patch(study):
    board = (np.indices((160, 160)).sum(axis=0) % 2).astype(np.uint8)
    rows, shapes = traced(study, study.class_map(board, **EQUAL_AREA))
    assert len(set(shapely.to_wkb(shapes))) == len(rows) == board.size
    assert sum(row["code"] for row in rows) == board.sum()


def test_hectares_are_true_in_degrees(study):
    """The WGS 84 ellipsoid has 510,065,621.7 km²."""
    codes = np.kron(blobs(1, (18, 36)), np.ones((10, 10), np.uint8)) + 1
    land = study.class_map(codes, epsg=4326, transform=(-180, 1, 0, 90, 0, -1))
    rows, _ = traced(study, land)
    assert sum(row["area_ha"] for row in rows) == pytest.approx(51_006_562_170, rel=1e-8)
    for entry in api.areas(land).table.records():
        own = [row["area_ha"] for row in rows if row["code"] == entry["code"]]
        assert sum(own) == pytest.approx(entry["area_ha"])


def test_small_patches_join_a_neighbour_before_classes_are_chosen(study):
    codes = STRIPES.astype(np.uint8)
    codes[5:7, 5:7], codes[20:23, 5:8], codes[5:7, 50:52] = 2, 2, 1
    land = study.class_map(codes, LEGEND, **EQUAL_AREA)
    rows, _ = traced(study, land, MIN_AREA=900, VALUES="Forest")
    assert sorted(row["area_ha"] for row in rows) == pytest.approx([0.09, 36])


def test_an_area_keeps_its_pixels_in_their_place(study):
    land, area = study.class_map(STRIPES.astype(np.uint8)), box(30, 20, 20, 10)
    _, shapes = traced(study, land, AREA=study.vector([(area, "park")]))
    assert len(shapes) == 2
    assert shapely.union_all(shapes).equals(shapely.from_wkt(area))


@SIMPLIFIES
def test_without_a_crs_there_are_no_hectares_or_metres(study):
    land = study.class_map(STRIPES.astype(np.uint8), epsg=None)
    assert [row["area_ha"] for row in traced(study, land)[0]] == [None] * 3
    assert "no CRS" in study.refusal("polygonize", INPUT=land, SIMPLIFY=10)


def test_an_old_shapely_is_named(study, monkeypatch):
    monkeypatch.setattr(shapely, "__version__", "2.0.7")
    land = study.class_map(STRIPES.astype(np.uint8))
    message = study.refusal("polygonize", INPUT=land, SIMPLIFY=10)
    assert "shapely 2.0.7 is too old: shapely 2.1 or later" in message


def test_only_simplifying_needs_shapely(study, monkeypatch, request):
    monkeypatch.setitem(sys.modules, "shapely", None)
    is_available.cache_clear()
    request.addfinalizer(is_available.cache_clear)
    land = study.class_map(STRIPES.astype(np.uint8))
    assert "install shapely with" in study.refusal("polygonize", INPUT=land, SIMPLIFY=10)
    assert study.run("polygonize", INPUT=land)["FEATURE_COUNT"] == 3
