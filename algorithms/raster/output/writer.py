"""Writes rasters window by window, tiled and compressed."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from ...common.errors import UserError
from ...common.i18n import tr
from ...core.bands import Band
from ...core.classes.coding import ClassCoding
from ...core.classes.legend import LandClass
from ..classmaps.class_names import marks_of_older
from ..classmaps.class_table import write_class_table, write_palette
from ..gdal_calls import close, writing
from ..gdal_fallbacks import config_hint, writable_dtype, writable_type
from ..grid.grid import Grid, Window
from ..grid.layout import Layout
from ..image.band_metadata import write_colours, write_identity
from .read_back import check_raster
from .staging import Staging
from .tile_folders import TileFolders

# Marks a raster of ours whose bands describe a result, and are no scene to look at.
DERIVED_TAG = "SPECTRAVOX_DERIVED"
_PREDICTABLE = ("", "DEFLATE", "LZW", "ZSTD")
DRIVERS = {"tif": "GTiff", "tiff": "GTiff", "img": "HFA", "vrt": "VRT"}

# A list of layers (bands, height, width), one for each raster, and then any counts to be summed.
BlockOutput = tuple[Any, ...]


@dataclass(frozen=True)
class RasterTarget:
    """A staged output whose format is known to be writable."""

    path: Path
    name: str
    driver: str
    options: tuple[str, ...]
    older_legends: Sequence[str] = ()  # marks of those of the file that it replaces
    tiles: TileFolders | None = None  # if it is a mosaic


def stage_raster(staging: Staging, destination: str, options: Sequence[str] = ()) -> RasterTarget:
    name = Path(destination).name
    driver = DRIVERS.get(Path(destination).suffix.lower()[1:])
    if driver is None:
        raise UserError(
            tr("{name} is in a format that Spectravox does not write: use {endings}.").format(
                name=name, endings=", ".join(f".{ending}" for ending in DRIVERS)
            )
        )
    for option in options:
        if "=" not in option:
            raise UserError(
                tr("“{option}” is not a creation option: write it like COMPRESS=LZW.").format(
                    option=option
                )
            )
        if option.upper() in ("COMPRESS=JPEG", "COMPRESS=WEBP"):
            raise UserError(
                tr("{option} would change the values: use DEFLATE, LZW or ZSTD.").format(
                    option=option
                )
            )
    older = marks_of_older(destination)
    if driver != "VRT":
        return RasterTarget(staging.stage(destination), name, driver, tuple(options), older)
    tiles = TileFolders(Path(os.path.realpath(destination)))
    path = staging.stage_with_folder(destination, tiles.root, tiles.publish, tiles.discard)
    return RasterTarget(path, name, driver, tuple(options), older, tiles)


@dataclass(frozen=True)
class OutputRaster:
    target: RasterTarget
    dtype: str
    band_names: Sequence[str]
    nodata: float
    kind: str = "result"  # or "scene" for bands to work on, or "picture" for colours
    identities: Sequence[Band] = ()
    scaling: Sequence[tuple[float, float]] = ()  # each band's scale and offset
    tags: Mapping[str, str] = field(default_factory=dict)
    palette: Sequence[LandClass] = ()
    # From the summed counts, if the class table is not the palette.
    class_table: Callable[[list[int]], Sequence[LandClass]] | None = None

    @classmethod
    def of_classes(cls, target: RasterTarget, coding: ClassCoding) -> OutputRaster:
        return cls(target, coding.dtype, ["Class"], coding.nodata, palette=coding.legend)

    def classes(self, counts: list[int]) -> Sequence[LandClass]:
        """Those of its class table."""
        return self.class_table(counts) if self.class_table else self.palette

    @property
    def bytes_per_pixel(self) -> int:
        return np.dtype(self.dtype).itemsize * len(self.band_names)


def write_rasters(
    rasters: Sequence[OutputRaster],
    grid: Grid,
    layout: Layout,
    outputs: Iterable[tuple[Window, BlockOutput]],
    threads: int,
) -> list[int]:
    """They cover the layout's extent on `grid`. Returns the sums of the outputs' counts."""
    totals: list[int] = []
    with ExitStack() as files:
        writers = [files.enter_context(RasterWriter(r, grid, layout, threads)) for r in rasters]
        for window, (layers, *counts) in outputs:
            for writer, values in zip(writers, layers):
                writer.write(window, values)
            totals = added(totals, counts)
        for writer in writers:
            writer.finish(totals)
    return totals


def added(totals: Sequence[int], counts: Iterable[Any]) -> list[int]:
    return [sum(pair) for pair in zip_longest(totals, map(int, counts), fillvalue=0)]


def describe_raster(dataset: gdal.Dataset, raster: OutputRaster, grid: Grid) -> None:
    grid.georeference(dataset)
    bands = list(map(dataset.GetRasterBand, range(1, dataset.RasterCount + 1)))
    if raster.kind != "scene":
        dataset.SetMetadataItem(DERIVED_TAG, "YES")
    for name, value in raster.tags.items():
        dataset.SetMetadataItem(name, value)
    for band, name in zip(bands, raster.band_names):
        band.SetDescription(name)
        band.SetNoDataValue(raster.nodata)
    for band, identity in zip(bands, raster.identities):
        write_identity(band, identity)
    write_colours(bands, raster.identities)
    for number, band in enumerate(bands if raster.kind == "picture" else ()):
        band.SetColorInterpretation(gdal.GCI_RedBand + number)
    for band, (scale, offset) in zip(bands, raster.scaling):
        if (scale, offset) != (1, 0):
            band.SetScale(float(scale))
            band.SetOffset(float(offset))
    if raster.palette:
        write_palette(bands[0], raster.palette, raster.target.older_legends)


class RasterWriter:
    """A context manager. If nothing is written, the raster is all nodata."""

    def __init__(self, raster: OutputRaster, grid: Grid, layout: Layout, threads: int) -> None:
        self._raster, self._extent, target = raster, layout.extent, raster.target
        self._last_window: Window | None = None
        self._classes: Sequence[LandClass] = ()
        with writing(target.name):
            self._dataset = gdal.GetDriverByName(target.driver).Create(
                str(target.path),
                layout.extent.width,
                layout.extent.height,
                len(raster.band_names),
                writable_type(raster.dtype),
                _creation_options(target, layout, threads, raster.dtype, raster.kind),
            )
            self._bands = list(
                map(self._dataset.GetRasterBand, range(1, len(raster.band_names) + 1))
            )
            describe_raster(self._dataset, raster, grid.cropped(layout.extent))

    def write(self, window: Window, layers: np.ndarray) -> None:
        self._last_window = local = window.shifted(-self._extent.column, -self._extent.row)
        layers = layers.astype(writable_dtype(layers.dtype), copy=False)
        with writing(self._raster.target.name):
            self._dataset.WriteArray(layers, local.column, local.row)
            for band in self._bands:
                band.FlushCache()

    def finish(self, counts: list[int]) -> None:
        self._classes = self._raster.classes(counts)
        with writing(self._raster.target.name), _table_in_sidecar():
            if self._classes:
                write_class_table(self._bands[0], self._classes)
        self.finish_tile({})

    def finish_tile(self, tags: Mapping[str, str]) -> None:
        """Without a class table, which would take a second file."""
        with writing(self._raster.target.name):
            for name, value in tags.items():
                self._dataset.SetMetadataItem(name, value)
            for band in () if self._last_window else self._bands:
                band.Fill(self._raster.nodata)

    def __enter__(self) -> RasterWriter:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        target = self._raster.target
        try:
            with writing(target.name), _table_in_sidecar():
                close(self._dataset)
                if error_type is None:
                    last = self._last_window or Window(0, 0, 1, 1)
                    check_raster(target.path, last, self._classes)
        except UserError:
            if error_type is None:  # otherwise the first error says more
                raise


def _table_in_sidecar() -> AbstractContextManager[None]:
    """GDAL 3.12 would embed the class table, where older versions cannot find it."""
    return config_hint("GTIFF_WRITE_RAT_TO_PAM", "YES")


def _creation_options(
    target: RasterTarget, layout: Layout, threads: int, dtype: str, kind: str
) -> list[str]:
    options = {"COMPRESSED": "YES"}
    chosen = {key.upper(): value for key, _, value in (o.partition("=") for o in target.options)}
    if target.driver == "GTiff":
        options = {
            "TILED": "YES",
            "COMPRESS": "DEFLATE",
            "ZLEVEL": "1",  # a tenth of the default level's time, for a fifth more bytes
            "INTERLEAVE": "BAND",
            "BIGTIFF": "IF_SAFER",
            "NUM_THREADS": str(threads),
        }
        if kind != "result":
            # Left to GDAL, three bands of bytes are colours and a fourth is transparency.
            options["PHOTOMETRIC"] = "RGB" if kind == "picture" else "MINISBLACK"
            if dtype.startswith("uint") and chosen.get("COMPRESS", "").upper() in _PREDICTABLE:
                options["PREDICTOR"] = "2"
        if chosen.get("TILED", "YES").upper() in ("YES", "TRUE", "ON"):
            options.update(zip(("BLOCKXSIZE", "BLOCKYSIZE"), map(str, layout.output_tile)))
    return [f"{key}={value}" for key, value in {**options, **chosen}.items()]
