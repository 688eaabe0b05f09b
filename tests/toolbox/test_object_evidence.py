"""`PROBABILITIES` and `IMAGE`, as `roads` and `buildings` read them."""

import numpy as np
import pytest
from osgeo import gdal

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.image.reader import ImageReader
from spectravox.algorithms.raster.objects.cells import Cells
from spectravox.algorithms.workflows.roads import RoadsRequest
from support.scenes import column

METRE = (500000, 1, 0, 6650000, 0, -1)
NAMES = {1: "grass", 2: "road", 3: "track"}


def named(study, layers, names, transform=METRE):
    path = study.raster(np.float32(layers), transform=transform)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        for number, name in enumerate(names, 1):
            dataset.GetRasterBand(number).SetDescription(name)
    return path


@pytest.fixture
def land(study):
    return study.class_map(np.tile(np.uint8([1, 1, 2, 3]), (4, 1)), NAMES, transform=METRE)


def test_the_chosen_classes_are_summed_by_name_and_averaged_onto_cells(study, land):
    shares = np.ones((3, 4, 4)) * np.reshape([0.1, 0.6, 0.3], (3, 1, 1))
    shares[:, :2, 2:] = np.nan  # where the map decides
    finer = np.arange(64, dtype=np.float32).reshape(8, 8)
    selected = RoadsRequest(
        input=land,
        values="2-3",
        probabilities=named(study, shares, ["Track", "grass", "road"]),
        image=study.raster(finer, transform=(500000, 0.5, 0, 6650000, 0, -0.5)),
    ).select(Feedback())
    cells = Cells.of(selected, 2)
    found = cells.probability(ImageReader(selected.image), cells.window)
    assert found == pytest.approx(np.array([[0.4, 1], [0.4, 0.4]]))
    assert cells.photo(ImageReader(selected.image), cells.window)[0] == pytest.approx(
        finer.reshape(2, 4, 2, 4).mean((1, 3))
    )


@pytest.mark.parametrize("algorithm", ["roads", "buildings"])
def test_files_that_do_not_fit_are_refused(study, land, algorithm):
    def refusal(**files):
        return study.refusal(algorithm, INPUT=land, VALUES="road", **files)

    halves, elsewhere = np.full((2, 4, 4), 0.5), (600000, *METRE[1:])
    assert "no band named “road”" in refusal(PROBABILITIES=named(study, halves, ["grass", "sea"]))
    assert "no band named “road”" in refusal(PROBABILITIES=named(study, halves[:1], ["grass"]))
    assert "outside 0 to 1" in refusal(PROBABILITIES=named(study, 100 * halves, ["grass", "road"]))
    assert "does not overlap" in refusal(PROBABILITIES=named(study, halves[:1], [], elsewhere))
    assert "does not overlap" in refusal(IMAGE=named(study, halves, [], elsewhere))


def test_a_corrected_map_overrules_its_probabilities(study, land):
    road = np.tile([0.9, 0.4, 0.02, 0.3], (1, 4, 1))  # erased, doubtful, drawn in, doubtful
    request = RoadsRequest(input=land, values="2", probabilities=named(study, road, ["road"]))
    cells = Cells.of(selected := request.select(Feedback()), 1)
    found = cells.probability(ImageReader(selected.image), cells.window)
    assert found[0] == pytest.approx([0, 0.4, 1, 0.3])


def village():
    """The codes of grass, a road and two kinds of roof, and each one's probability."""
    codes = np.ones((80, 120), np.uint8)
    codes[60:67], codes[10:22, 20:40], codes[30:40, 70:85] = 2, 3, 4
    return codes, np.where(codes == np.arange(1, 5)[:, None, None], 0.85, 0.05)


@pytest.mark.parametrize("nodata", [None, 0])
@pytest.mark.parametrize("names", [["grass", "road", "tile", "zinc"], ["1", "2", "3", "4"]])
def test_a_binary_mask_takes_the_bands_that_agree_with_it(study, names, nodata):
    codes, shares = village()
    files = {"PROBABILITIES": named(study, shares, names)}
    roads, roofs = (
        study.raster(np.uint8(mask), transform=METRE, nodata=nodata)
        for mask in (codes == 2, codes > 2)
    )
    found = study.run("roads", INPUT=roads, **files)["OUTPUT"]
    assert column(found, "support") == pytest.approx([0.85], abs=0.01)
    assert f"so they are used: {names[1]}." in study.log.text
    found = study.run("buildings", INPUT=roofs, **files)["OUTPUT"]
    assert column(found, "area") == pytest.approx([240, 150], rel=0.05)
    assert "hardly agrees" not in study.log.text


def test_a_binary_mask_that_no_band_agrees_with_is_refused(study):
    codes, shares = village()
    mask = study.raster(np.uint8(np.roll(codes, 20, axis=0) == 2), transform=METRE)
    files = {"INPUT": mask, "PROBABILITIES": named(study, shares, ["a", "b", "c", "d"])}
    assert "is a binary mask, and no band" in study.refusal("roads", **files)


@pytest.mark.parametrize(("algorithm", "code"), [("roads", "2"), ("buildings", "3")])
def test_only_probabilities_of_another_place_get_a_warning(study, algorithm, code):
    codes, shares = village()
    land = study.raster(codes, transform=METRE)

    def warns(layers):
        file = named(study, layers, ["1", "2", "3", "4"])
        study.run(algorithm, INPUT=land, VALUES=code, PROBABILITIES=file)
        return "hardly agrees" in study.log.text

    assert warns(np.roll(shares, 15, axis=1))
    assert not warns(shares)
    assert not warns(0.24 + shares / 25)  # as flat as those of `mindist`
