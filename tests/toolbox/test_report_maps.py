"""A report's map has the ground's shape, a true scale bar and north, in any CRS."""

import math

import numpy as np
import pytest

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.assessment.area_counts import Regions, count_areas
from spectravox.algorithms.raster.classmaps.class_maps import open_class_map
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.image.source import RasterRequest
from spectravox.algorithms.raster.labels.label_raster import LabelRasterRequest

pytest.importorskip("matplotlib")
COS, SIN = 30 * math.cos(math.pi / 6), 30 * math.sin(math.pi / 6)


def drawn(study, **place):
    """Of a map of 100 by 100 pixels, whose first ten rows have a class of their own."""
    from spectravox.algorithms.reports.maps import class_map_figure

    codes = np.repeat([1, 2], [1000, 9000]).reshape(100, 100).astype(np.uint8)
    path = str(study.raster(codes, **place))
    land = open_class_map(LabelRasterRequest(RasterRequest(path)), Feedback())
    counts = count_areas(land, Regions(), Engine(1), Feedback())
    return class_map_figure(counts, land.classes).axes[0], counts.frame


@pytest.mark.parametrize(
    ("epsg", "transform", "metres", "bar", "bearing"),
    [
        (32633, (498_500, 30, 0, 5e6, 0, -30), (3001, 3001), "1 km", 0),
        # At 60° a degree of longitude is 55,800 m, and one of latitude 111,412 m.
        (4326, (10, 0.001, 0, 60.05, 0, -0.001), (5580, 11141), "1 km", 0),
        (3857, (0, 20, 0, 8_400_738, 0, -20), (1002.5, 1000.8), "200 m", 0),
        (2264, (2e6, 10, 0, 7e5, 0, -10), (304.8, 304.8), "100 m", 0),  # in feet
        # Its rows run 30° north of east, so north lies 30° clockwise of up.
        (32633, (498_000, COS, SIN, 5e6, SIN, -COS), (3001, 3001), "1 km", 30),
    ],
)
def test_the_scale_bar_and_north_are_true(study, epsg, transform, metres, bar, bearing):
    view, frame = drawn(study, epsg=epsg, transform=transform)
    assert [np.ptp(view.get_xlim()), np.ptp(view.get_ylim())] == pytest.approx(metres, rel=2e-3)
    label, arrow, _ = view.texts
    assert label.get_text() == bar
    length = float(bar.split()[0]) * (1000 if "km" in bar else 1)
    assert np.ptp(view.lines[0].get_xdata()) == pytest.approx(length)
    assert math.degrees(math.atan2(*-np.array(arrow.xyann))) == pytest.approx(bearing, abs=0.1)
    assert frame.is_even


def test_a_south_up_grid_is_drawn_north_up(study):
    view, _ = drawn(study, epsg=32633, transform=(498_500, 30, 0, 5e6, 0, 30))
    first, last = view.images[0].get_transform().transform([(0, 0), (0, 100)])
    assert first[1] < last[1]


def test_there_is_no_scale_without_a_crs_and_no_north_at_a_pole(study):
    assert not drawn(study, epsg=None)[0].texts
    view, _ = drawn(study, epsg=3031, transform=(-5e4, 1000, 0, 5e4, 0, -1000))
    assert [text.get_text() for text in view.texts] == ["20 km"]


def test_a_world_map_has_no_single_scale(study):
    assert not drawn(study, epsg=4326, transform=(-180, 3.6, 0, 90, 0, -1.8))[1].is_even
