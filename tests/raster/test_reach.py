import errno
import os
import tempfile
import threading
import time
import tracemalloc
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal, ogr

from spectravox.algorithms.common.errors import UserError
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine import engine as engine_module
from spectravox.algorithms.raster.engine import tile_cache
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.grid.grid import Window
from spectravox.algorithms.raster.grid.layout import plan_for_reach, plan_layout
from spectravox.algorithms.raster.image.image import ImageRequest, open_image
from spectravox.algorithms.raster.image.source import RasterRequest
from spectravox.algorithms.raster.output.writer import OutputRaster, RasterTarget
from spectravox.benchmarks.reach import cluster_in_this_process, count_work, empty_scene
from support.scenes import HEIGHT, WIDTH, box, ring, scene_values, write_raster

VALUES = scene_values()
VALUES[2, 30:40, 50:70] = -9999
VALID = VALUES[2] != -9999
FORMS = {
    "striped": ["BLOCKYSIZE=7"],
    "tiled": ["TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=32"],
}
GRID = (0, 1, 0, 0, 0, -1)
MIB = 2**20


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reach")
    for form, options in FORMS.items():
        write_raster(folder / f"{form}.tif", VALUES, nodata=-9999, options=options)
    return folder


@pytest.fixture(scope="module")
def dask():
    pytest.importorskip("distributed")
    with cluster_in_this_process() as engine:
        yield engine


def opened(path, polygon=None):
    area = polygon and (bytes(ogr.CreateGeometryFromWkt(polygon).ExportToWkb()),)
    request = ImageRequest(RasterRequest(str(path)), area=area, detect_fill=False)
    return open_image(request, Feedback())


def box_sums(plane, reach):
    """Of the pixels that have a whole box."""
    boxes = partial(np.lib.stride_tricks.sliding_window_view, window_shape=2 * reach + 1)
    return boxes(boxes(plane, axis=0).sum(-1), axis=1).sum(-1).astype(np.int32)


def sums_and_counts(block):
    sums = box_sums(block.values[0] * block.valid, block.halo)
    valid = block.trim(block.valid)
    return [sums[None], valid.astype(np.uint8)[None]], valid.sum(), 1


def assert_tiled_equals_whole(folder, engine, form, reach, window):
    image = opened(folder / f"{form}.tif", box(*window))
    targets = [RasterTarget(folder / name, name, "GTiff", ()) for name in ("sums.tif", "valid.tif")]
    rasters = [OutputRaster(to, kind, [""], 9) for to, kind in zip(targets, ("int32", "uint8"))]
    counts = engine.write_blocks(
        image, sums_and_counts, rasters, Feedback(), reach=reach, portable=True
    )
    sums, valid = (gdal.Open(str(target.path)).ReadAsArray() for target in targets)
    inside = window.within(image.grid.window)
    assert np.array_equal(sums, box_sums(np.pad(VALUES[0] * VALID, reach), reach)[inside])
    assert np.array_equal(valid, VALID[inside])
    width, height = engine.block_size
    assert counts == [VALID[inside].sum(), -(-window.width // width) * -(-window.height // height)]


@settings(max_examples=40)
@given(
    form=st.sampled_from(list(FORMS)),
    size=st.tuples(st.integers(11, 130), st.integers(11, 100)),
    reach=st.integers(0, 3) | st.integers(0, 130),
    margins=st.tuples(*[st.integers(0, 40)] * 4),
    budget=st.sampled_from([0, 20_000, 10**9]),
)
def test_tiled_equals_whole_for_any_reach_layout_and_area(
    folder, form, size, reach, margins, budget
):
    window = Window.between(*margins[:2], WIDTH - margins[2], HEIGHT - margins[3])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tile_cache, "_HELD_BESIDE_HALOS", budget)
        assert_tiled_equals_whole(folder, Engine(3, size), form, reach, window)


@pytest.mark.parametrize("form", FORMS)
def test_tiled_equals_whole_on_dask(folder, dask, form, monkeypatch):
    monkeypatch.setattr(engine_module, "_BATCH_BYTES", 5 * 4 * 16 * 16)  # four windows
    engine = replace(dask, block_size=(16, 16))
    assert_tiled_equals_whole(folder, engine, form, 20, Window(3, 5, 110, 70))


@given(
    size=st.tuples(st.integers(1, 50_000), st.integers(1, 50_000)),
    block=st.sampled_from([(256, 256), (1024, 1024), (50_000, 1)]),
    bytes_per_pixel=st.integers(1, 2000),
    reach=st.integers(1, 400) | st.just(100),
)
def test_blocks_keep_to_the_budget_and_the_work_is_bounded(size, block, bytes_per_pixel, reach):
    extent = Window(3, 5, *size)
    plain = plan_layout(extent, block, bytes_per_pixel, 2**19)
    layout = plan_for_reach(plain, reach, bytes_per_pixel)
    columns, rows = -(-size[0] // layout.width), -(-size[1] // layout.height)
    handed = (size[0] + 2 * reach * columns) * (size[1] + 2 * reach * rows)
    block_bytes = layout[0].grown(reach).size * bytes_per_pixel
    if reach <= 100 and bytes_per_pixel <= 800:
        assert block_bytes <= 128 * MIB
        if bytes_per_pixel <= 200 and min(size) >= 2000:
            assert handed <= 2 * extent.size
    assert block_bytes <= max(512 * MIB, 1000**2 * bytes_per_pixel)
    tile_width, tile_height = layout.output_tile
    assert columns == 1 or layout.width % tile_width == 0
    assert rows == 1 or layout.height % tile_height == 0


@pytest.mark.parametrize("is_tiled", [False, True])
@pytest.mark.parametrize("area", [None, box(300, 100, 5000, 1700, transform=GRID)])
@pytest.mark.parametrize("place", ["threads", "dask"])
def test_a_reach_of_100_at_most_doubles_the_work(tmp_path, request, is_tiled, area, place):
    image = opened(empty_scene(tmp_path / "scene.tif", 6000, 2000, 6, is_tiled), area)
    engine = Engine(2) if place == "threads" else request.getfixturevalue("dask")
    handed, decoded = count_work(image, engine, 100)
    assert image.extent.size < handed <= 2 * image.extent.size
    assert image.extent.size <= decoded <= (1 if place == "threads" else 2) * 6000 * 2000


def test_nothing_is_decoded_for_windows_outside_the_area(tmp_path):
    sliver = ring((0, 0), (50, 0), (8000, 8000), (7950, 8000), transform=GRID)
    path = empty_scene(tmp_path / "scene.tif", 8000, 8000, 1, True)
    assert count_work(opened(path, f"POLYGON ({sliver})"), Engine(2), 30)[1] < 0.7 * 8000**2


def test_memory_does_not_grow_with_the_width_of_a_striped_file(tmp_path):
    image = opened(empty_scene(tmp_path / "scene.tif", 50_000, 1000, 6, False))
    tracemalloc.start()
    try:
        decoded = count_work(image, Engine(1), 100)[1]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert decoded == image.extent.size
    assert peak < 200 * MIB  # a row of windows is 500 MB or more


def test_fewer_threads_run_where_a_halo_forces_blocks_beyond_the_budget(folder):
    def thread(_):
        time.sleep(0.01)
        return threading.get_ident()

    image, engine = opened(folder / "tiled.tif"), Engine(4, (30, 30))
    size = 256 * MIB / 32**2
    assert (
        len(set(engine.map_blocks(image, thread, Feedback(), reach=1, extra_bytes=size - 9))) == 2
    )


def test_a_full_temporary_folder_is_named(folder, monkeypatch):
    def full(**_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(tile_cache, "_HELD_BESIDE_HALOS", 0)
    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    with pytest.raises(UserError, match="free disk space") as error:
        list(Engine(1).map_blocks(opened(folder / "tiled.tif"), id, Feedback(), reach=1))
    assert tempfile.gettempdir() in str(error.value)
