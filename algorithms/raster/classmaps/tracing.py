"""Runs GDAL's tracing on a thread, and hands over the patches as they close."""

from __future__ import annotations

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from threading import Event

import numpy as np
from osgeo import gdal, ogr

from ...common.feedback import Feedback
from ...common.i18n import tr
from ..gdal_calls import closing, writing
from ..gdal_fallbacks import shape_batches

Traced = tuple[list[bytes], np.ndarray]  # WKB in the raster's columns and rows, and codes

_BATCH = 8192  # patches


def traced_patches(raster: Path, feedback: Feedback) -> Generator[Traced, None, None]:
    """Of a temporary raster, nodata included. Pixels join by their sides. Close it after use."""
    ready: SimpleQueue[Traced | float | None] = SimpleQueue()
    is_unwanted = Event()

    def go_on() -> bool:
        return not (is_unwanted.is_set() or feedback.is_cancelled())

    with ThreadPoolExecutor(1, "spectravox") as thread:
        tracing = thread.submit(_trace, raster, ready.put, go_on)
        tracing.add_done_callback(lambda _: ready.put(None))
        try:
            while (item := ready.get()) is not None:
                if isinstance(item, float):
                    feedback.progress(item)
                else:
                    yield item
        finally:
            is_unwanted.set()
        feedback.stop_if_cancelled()
        tracing.result()


def _trace(raster: Path, put: Callable[[Traced | float], None], go_on: Callable[[], bool]) -> None:
    driver = gdal.GetDriverByName("GPKG")
    failures: list[Exception] = []

    def hand_over() -> None:
        left = layer.GetFeatureCount()
        layer.SetAttributeFilter("1 = 1")  # or GDAL would look for the ids that were deleted
        for shapes, codes in shape_batches(layer, "code", 2 * _BATCH):
            left -= len(codes)
            put((shapes, codes))
        if left:
            raise RuntimeError(tr("only a part of it was saved"))
        layer.SetAttributeFilter(None)
        store.ExecuteSQL("DELETE FROM patches")

    def after_row(fraction: float, *_: object) -> bool:
        try:
            if layer.GetFeatureCount() >= _BATCH:
                hand_over()
            put(fraction)
        except (RuntimeError, MemoryError) as error:  # GDAL would print it, and go on
            failures.append(error)
        return go_on() and not failures

    with (
        writing(tr("A temporary copy of the map")),
        closing(gdal.Open(str(raster), gdal.GA_Update)) as dataset,
        closing(driver.Create(str(raster.with_suffix(".gpkg")), 0, 0, 0, 0)) as store,
    ):
        dataset.SetGeoTransform((0, 1, 0, 0, 0, 1))
        layer = store.CreateLayer("patches", None, ogr.wkbPolygon, ["SPATIAL_INDEX=NO"])
        layer.CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
        layer.StartTransaction()
        try:
            gdal.Polygonize(dataset.GetRasterBand(1), None, layer, 0, [], after_row)
        finally:
            if failures:
                raise failures[0]
        hand_over()
