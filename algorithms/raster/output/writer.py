"""Writes a raster window by window, tiled and compressed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from ...common.errors import UserError
from ...common.i18n import tr
from ...core.bands import Band
from ...core.classes.coding import ClassCoding
from ...core.classes.legend import LandClass
from ..classmaps.class_names import marks_of_older
from ..classmaps.class_table import write_class_table, write_palette
from ..gdal_calls import close, writing
from ..grid.grid import Grid, Window
from ..grid.layout import Layout
from ..image.band_metadata import write_identity
from .read_back import check_raster
from .staging import Staging

# Marks a raster of ours whose bands describe a result, and are no scene to look at.
DERIVED_TAG = "SPECTRAVOX_DERIVED"
_PREDICTABLE = ("", "DEFLATE", "LZW", "ZSTD")
DRIVERS = {"tif": "GTiff", "tiff": "GTiff", "img": "HFA"}


@dataclass(frozen=True)
class RasterTarget:
    """A staged output whose format is known to be writable."""

    path: Path
    name: str
    driver: str
    options: tuple[str, ...]
    older_legends: Sequence[str] = ()  # marks of those of the file that it replaces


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
    return RasterTarget(
        staging.stage(destination), name, driver, tuple(options), marks_of_older(destination)
    )


class RasterWriter:
    """A context manager. The raster covers the layout's extent on `grid`."""

    def __init__(
        self,
        target: RasterTarget,
        grid: Grid,
        layout: Layout,
        dtype: str,
        band_names: Sequence[str],
        nodata: float,
        threads: int,
        kind: str = "result",
    ) -> None:
        """`kind` is "scene" for bands to work on, "picture" for colours, and else "result"."""
        self._name, self._extent = target.name, layout.extent
        self._path, self._last_window = target.path, Window(0, 0, 1, 1)
        self._classes: Sequence[LandClass] = ()
        self._older_legends = target.older_legends
        with writing(self._name):
            self._dataset = gdal.GetDriverByName(target.driver).Create(
                str(target.path),
                layout.extent.width,
                layout.extent.height,
                len(band_names),
                gdal_array.NumericTypeCodeToGDALTypeCode(np.dtype(dtype).type),
                _creation_options(target, layout, threads, dtype, kind),
            )
            grid.cropped(layout.extent).georeference(self._dataset)
            if kind != "scene":
                self._dataset.SetMetadataItem(DERIVED_TAG, "YES")
            self._bands = [self._dataset.GetRasterBand(n + 1) for n in range(len(band_names))]
            for band, name in zip(self._bands, band_names):
                band.SetDescription(name)
                band.SetNoDataValue(nodata)

    def write(self, window: Window, layers: np.ndarray) -> None:
        local = window.shifted(-self._extent.column, -self._extent.row)
        self._last_window = local
        with writing(self._name):
            self._dataset.WriteArray(layers, local.column, local.row)
            for band in self._bands:
                band.FlushCache()

    def fill_with_nodata(self) -> None:
        with writing(self._name):
            for band in self._bands:
                band.Fill(band.GetNoDataValue())

    def set_tag(self, name: str, value: str) -> None:
        with writing(self._name):
            self._dataset.SetMetadataItem(name, value)

    def set_scaling(self, scales: Iterable[float], offsets: Iterable[float]) -> None:
        with writing(self._name):
            for band, scale, offset in zip(self._bands, scales, offsets):
                if (scale, offset) != (1, 0):
                    band.SetScale(float(scale))
                    band.SetOffset(float(offset))

    def describe_bands(self, identities: Sequence[Band]) -> None:
        with writing(self._name):
            for band, identity in zip(self._bands, identities):
                write_identity(band, identity)

    def set_palette(self, classes: Sequence[LandClass]) -> None:
        """Call before the first `write`."""
        with writing(self._name):
            write_palette(self._bands[0], classes, self._older_legends)

    def set_class_table(self, classes: Sequence[LandClass]) -> None:
        with writing(self._name), _table_in_sidecar():
            write_class_table(self._bands[0], classes)
        self._classes = classes

    def __enter__(self) -> RasterWriter:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            with writing(self._name), _table_in_sidecar():
                close(self._dataset)
                if error_type is None:
                    check_raster(self._path, self._last_window, self._classes)
        except UserError:
            if error_type is None:  # otherwise the first error says more
                raise


def write_class_raster(
    target: RasterTarget,
    grid: Grid,
    layout: Layout,
    coding: ClassCoding,
    blocks: Iterable[np.ndarray],
    threads: int,
) -> None:
    """`blocks` yields the codes (height, width) of each of the layout's windows."""
    with RasterWriter(
        target, grid, layout, coding.dtype, ["Class"], coding.nodata, threads
    ) as writer:
        writer.set_palette(coding.legend)
        for codes, window in zip(blocks, layout):
            writer.write(window, codes[None])
        writer.set_class_table(coding.legend)


def _table_in_sidecar() -> AbstractContextManager[None]:
    """GDAL 3.12 would embed the class table, where older versions cannot find it."""
    return gdal.config_option("GTIFF_WRITE_RAT_TO_PAM", "YES")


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
