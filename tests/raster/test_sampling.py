"""Which pixels an ROI takes."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr
from skimage.measure import points_in_poly

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.image.image import ImageRequest, open_image
from spectravox.algorithms.raster.image.source import RasterRequest
from spectravox.algorithms.raster.labels.rois import Roi, RoiRequest
from spectravox.algorithms.raster.labels.sampling import sample_labels
from support.scenes import HEIGHT, WIDTH, box, box_ring, ground, ring, scene_values, write_raster

VALUES = scene_values()


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    path = write_raster(tmp_path_factory.mktemp("sampling") / "image.tif", VALUES)
    return open_image(ImageRequest(RasterRequest(str(path))), Feedback())


def sample(image, rois, block=None, per_class=10**6, seed=0):
    wkbs = [
        Roi(bytes(ogr.CreateGeometryFromWkt(wkt).ExportToIsoWkb()), label) for wkt, label in rois
    ]
    labels = RoiRequest(wkbs).open(image.grid, Feedback())
    return sample_labels(image, labels, per_class, seed, Engine(2, block), Feedback()).pixels


def taken(image, *geometries, block=None):
    places = sample(image, [(wkt, "a") for wkt in geometries], block).flat_indices
    return sorted((place % WIDTH, place // WIDTH) for place in places.tolist())


def cells(column, row, width, height):
    return {(x, y) for x in range(column, column + width) for y in range(row, row + height)}


@given(seed=st.integers(0, 10**6), block=st.tuples(st.integers(9, 130), st.integers(9, 100)))
def test_a_polygon_takes_the_pixels_whose_centres_it_holds(image, seed, block):
    rng = np.random.default_rng(seed)
    angles = np.linspace(0, 2 * np.pi, 9, endpoint=False)
    star = rng.uniform(10, 80, 2) + (rng.uniform(4, 40, 9) * [np.cos(angles), np.sin(angles)]).T
    everywhere = np.array(sorted(cells(0, 0, WIDTH, HEIGHT)))
    expected = everywhere[points_in_poly(everywhere + 0.5, star)]
    assert taken(image, f"POLYGON ({ring(*star)})", block=block) == list(map(tuple, expected))


@pytest.mark.parametrize(
    ("wkt", "expected"),
    [
        (f"POINT ({ground(7.9, 3.1)})", {(7, 3)}),
        (f"MULTIPOINT Z ({ground(1.5, 1.5)} 9, {ground(100.5, 80.5)} 9)", {(1, 1), (100, 80)}),
        (
            f"LINESTRING ({ground(2.5, 4.2)}, {ground(5.5, 5.4)})",
            cells(2, 4, 3, 1) | cells(4, 5, 2, 1),
        ),
        (box(10.6, 20.6, 0.3, 0.3), {(10, 20)}),
        (
            f"MULTIPOLYGON (({box_ring(0, 0, 2, 2)}), ({box_ring(5.6, 5.6, 0.2, 0.2)}))",
            cells(0, 0, 2, 2) | {(5, 5)},
        ),
        (f"MULTIPOLYGON (({box_ring(0, 0, 3, 2)}), ({box_ring(1, 0, 3, 2)}))", cells(0, 0, 4, 2)),
        (
            f"POLYGON ({box_ring(0, 0, 4, 4)}, {box_ring(1, 1, 2, 2)})",
            cells(0, 0, 4, 4) - cells(1, 1, 2, 2),
        ),
        (
            f"POLYGON ({ring((0, 0), (7, 2), (7, 0), (0, 2))})",
            cells(0, 0, 2, 2) | cells(5, 0, 2, 2),
        ),
        (
            "CURVEPOLYGON (CIRCULARSTRING (500090 3999895, 500120 3999895, 500090 3999895))",
            cells(9, 9, 3, 3),
        ),
        (box(-5, -5, 7, 7), cells(0, 0, 2, 2)),
    ],
    ids=[
        "point",
        "points with Z",
        "line",
        "tiny",
        "tiny part",
        "overlapping parts",
        "hole",
        "bow tie",
        "circle",
        "over the edge",
    ],
)
def test_each_kind_of_geometry_takes_its_pixels(image, wkt, expected):
    assert taken(image, wkt) == sorted(expected)


def test_a_pixel_claimed_by_two_classes_is_left_out_and_by_one_class_twice_counts_once(image):
    rois = [(box(0, 0, 4, 1), "a"), (box(1, 0, 2, 1), "a"), (box(3, 0, 3, 1), "b")]
    pixels = sample(image, [*rois, (f"POINT ({ground(5.5, 0.5)})", "a")])
    assert dict(zip(pixels.flat_indices.tolist(), pixels.labels.tolist())) == {
        0: 0,
        1: 0,
        2: 0,
        4: 1,
    }
    assert np.array_equal(pixels.values, VALUES[:, 0, [0, 1, 2, 4]])


def test_the_capped_sample_depends_on_the_seed_alone(image):
    rois = [(box(0, 0, 60, 90), "a"), (box(60, 0, 60, 90), "b")]
    places = sample(image, rois, per_class=50).flat_indices
    assert len(places) == 100
    assert np.array_equal(sample(image, rois[::-1], (13, 17), 50).flat_indices, places)
    assert not np.array_equal(sample(image, rois, per_class=50, seed=1).flat_indices, places)
