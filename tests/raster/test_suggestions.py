"""Where next?, on square fields of which the ROIs miss some."""

from itertools import combinations

import numpy as np
import pytest
from osgeo import ogr

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.image.image import ImageRequest, open_image
from spectravox.algorithms.raster.image.source import RasterRequest
from spectravox.algorithms.raster.labels.rois import Roi, RoiRequest
from spectravox.algorithms.raster.labels.scenes import Scene
from spectravox.algorithms.raster.models.suggestions import suggest_places
from spectravox.algorithms.workflows.parts.training import TrainingInput
from support.scenes import box, write_raster

SIDE = 40
FIELDS = np.array([[0, 1, 0, 1], [1, 0, 2, 0], [0, 1, 0, 1]])  # 2 has no ROI
COVERS = np.kron(FIELDS, np.ones((SIDE, SIDE), int))
MEANS = np.array([[300, 600, 450], [500, 300, 900], [400, 400, 100]])  # (bands, covers)
ENGINE = Engine(threads=1)


@pytest.fixture(scope="module")
def suggest(tmp_path_factory):
    values = MEANS[:, COVERS] + np.random.default_rng(0).normal(0, 20, (3, *COVERS.shape))
    path = write_raster(tmp_path_factory.mktemp("next") / "image.tif", values.astype(np.int16))
    image = open_image(ImageRequest(RasterRequest(str(path))), Feedback())
    rois = [
        Roi(bytes(ogr.CreateGeometryFromWkt(box(column, 15, 10, 10)).ExportToIsoWkb()), label)
        for column, label in ((15, "a"), (55, "b"))
    ]
    scene = Scene(image, RoiRequest(rois).open(image.grid, Feedback()))

    def places(method="auto", count=8, likely=None, scenes=1):
        request = TrainingInput(method=method)
        training = request.gather([scene] * scenes, ENGINE, Feedback())
        model = training.fit(request.chosen_method, ENGINE, Feedback())
        return suggest_places(training, model, count, ENGINE, Feedback(), likely)

    return places


@pytest.mark.parametrize("method", ["auto", "maxlike", "wps"])
def test_the_first_place_is_inside_the_field_that_no_roi_is_like(suggest, method):
    row, column = divmod(suggest(method)[0], COVERS.shape[1])
    assert (COVERS[row - 2 : row + 3, column - 2 : column + 3] == 2).all()


def test_places_are_repeatable_and_away_from_each_other_and_the_rois(suggest):
    places = suggest()
    assert len(places) == 8
    assert np.array_equal(places[:3], suggest(count=3))
    points = [*np.column_stack(np.divmod(places, COVERS.shape[1])), (20, 20), (20, 60)]
    assert min(np.hypot(*np.subtract(*pair)) for pair in combinations(points, 2)) > 7


@pytest.mark.parametrize("likely", [0, 1])
def test_places_for_a_class_are_in_its_other_fields(suggest, likely):
    places = suggest(count=3, likely=likely)
    rows, columns = np.divmod(places, COVERS.shape[1])
    assert COVERS.flat[places].tolist() == [likely] * 3
    assert (rows[0] // SIDE, columns[0] // SIDE) != (0, likely)


def test_of_several_scenes_only_the_first_has_places(suggest):
    assert suggest(scenes=2).max() < COVERS.size
