import pickle
import threading
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal, ogr

from spectravox.algorithms.common import blas
from spectravox.algorithms.common.errors import Cancelled
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.grid.grid import Window
from spectravox.algorithms.raster.grid.layout import Layout, plan_layout
from spectravox.algorithms.raster.image.image import ImageRequest, open_image
from spectravox.algorithms.raster.image.source import RasterRequest
from spectravox.algorithms.raster.image.source_reader import SourceReader
from support.runs import workers_end
from support.scenes import box, scene_values, write_raster

VALUES = scene_values()
VALUES[2, 30:40, 50:70] = -9999
SMALL_BLOCKS = Engine(2, (10, 10))


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    path = write_raster(tmp_path_factory.mktemp("engine") / "image.tif", VALUES, nodata=-9999)
    return open_image(ImageRequest(RasterRequest(str(path))), Feedback())


def test_workers_stay_only_a_few_blocks_ahead_of_a_slow_writer(image):
    started = []
    blocks = SMALL_BLOCKS.map_blocks(image, started.append, Feedback())
    for written, _ in enumerate(blocks):
        time.sleep(0.001)
        assert len(started) <= written + 5
    assert len(started) == 12 * 9


def test_cancelling_does_not_wait_for_a_block_that_takes_long(image):
    started, released, ended = (threading.Event() for _ in range(3))
    feedback = Feedback()
    feedback.is_cancelled = started.is_set

    def slow(reader, job):
        started.set()
        released.wait(20)
        ended.set()

    with pytest.raises(Cancelled):
        list(Engine(1).map_jobs(image, slow, [0], feedback))
    assert not ended.is_set()
    released.set()
    assert workers_end()


def test_cancelling_stops_the_work_and_its_threads(image):
    class CancelledHalfway(Feedback):
        fraction = 0

        def progress(self, fraction):
            self.fraction = fraction

        def is_cancelled(self):
            return self.fraction >= 0.5

    started, threads = [], threading.active_count()
    with pytest.raises(Cancelled):
        list(SMALL_BLOCKS.map_blocks(image, started.append, CancelledHalfway()))
    assert 54 <= len(started) < 60
    assert workers_end()
    assert threading.active_count() == threads


def test_an_image_can_be_sent_to_another_process(image):
    assert pickle.loads(pickle.dumps(image)) == image


@given(
    size=st.tuples(st.integers(1, 60000), st.integers(1, 20000)),
    block=st.sampled_from([(256, 256), (1024, 1024), (100, 100), (60000, 1), (60000, 60000)]),
    bytes_per_pixel=st.integers(1, 2000),
)
def test_windows_fit_in_memory_and_never_split_an_output_tile(size, block, bytes_per_pixel):
    layout = plan_layout(Window(3, 5, *size), block, bytes_per_pixel, 2**19)
    tile_width, tile_height = layout.output_tile
    assert layout[0].size * bytes_per_pixel <= 128 * 2**20
    assert layout.width >= size[0] or layout.width % tile_width == 0
    assert layout.height >= size[1] or layout.height % tile_height == 0
    assert (layout[-1].right, layout[-1].bottom) == (size[0] + 3, size[1] + 5)


@given(width=st.integers(1, 300), height=st.integers(1, 300))
def test_scattered_windows_are_all_the_windows(width, height):
    layout = Layout(Window(0, 0, width, height), 16, 9)
    assert sorted(layout.scattered()) == sorted(layout)


@pytest.mark.parametrize("halo", [0, 2])
@pytest.mark.parametrize("corner", [0, 100])
def test_a_pass_reads_each_tile_once_with_a_halo_or_an_area(tmp_path, monkeypatch, halo, corner):
    values = np.tile(VALUES[:2], (1, 20, 20))
    options = ["TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512", "COMPRESS=DEFLATE"]
    path = write_raster(tmp_path / "tiled.tif", values, options=options)
    area = ogr.CreateGeometryFromWkt(box(corner, corner, 2400 - corner, 1800 - corner))
    request = ImageRequest(RasterRequest(str(path)), area=(bytes(area.ExportToWkb()),))
    image, reads, read = open_image(request, Feedback()), np.zeros((4, 5), int), SourceReader.read

    def counted(reader, window, *rest):
        reads[
            window.row // 512 : -(-window.bottom // 512),
            window.column // 512 : -(-window.right // 512),
        ] += 1
        return read(reader, window, *rest)

    monkeypatch.setattr(SourceReader, "read", counted)
    for block in Engine(1).map_blocks(image, lambda b: b, Feedback(), reach=halo, extra_bytes=1000):
        rows, columns = block.window.grown(-halo).within(image.grid.window)
        assert np.array_equal(block.trim(block.values), values[:, rows, columns])
    assert (reads == 1).all()


def test_an_abandoned_pass_may_be_collected_while_another_starts(image, monkeypatch):
    """The garbage collector ends it at any moment, on any thread."""
    is_collected = threading.Event()

    def collect(_):
        is_collected.set()
        abandoned.clear()

    # Its second job is still running then, and needs the lock that the collecting thread holds.
    abandoned = [
        Engine(1).map_jobs(image, lambda _, job: job and is_collected.wait(10), [0, 1], Feedback())
    ]
    next(abandoned[0])
    time.sleep(0.1)
    monkeypatch.setattr(blas, "is_available", collect)
    found = []
    jobs = Engine(1).map_jobs(image, lambda _, job: job, [3], Feedback())
    thread = threading.Thread(target=found.extend, args=[jobs], daemon=True)
    thread.start()
    thread.join(10)
    assert found == [3]
    assert workers_end()


@pytest.mark.parametrize("make", [gdal.Translate, gdal.Warp])
def test_a_virtual_raster_does_not_fill_gdals_cache(tmp_path, make):
    scene, virtual = str(tmp_path / "scene.tif"), str(tmp_path / "scene.vrt")
    options = ["TILED=YES", "COMPRESS=PACKBITS"]
    with gdal.GetDriverByName("GTiff").Create(
        scene, 4096, 4096, 6, gdal.GDT_Int16, options
    ) as file:
        file.SetGeoTransform((0, 1, 0, 0, 0, -1))  # it decodes to 200 MB
    make(virtual, scene, format="VRT").Close()
    image = open_image(ImageRequest(RasterRequest(virtual)), Feedback())
    before = gdal.GetCacheUsed()
    assert (
        max(Engine(1).map_blocks(image, lambda _: gdal.GetCacheUsed(), Feedback())) < before + 6e7
    )
