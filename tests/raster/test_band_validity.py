import numpy as np
import pytest
from osgeo import gdal, ogr

from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.raster.engine import tile_cache
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.grid.grid import Window
from spectravox.algorithms.raster.image.image import ImageRequest, open_image
from spectravox.algorithms.raster.image.reader import ImageReader
from spectravox.algorithms.raster.image.source import RasterRequest
from support.scenes import HEIGHT, TRANSFORM, WIDTH, box, scene_values, write_raster

VALUES = scene_values()
VALID = np.ones(VALUES.shape, bool)
VALID[0, 11:30, 21:50] = VALID[1:3, 20:41, 40:71] = False
WHOLE = Window(0, 0, WIDTH, HEIGHT)


def with_nodata(path, bands=slice(None), **options):
    values = np.where(VALID, VALUES, np.int16(-9999))[bands]
    return RasterRequest(str(write_raster(path, values, nodata=-9999, **options)))


def with_nan(path):
    return RasterRequest(str(write_raster(path, np.where(VALID, VALUES, np.nan))))


def with_masks(path):
    write_raster(path, VALUES)
    with gdal.config_option("GDAL_TIFF_INTERNAL_MASK", "NO"), gdal.Open(str(path), 1) as dataset:
        for number, valid in enumerate(VALID, 1):
            dataset.GetRasterBand(number).CreateMaskBand(0)
            dataset.GetRasterBand(number).GetMaskBand().WriteArray(valid * np.uint8(255))
    return RasterRequest(str(path))


def opened(raster, **options):
    return open_image(ImageRequest(raster, detect_fill=False, **options), Feedback())


def by_band(image):
    return ImageReader(image.with_band_validity()).read(image.grid.window)


@pytest.mark.parametrize("form", [with_nodata, with_nan, with_masks])
def test_each_band_has_its_own_gaps_only_for_those_who_ask(tmp_path, form):
    image = opened(form(tmp_path / "image.tif"))
    block, plain = by_band(image), ImageReader(image).read(WHOLE)
    assert np.array_equal(block.band_valid, VALID)
    assert np.array_equal(block.values[VALID], VALUES[VALID])
    assert np.array_equal(block.valid, VALID.all(axis=0))
    assert np.array_equal(plain.valid, VALID.all(axis=0))
    assert plain.band_valid is None


def test_a_stacked_file_is_valid_where_it_lies_and_the_mask_and_area_apply_to_all(tmp_path):
    shifted = (TRANSFORM[0] + 30 * TRANSFORM[1], *TRANSFORM[1:])
    kept = np.ones((HEIGHT, WIDTH), np.uint8)
    kept[:, 100:105] = 0
    image = opened(
        with_nodata(tmp_path / "first.tif", slice(2)),
        bands=(2, 1),
        stack=(with_nodata(tmp_path / "second.tif", slice(2, 4), transform=shifted),),
        mask=RasterRequest(str(write_raster(tmp_path / "mask.tif", kept))),
        area=(bytes(ogr.CreateGeometryFromWkt(box(0, 0, WIDTH, 80)).ExportToWkb()),),
    )
    expected = np.concatenate([VALID[1::-1], np.pad(VALID[2:, :, :-30], ((0, 0), (0, 0), (30, 0)))])
    expected[:, 80:] = expected[:, :, 100:105] = False
    assert np.array_equal(by_band(image).band_valid, expected)


def test_a_band_is_averaged_over_its_own_valid_pixels(tmp_path):
    block = by_band(opened(with_nodata(tmp_path / "image.tif"), resolution=20))
    cells = np.ma.array(VALUES, mask=~VALID).reshape(4, HEIGHT // 2, 2, WIDTH // 2, 2)
    means = cells.mean(axis=(2, 4))
    assert np.array_equal(block.band_valid, ~means.mask)
    assert np.allclose(block.values[block.band_valid], means.compressed())


def test_a_coarser_stacked_band_keeps_the_outline_of_its_gaps(tmp_path):
    coarse = (TRANSFORM[0], 20.0, 0.0, TRANSFORM[3], 0.0, -20.0)
    stack = (with_nodata(tmp_path / "coarse.tif", transform=coarse),)
    block = by_band(opened(with_nodata(tmp_path / "image.tif"), stack=stack))
    doubled = VALID.repeat(2, axis=1).repeat(2, axis=2)[:, :HEIGHT, :WIDTH]
    assert np.array_equal(block.band_valid, np.concatenate([VALID, doubled]))


@pytest.mark.parametrize("budget", [0, 10**9])
@pytest.mark.parametrize("reach", [0, 9])
def test_the_engine_hands_it_on_with_the_halo(tmp_path, monkeypatch, reach, budget):
    monkeypatch.setattr(tile_cache, "_HELD_BESIDE_HALOS", budget)
    image = opened(with_nodata(tmp_path / "image.tif")).with_band_validity()
    padded = np.pad(VALID, ((0, 0), (reach, reach), (reach, reach)))
    blocks = list(Engine(2, (50, 40)).map_blocks(image, lambda b: b, Feedback(), reach=reach))
    assert len(blocks) == 9
    for block in blocks:
        rows, columns = block.window.within(WHOLE.grown(reach))
        assert np.array_equal(block.band_valid, padded[:, rows, columns])
