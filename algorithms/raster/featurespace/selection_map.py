"""A selection in the feature space, as a mask raster or as polygons."""

from __future__ import annotations

import heapq
from collections.abc import Iterator

import numpy as np
from osgeo import gdal, gdal_array, ogr

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.coding import choose_coding
from ...core.classes.colours import SELECTION_COLOUR
from ...core.classes.legend import LandClass
from ...core.featurespace.selection import Selection
from ..engine.engine import Engine
from ..gdal_calls import gdal_exceptions
from ..gdal_fallbacks import memory_vectors
from ..grid.grid import Window
from ..grid.layout import Layout
from ..grid.placement import move_to_map
from ..image.image import Image
from ..image.reader import Block, ImageReader
from ..labels.labels import UNLABELLED, Labels, jobs_by_window
from ..output.writer import BlockOutput, OutputRaster, RasterTarget

MAX_POLYGONS = 100
MAX_PATCHES = 100_000
# Tracing all of a large, speckled scene would take minutes, for polygons that are then dropped.
_TRACED_WINDOWS = 24
_TRACED_SIDE = 512


def write_selection_mask(
    image: Image, selection: Selection, target: RasterTarget, engine: Engine, feedback: Feedback
) -> None:
    """1 where selected, 0 where not, and nodata where the image has none."""
    classes = (
        LandClass(0, "Not selected", "#202020"),
        LandClass(1, "Selected", SELECTION_COLOUR),
    )
    coding = choose_coding(classes, False)

    def codes_of(block: Block) -> BlockOutput:
        codes = coding.encode(selection.contains(block.pixels()))
        return ([block.spread(codes[None], coding.nodata)],)

    rasters = [OutputRaster.of_classes(target, coding)]
    engine.write_blocks(image, codes_of, rasters, feedback, extra_bytes=4)


def largest_patches(
    image: Image, selection: Selection, labels: Labels | None, engine: Engine, feedback: Feedback
) -> list[bytes]:
    """Up to MAX_POLYGONS of selected pixels, as WKB in the image's CRS.

    Pixels that already have a label are left out: under two classes they would count for neither.
    """
    layout = Layout(image.extent, _TRACED_SIDE, _TRACED_SIDE)
    jobs = jobs_by_window(labels, layout) if labels else {}

    def patches_of(reader: ImageReader, window: Window) -> list[ogr.Geometry]:
        chosen = reader.read(window).where(selection.contains)
        if labels and (job := jobs.get(window)):
            chosen[job.window.within(window)] &= labels.read(reader, job) == UNLABELLED
        with gdal_exceptions():
            return heapq.nlargest(MAX_POLYGONS, traced(chosen, window), key=ogr.Geometry.GetArea)

    found = []
    for done, patches in enumerate(
        engine.map_jobs(image, patches_of, layout.scattered(), feedback)
    ):
        found += [patches] if patches else []
        feedback.progress(max(done / len(layout), len(found) / _TRACED_WINDOWS))
        if len(found) == _TRACED_WINDOWS:
            break
    with gdal_exceptions():
        candidates = (patch for patches in found for patch in patches)
        largest = heapq.nlargest(MAX_POLYGONS, candidates, key=ogr.Geometry.GetArea)
        for patch in largest:
            move_to_map(image.grid, patch)
        return [bytes(patch.ExportToWkb()) for patch in largest]


def all_patches(
    image: Image, selection: Selection, engine: Engine, feedback: Feedback
) -> list[bytes]:
    """Every selected pixel, as a multipolygon for each window, in the image's CRS."""

    def patches_of(reader: ImageReader, window: Window) -> tuple[int, bytes]:
        chosen, whole = (
            reader.read(window).where(selection.contains),
            ogr.Geometry(ogr.wkbMultiPolygon),
        )
        with gdal_exceptions():
            for patch in traced(chosen, window):
                whole.AddGeometry(patch)
            if count := whole.GetGeometryCount():
                move_to_map(image.grid, whole)
            return count, bytes(whole.ExportToWkb())

    found, total = [], 0
    layout = Layout(image.extent, _TRACED_SIDE, _TRACED_SIDE)
    for count, wkb in engine.map_jobs(image, patches_of, layout, feedback):
        found += [wkb] if count else []
        if (total := total + count) > MAX_PATCHES:
            message = tr(
                "The selection has over {limit:,} separate patches. An error that common is better "
                "mended with more ROIs."
            )
            raise UserError(message.format(limit=MAX_PATCHES))
    return found


def traced(chosen: np.ndarray, window: Window) -> Iterator[ogr.Geometry]:
    if chosen.any():
        raster = gdal_array.OpenArray(chosen.astype(np.uint8))
        raster.SetGeoTransform((window.column, 1, 0, window.row, 0, 1))
        store = memory_vectors()
        layer = store.CreateLayer("patches")
        gdal.Polygonize(raster.GetRasterBand(1), raster.GetRasterBand(1), layer, -1)
        yield from (feature.GetGeometryRef().Clone() for feature in layer)
