"""A raster output as a VRT of tiles, each of which its maker writes."""

from __future__ import annotations

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import cast

from osgeo import gdal

from ...common.i18n import tr
from ..classmaps.class_table import write_class_table
from ..gdal_calls import gdal_exceptions, opened, writing
from ..gdal_fallbacks import writable_type
from ..grid.grid import Grid, Window
from ..grid.layout import TILE, Layout
from .tile_folders import FROM_STAGING, TileFolders
from .writer import OutputRaster, RasterWriter, describe_raster

_COUNTS_TAG = "SPECTRAVOX_TILE_COUNTS"
_SIDECAR = ".aux.xml"


@dataclass(frozen=True)
class Tiles:
    """What a worker needs to write them."""

    raster: OutputRaster
    grid: Grid
    folder: Path

    @classmethod
    def of(cls, raster: OutputRaster, grid: Grid, key: str | None) -> Tiles:
        with writing(raster.target.name):
            folder = cast(TileFolders, raster.target.tiles).open(key)
        # The mosaic has the tags and the class table for all of them.
        target = replace(raster.target, driver="GTiff", tiles=None, older_legends=())
        return cls(replace(raster, target=target, class_table=None, tags={}), grid, folder)

    def path(self, tile: Window) -> Path:
        return self.folder / f"{tile.row}_{tile.column}.tif"

    @contextmanager
    def writing(
        self, windows: Layout, counts: list[int], threads: int = 1
    ) -> Iterator[RasterWriter]:
        """The tile that `windows` cover gets its name when whole, with the `counts` by then."""
        path, target = self.path(windows.extent), self.raster.target
        partial = path.with_suffix(f".{secrets.token_hex(4)}.partial")
        raster = replace(self.raster, target=replace(target, path=partial))
        try:
            with RasterWriter(raster, self.grid, windows, threads) as writer:
                yield writer
                writer.finish_tile({_COUNTS_TAG: json.dumps(counts)})
            with writing(target.name):
                with partial.open("rb+") as file:
                    os.fsync(file.fileno())
                with suppress(FileNotFoundError):
                    os.replace(f"{partial}{_SIDECAR}", f"{path}{_SIDECAR}")
                os.replace(partial, path)
        finally:
            with suppress(OSError):
                partial.unlink()

    def counts_of(self, tile: Window) -> list[int] | None:
        """None unless an earlier run has finished it."""
        if (path := self.path(tile)).is_file():
            with suppress(RuntimeError, TypeError), gdal_exceptions(), opened(path) as file:
                file.ReadAsArray(tile.width - 1, tile.height - 1, 1, 1)
                return list(json.loads(file.GetMetadataItem(_COUNTS_TAG)))
        return None


def write_mosaic(raster: OutputRaster, tiles: Tiles, layout: Layout, counts: list[int]) -> None:
    """Once every tile of `layout` is finished."""
    extent, kind = layout.extent, gdal.GetDataTypeName(writable_type(raster.dtype))
    with writing(raster.target.name):
        if {tiles.path(tile).name for tile in layout} - set(os.listdir(tiles.folder)):
            raise RuntimeError(tr("only a part of it was saved"))
        for left_over in tiles.folder.glob("*.partial*"):  # of a worker that was killed
            left_over.unlink(missing_ok=True)
        sources = "".join(_source(tiles, tile, extent, kind) for tile in layout)
        head = f'<VRTRasterBand dataType="{kind}" blockXSize="{TILE}" blockYSize="{TILE}">'
        numbers = (f"<SourceBand>{n + 1}</SourceBand>" for n in range(len(raster.band_names)))
        own = (sources.replace("<SourceBand/>", number) for number in numbers)
        bands = "".join(f"{head}{each}</VRTRasterBand>" for each in own)
        size = f'rasterXSize="{extent.width}" rasterYSize="{extent.height}"'
        with opened(f"<VRTDataset {size}>{bands}</VRTDataset>") as dataset:
            describe_raster(dataset, raster, tiles.grid.cropped(extent))
            if classes := raster.classes(counts):
                write_class_table(dataset.GetRasterBand(1), classes)
            raster.target.path.write_text(dataset.GetMetadata("xml:VRT")[0], encoding="utf-8")
    cast(TileFolders, raster.target.tiles).is_complete = True


def _source(tiles: Tiles, tile: Window, extent: Window, kind: str) -> str:
    """With its properties, GDAL opens a tile only when it is read."""
    name, size = (
        "/".join(tiles.path(tile).parts[-3:]),
        f'xSize="{tile.width}" ySize="{tile.height}"',
    )
    return (
        f"<SimpleSource><SourceFilename {FROM_STAGING}{escape(name)}</SourceFilename>"
        f'<SourceBand/><SourceProperties RasterXSize="{tile.width}" RasterYSize="{tile.height}" '
        f'DataType="{kind}" BlockXSize="{TILE}" BlockYSize="{TILE}"/>'
        f'<SrcRect xOff="0" yOff="0" {size}/>'
        f'<DstRect xOff="{tile.column - extent.column}" yOff="{tile.row - extent.row}" {size}/>'
        "</SimpleSource>"
    )
