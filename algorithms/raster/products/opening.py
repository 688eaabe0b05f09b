"""From a download to a VRT of its reflectance."""

from __future__ import annotations

import os
import posixpath
import zlib
from html import escape
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.bands import titles
from ..engine.engine import Engine
from ..gdal_calls import opened, reading, writing
from ..gdal_fallbacks import writable_type
from ..grid.grid import Grid, Window, apply_transform
from ..grid.layout import TILE
from ..image.band_metadata import write_colours, write_identity
from ..image.image import Image, open_plain
from ..image.reader import ImageReader
from ..image.source import RasterRequest
from ..output.staging import Staging
from ..output.writer import stage_raster
from .band_files import tag_saturation
from .clouds import CLEAR, write_clear
from .landsat import read_landsat
from .product import Product, ProductBand
from .sentinel2 import read_sentinel2


class Opened(NamedTuple):
    name: str
    masked_share: float


def open_product(
    metadata: str, output: str, buffer: float | None, engine: Engine, feedback: Feedback
) -> Opened:
    """`buffer` is in metres, or None to keep the clouds."""
    product = _read(metadata)
    bands = _downloaded(product, feedback)
    images = [
        open_plain(RasterRequest(band.path), feedback, nodata=product.nodata) for band in bands
    ]
    for image in images:  # a download that broke off lacks its last pixels
        ImageReader(image).read(Window(image.grid.width - 1, image.grid.height - 1, 1, 1))
    finest = max(images[::-1], key=lambda image: image.grid.width)
    clear, share = None, np.nan
    stamps = [stamp for image in images for stamp in image.stamps]
    with Staging([metadata, *(band.path for band in bands)], feedback, stamps) as staging:
        staged, folder = staging.stage(output, ".vrt"), Path(os.path.realpath(output)).parent
        if buffer is not None and product.clouds is not None:
            # A renamed VRT must not get the clouds of the next one to take its old name.
            mark = zlib.crc32(f"{product.name} {bands[0].path} {buffer}".encode())
            path = folder / f"{Path(output).stem}.{mark:08x}.clear.tif"
            target = stage_raster(staging, str(path))
            share = write_clear(product.clouds, images, buffer, target, engine, feedback)
            feedback.info(
                tr("Masked as cloud, cirrus or shadow: {share:.1%} of the scene.").format(
                    share=share
                )
            )
            with reading(target.name):
                clear = path.as_posix(), Grid.of(gdal.Open(str(target.path)))
        elif buffer is not None:
            _tell_of_no_flags(product, feedback)
        with writing(Path(output).name):
            _write_vrt(staged, folder, product, list(zip(bands, images)), finest, clear)
    feedback.info(
        tr("{name} has the reflectance of {bands}.").format(
            name=product.name, bands=titles(band.identity for band in bands)
        )
    )
    return Opened(product.name, share)


def _read(metadata: str) -> Product:
    name = posixpath.basename(metadata)
    with reading(name):
        try:
            return (read_sentinel2 if name.upper().startswith("MTD_") else read_landsat)(metadata)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise RuntimeError(
                tr("an entry is missing or wrong: {entry}").format(entry=error)
            ) from error


def _downloaded(product: Product, feedback: Feedback) -> list[ProductBand]:
    """In order of wavelength."""
    bands = [band for band in product.bands if band.path]
    if not bands:
        raise UserError(
            tr(
                "The band files of {name} are missing: keep them where they were in the download."
            ).format(name=product.name)
        )
    message = tr("These bands were not downloaded, and are left out: {bands}.")
    feedback.warn_if_any(message, bands=titles(b.identity for b in product.bands if not b.path))
    return sorted(bands, key=lambda band: band.identity.wavelength or 0)


def _tell_of_no_flags(product: Product, feedback: Feedback) -> None:
    if product.flag_name:
        raise UserError(
            tr(
                "Masking clouds needs the product's {name} file: download it, or turn masking off."
            ).format(name=product.flag_name)
        )
    feedback.warn(
        tr("This Level-1C product has no cloud mask, so clouds remain. Level-2A has one.")
    )


def _write_vrt(
    path: Path,
    folder: Path,
    product: Product,
    bands: list[tuple[ProductBand, Image]],
    finest: Image,
    clear: tuple[str, Grid] | None,
) -> None:
    """Clouds become nodata in the bands themselves, so that every program honours the mask."""
    grid = finest.grid
    # Windows that end inside a tile would decode it twice.
    width, height = (side if 32 <= side <= 4096 else 256 for side in finest.sources[0].block)
    parts = []
    for band, image in bands:
        kind = gdal.GetDataTypeName(writable_type(image.sources[0].bands[0].dtype))
        own = _placed(band.path, image.grid, grid, folder, kind, image.sources[0].block)
        sources = f"<SimpleSource>{own}</SimpleSource>"
        if clear:
            paint = f"<NODATA>{CLEAR}</NODATA><ScaleOffset>{product.nodata}</ScaleOffset>"
            mask = _placed(*clear, grid, folder, "Byte", (TILE, TILE))
            sources += f"<ComplexSource>{mask}{paint}</ComplexSource>"
        layout = f'dataType="{kind}" blockXSize="{width}" blockYSize="{height}"'
        parts.append(f"<VRTRasterBand {layout}>{sources}</VRTRasterBand>")
    size = f'rasterXSize="{grid.width}" rasterYSize="{grid.height}"'
    with opened(f"<VRTDataset {size}>{''.join(parts)}</VRTDataset>") as dataset:
        grid.georeference(dataset)
        dataset.SetMetadataItem("PRODUCT", product.name)
        for number, (band, _) in enumerate(bands, start=1):
            _describe(dataset.GetRasterBand(number), band, product.nodata)
            if band.saturation:
                tag_saturation(dataset.GetRasterBand(number), band.saturation, folder.as_posix())
        targets = [dataset.GetRasterBand(number + 1) for number in range(len(bands))]
        write_colours(targets, [band.identity for band, _ in bands])
        path.write_text(dataset.GetMetadata("xml:VRT")[0], encoding="utf-8")


def _describe(target: gdal.Band, band: ProductBand, nodata: int) -> None:
    target.SetDescription(band.identity.name)
    write_identity(target, band.identity)
    target.SetNoDataValue(nodata)
    target.SetScale(band.scale)
    target.SetOffset(band.offset)


def _placed(
    path: str, own: Grid, grid: Grid, folder: Path, kind: str, block: tuple[int, int]
) -> str:
    """Files in or under the VRT's folder are named from there, so that both can be moved.

    Without their properties, GDAL 3.3 would open them now, before they have those names.
    """
    corners = np.array([[0.0, 0], [grid.width, grid.height]])
    if own.transform and grid.transform:
        on_map = apply_transform(own.transform, np.array([[0, 0], [own.width, own.height]]))
        corners = apply_transform(gdal.InvGeoTransform(grid.transform), on_map).round(5)
    (left, top), (width, height) = corners[0], corners[1] - corners[0]
    relative = path.removeprefix(folder.as_posix() + "/")
    return (
        f'<SourceFilename relativeToVRT="{int(relative != path)}">{escape(relative)}'
        "</SourceFilename><SourceBand>1</SourceBand>"
        f'<SourceProperties RasterXSize="{own.width}" RasterYSize="{own.height}" '
        f'DataType="{kind}" BlockXSize="{block[0]}" BlockYSize="{block[1]}"/>'
        f'<SrcRect xOff="0" yOff="0" xSize="{own.width}" ySize="{own.height}"/>'
        f'<DstRect xOff="{left}" yOff="{top}" xSize="{width}" ySize="{height}"/>'
    )
