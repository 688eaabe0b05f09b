"""A GeoTIFF of many bands side by side is read by whole pixels, to the same values."""

import numpy as np
import pytest
from osgeo import gdal

from spectravox.algorithms.raster.grid.grid import Window
from spectravox.algorithms.raster.image import interleaved


@pytest.mark.parametrize("numbers", [range(1, 13), [9, 2, 2], [5]])
@pytest.mark.parametrize("step", [1, 3])
@pytest.mark.parametrize("tiled", ["YES", "NO"])
def test_any_window_and_bands_give_the_stored_values(tmp_path, monkeypatch, numbers, step, tiled):
    monkeypatch.setattr(interleaved, "_READ_VALUES", 40_000)
    values = np.random.default_rng(0).integers(-999, 999, (12, 40, 300), np.int16)
    path, driver = str(tmp_path / "cube.tif"), gdal.GetDriverByName("GTiff")
    with driver.Create(path, 300, 40, 12, gdal.GDT_Int16, [f"TILED={tiled}"]) as cube:
        cube.WriteArray(values)
    with gdal.config_option("GTIFF_DIRECT_IO", "YES"), gdal.Open(path) as cube:
        assert interleaved.has_wide_pixels(cube)
        found = interleaved.read_wide_pixels(
            cube, Window(7, 2, 290, 37), numbers, values.dtype, step
        )
    assert np.array_equal(found, values[np.array(numbers) - 1, 2:39:step, 7:297:step])
