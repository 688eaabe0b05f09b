import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.grid.grid import Window
from spectravox.algorithms.raster.image.image import ImageRequest, open_image
from spectravox.algorithms.raster.image.source import RasterRequest
from spectravox.algorithms.raster.lattice import read_lattice
from support.scenes import scene_values, write_raster

VALUES = scene_values()
VALUES[3, 30:40, 50:70] = -9999


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lattice")
    first, second = (
        RasterRequest(str(write_raster(folder / name, values, nodata=-9999)))
        for name, values in (("a.tif", VALUES[:3]), ("b.tif", VALUES[3]))
    )
    return open_image(ImageRequest(first, stack=(second,)), Feedback())


@given(
    left=st.integers(0, 60),
    top=st.integers(0, 50),
    stride=st.integers(1, 9),
    block=st.integers(5, 70),
)
def test_a_lattice_is_a_slice_of_the_scene(image, left, top, stride, block):
    window = Window.between(left, top, 111, 83)
    lattice = read_lattice(image, window, stride, Engine(2, (block, block)), Feedback())
    expected = VALUES[
        :, top // stride * stride : 83 : stride, left // stride * stride : 111 : stride
    ]
    assert np.array_equal(lattice.valid, expected[3] != -9999)
    assert np.array_equal(lattice.pixels, expected[:, lattice.valid])
    assert lattice.cells(np.array([left, 110.5, 111]), np.array([top, 82.5, 0])).tolist() == [
        0,
        expected[0].size - 1,
        -1,
    ]
