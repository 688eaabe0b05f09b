"""Run on a GDAL whose exception mode belongs to the whole process."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr, osr

from spectravox.algorithms.common.errors import UserError
from spectravox.algorithms.raster.gdal_calls import closing, gdal_exceptions, open_vectors, reading
from spectravox.algorithms.raster.grid.grid import spatial_reference
from spectravox.algorithms.raster.grid.transformations import between, transformed


def modes():
    return [module.GetUseExceptions() for module in (gdal, ogr, osr)]


def is_refused(action=lambda: None, words="missing.tif"):
    try:
        with reading("a file"):
            action()
            gdal.Open("missing.tif")
    except UserError as refusal:
        return words in str(refusal)
    return False


with ThreadPoolExecutor(8) as threads:
    assert all(threads.map(lambda _: is_refused(), range(2000)))
assert modes() == [0, 0, 0]

# The thread that turned exceptions on leaves before the one that came second.
entered, left = threading.Event(), threading.Event()
with ThreadPoolExecutor(1) as thread:
    with gdal_exceptions():
        second = thread.submit(is_refused, lambda: (entered.set(), left.wait()))
        entered.wait()
    left.set()
assert second.result()
assert modes() == [0, 0, 0]

# Another plugin turns them off in the middle of our work.
assert is_refused(lambda: [module.DontUseExceptions() for module in (osr, ogr, gdal)], "plugin")
assert modes() == [0, 0, 0]

# A point that has no place spoils no other.
crs = (spatial_reference(osr.GetUserInputAsWKT(f"EPSG:{code}")) for code in (4326, 32633))
moved = transformed(between(*crs), np.array([[15.0, 0], [15, 100]] * 30))
assert np.allclose(moved[::2], [500000, 0])
assert np.isnan(moved[1::2]).all()

# A warning that is not UTF-8 stops nothing.
Path("latin.csv").write_bytes(b"r\xedo,b\nword,1\n")
Path("latin.csvt").write_text("Integer,Integer")
with gdal_exceptions(), closing(open_vectors("latin.csv")) as store:
    assert [row.GetField(1) for row in store.GetLayer()] == [1]

# QGIS's own plugins have turned on some, and one has a handler.
gdal.UseExceptions()
ogr.UseExceptions()
heard = []
gdal.PushErrorHandler(lambda *error: heard.append(error[2]))
with gdal_exceptions():
    assert is_refused()
gdal.Error(gdal.CE_Warning, 1, "theirs")
gdal.PopErrorHandler()
assert (modes(), heard) == ([1, 1, 0], ["theirs"])
