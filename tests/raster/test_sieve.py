"""The minimum mapping unit, across tiles."""

import numpy as np
import pytest
from osgeo import gdal, gdal_array
from scipy import ndimage
from skimage.measure import label

from spectravox.algorithms.common.errors import Cancelled
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.workflows.majority import MajorityRequest
from support.scenes import read_raster


def sieved(study, monkeypatch, codes, least, engine, feedback=None):
    """Pixels are 10 m wide."""
    monkeypatch.setattr(MajorityRequest, "engine", engine)
    land, output = study.class_map(codes.astype(np.uint8), nodata=0), study.out / "sieved.tif"
    request = MajorityRequest(land, output=output, window=1, min_area=100 * least)
    request.run(feedback or Feedback())
    return read_raster(output).values


def speckled(seed):
    """With nodata, islands in it, a checkerboard, and rings of long and thin patches."""
    rng = np.random.default_rng(seed)
    codes = ndimage.gaussian_filter(rng.normal(size=(4, 50, 70)), (0, 1, 1)).argmax(axis=0) + 1
    codes = np.where(rng.random(codes.shape) < 0.3, rng.integers(0, 5, codes.shape), codes)
    rows, columns = np.indices((30, 30))
    codes[:30, :30] = np.minimum.reduce([rows, columns, 29 - rows, 29 - columns]) % 3 + 1
    codes[20:, 40:] = (rows + columns) % 2 + 1
    codes[38:, 8:24] *= rng.random((12, 16)) < 0.5
    return codes


def by_the_rule(codes, least):
    """As docs/delivering.md words it, on the whole map."""
    limit = 1
    while True:
        limit, patches = min(3 * limit, least), label(codes, connectivity=1)
        sizes, new = np.bincount(patches.ravel()), np.zeros(patches.max() + 1, int)
        new[patches] = codes
        order = sorted(range(1, len(sizes)), key=lambda patch: (-sizes[patch], patch))
        for patch in (each for each in order if sizes[each] < limit):
            around = set(patches[ndimage.binary_dilation(patches == patch)].tolist()) - {0}
            new[patch] = new[min(around, key=lambda other: (-sizes[other], other))]
        if limit == least and np.array_equal(new[patches], codes):
            return codes
        codes = new[patches]


@pytest.mark.parametrize("least", [14, 3500])
def test_any_tiles_and_threads_give_the_result_of_the_whole_map(study, monkeypatch, least):
    codes = speckled(least)
    expected = by_the_rule(codes, least)
    for engine in (Engine(1), Engine(3, (32, 16))):
        assert np.array_equal(sieved(study, monkeypatch, codes, least, engine), expected)
    patches, islands = label(expected, connectivity=1), ndimage.label(codes)[0]
    is_small = (np.bincount(patches.ravel()) < least)[patches] & (codes > 0)
    sizes = (np.bincount(each.ravel())[each][is_small] for each in (patches, islands))
    assert np.array_equal(*sizes)  # only nodata is around those that are left


def test_specks_join_the_neighbour_that_gdal_chooses(study, monkeypatch):
    codes = np.digitize(np.add(*np.indices((60, 70))), [30, 75, 95]) + 1
    codes[1::3, 1::3] = 5
    with gdal_array.OpenArray(expected := codes.astype(np.uint8)) as raster:
        gdal.SieveFilter(raster.GetRasterBand(1), None, raster.GetRasterBand(1), 3, 4)
    assert np.array_equal(sieved(study, monkeypatch, codes, 3, Engine(2, (32, 32))), expected)


def test_cancelling_between_rounds_leaves_no_file(study, monkeypatch):
    class Impatient(Feedback):
        done = 0

        def progress(self, fraction):
            self.done = fraction

        def is_cancelled(self):
            return self.done > 0.6

    with pytest.raises(Cancelled):
        sieved(study, monkeypatch, speckled(0), 300, Engine(2, (32, 32)), Impatient())
    assert not list(study.out.iterdir())
