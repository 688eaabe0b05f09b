"""One raster file, described once: what its bands are, and what makes a pixel invalid."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import PurePath

import numpy as np
from osgeo import gdal

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_BANDS
from ...common.redaction import file_name
from ...core.bands import Band
from ...core.runs import Runs
from ...core.valuesets import ValueSet
from ..classmaps.class_table import has_classes, has_our_classes
from ..gdal_calls import closing, open_dataset, reading
from ..gdal_fallbacks import band_dtype, config_hint
from ..grid.grid import Grid, Window
from ..grid.layout import Layout
from ..input_files import Stamp, local_files, names_behind, stamps_of
from ..products.band_files import BandFacts, band_facts
from ..products.product import Saturation
from .band_metadata import bad_bands, band_identity, valid_range

_WEB_DRIVERS = {"WMS", "WMTS"}
_RGB = {gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand}


@dataclass(frozen=True)
class RasterRequest:
    """A file, and what the user has set on its layer."""

    uri: str
    title: str = ""
    open_options: tuple[str, ...] = ()
    crs: str | None = None  # WKT that overrides the file's
    extra_nodata: Mapping[int, ValueSet] = field(default_factory=dict)  # by band number; scaled
    disabled_nodata: frozenset[int] = frozenset()  # band numbers
    band: int = 0  # the only one to use, if the file has it

    @property
    def name(self) -> str:
        return self.title or file_name(self.uri)

    def reading(self) -> AbstractContextManager[None]:
        return reading(self.name, self.uri)

    def open(self) -> gdal.Dataset:
        """A new handle. A handle must not be used by two threads at once."""
        # Uncompressed GeoTIFFs then bypass the block cache, which saves a third of the time.
        # Over a network, that would cost a request for each row.
        with config_hint("GTIFF_DIRECT_IO", "YES" if os.path.isfile(self.uri) else "NO"):
            return open_dataset(self.uri, options=self.open_options)

    @contextmanager
    def opened(self) -> Iterator[gdal.Dataset]:
        """A handle for the block, whose failures are refusals as in `reading`."""
        with self.reading(), closing(self.open()) as dataset:
            yield dataset


@dataclass(frozen=True)
class SourceBand:
    number: int  # GDAL's, from 1
    identity: Band
    dtype: str
    scale: float
    offset: float
    nodata: ValueSet  # stored values
    mask_band: int | None  # the band whose GDAL mask applies to this one
    out_of_range: ValueSet  # stored values
    is_bad: bool  # as its header says, so that it counts as nodata everywhere
    has_classes: bool  # named or coloured ones
    saturation: Saturation | None


@dataclass(frozen=True)
class Source:
    request: RasterRequest
    grid: Grid
    block: tuple[int, int]  # the width and height of the file's tiles or strips
    bands: tuple[SourceBand, ...]  # without a true alpha band
    alpha: int | None
    photo_fill: int | None  # nodata of a photograph, which counts only where all bands have it
    declared_nodata: ValueSet  # of the first band
    files: tuple[str, ...]  # on this computer, through any depth of VRT
    stamps: tuple[Stamp, ...]
    is_class_map: bool
    is_product: bool  # whose fill is known
    fill: ValueSet = field(
        default_factory=ValueSet
    )  # undeclared; it counts where all bands have it
    collar: Runs | None = None  # more of that, found by its place
    displacement: tuple[int, int] = (0, 0)  # columns and rows, where no geotransform can say it


def describe(
    request: RasterRequest,
    feedback: Feedback,
    nodata: float | None = None,
    replaces: ValueSet | None = None,
) -> Source:
    """Read a file's header. `nodata` overrides the declared value.

    If `replaces` is given and the file declares something else, both values count: a stacked
    elevation model keeps its -9999.
    """
    with request.reading():
        dataset = request.open()
        _refuse_unusable(dataset, request.name)
        names = names_behind(dataset)
        files = tuple(local_files(names))
        stamps = stamps_of(files)
        _refuse_if_cut_short(dataset, names)
        bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
        alpha = _true_alpha(bands, request.name, feedback)
        bands = [band for band in bands if band.GetBand() != alpha]
        if len(bands) > 1 and (only := [b for b in bands if b.GetBand() == request.band]):
            bands, message = only, tr("Of {name}, band {number} is used, which its style shows.")
            feedback.info(message.format(name=request.name, number=request.band))
        fills, bad = [], bad_bands(dataset)
        facts = [band_facts(band, names) for band in bands]
        for band, known in zip(bands, facts):
            declared = _declared_nodata(band, request, known.fill)
            is_replaced = nodata is not None and replaces in (None, declared)
            fills.append(ValueSet.of(nodata) | (ValueSet() if is_replaced else declared))
        photo_fill = _photo_fill(bands, fills)
        if photo_fill is not None:
            fills = [ValueSet()] * len(bands)
        return Source(
            request,
            Grid.of(dataset, request.crs),
            tuple(bands[0].GetBlockSize()),
            tuple(
                _source_band(*each, request, len(bands) == 1, bad)
                for each in zip(bands, fills, facts)
            ),
            alpha,
            photo_fill,
            _declared_nodata(bands[0], request, facts[0].fill),
            files,
            stamps,
            len(bands) == 1 and has_our_classes(bands[0]),
            facts[0].fill is not None,
        )


def _refuse_unusable(dataset: gdal.Dataset, name: str) -> None:
    driver = dataset.GetDriver().ShortName
    if driver in _WEB_DRIVERS:
        raise web_map_refusal(name)
    if dataset.RasterCount == 0:
        parts = (re.split(r"[:/]", uri)[-1] for uri, _ in dataset.GetSubDatasets())
        raise UserError(
            tr(
                "{name} holds several rasters ({parts}): add one as a layer, and choose that."
            ).format(name=name, parts=", ".join(parts))
        )
    if dataset.RasterCount > MAX_BANDS:
        raise too_many_bands(dataset.RasterCount)
    types = [dataset.GetRasterBand(number + 1).DataType for number in range(dataset.RasterCount)]
    if any(gdal.DataTypeIsComplex(data_type) for data_type in types):
        raise UserError(
            tr("{name} holds complex numbers: convert it to amplitude first.").format(name=name)
        )


def _refuse_if_cut_short(dataset: gdal.Dataset, names: Sequence[str]) -> None:
    """GDAL reads the missing end of an ENVI file as zeros, without an error."""
    driver = dataset.GetDriver().ShortName
    if driver == "VRT":
        for name in names:
            if any(os.path.isfile(f"{stem}.hdr") for stem in (name, os.path.splitext(name)[0])):
                with suppress(RuntimeError):
                    dataset = open_dataset(name, drivers=["ENVI"])
                if dataset.GetDriver().ShortName == "ENVI":
                    _refuse_if_cut_short(dataset, ())
    elif driver == "ENVI" and dataset.GetMetadataItem("file_compression", "ENVI") in (None, "0"):
        values = dataset.RasterXSize * dataset.RasterYSize * dataset.RasterCount
        size = values * gdal.GetDataTypeSize(dataset.GetRasterBand(1).DataType) // 8
        start = int(dataset.GetMetadataItem("header_offset", "ENVI") or 0)
        if gdal.VSIStatL(dataset.GetFileList()[0]).size < start + size:
            raise RuntimeError(tr("it is shorter than its header says"))


def web_map_refusal(name: str) -> UserError:
    return UserError(
        tr(
            "{name} is a web map or a virtual layer, not a raster file: "
            "export the area that you need to a GeoTIFF, and choose that."
        ).format(name=name)
    )


def too_many_bands(count: int) -> UserError:
    return UserError(
        tr("The image has {count} bands, and the limit is {limit}: use fewer.").format(
            count=count, limit=MAX_BANDS
        )
    )


def _true_alpha(bands: list[gdal.Band], name: str, feedback: Feedback) -> int | None:
    """Near infrared is often tagged as alpha, so the values decide and not the tag."""
    for band in bands[1:]:
        if band.GetColorInterpretation() != gdal.GCI_AlphaBand:
            continue
        if _is_all_or_nothing(band, feedback):
            return int(band.GetBand())
        feedback.info(
            tr(
                "Band {number} of {name} is tagged as alpha but holds measurements, "
                "so it counts as data."
            ).format(number=band.GetBand(), name=name)
        )
    return None


def _is_all_or_nothing(band: gdal.Band, feedback: Feedback) -> bool:
    visible, seen = [], 0
    for window in feedback.each(Layout(Window(0, 0, band.XSize, band.YSize), 128, 128).scattered()):
        values = band.ReadAsArray(*window)
        band.GetDataset().FlushCache()
        seen += values.size
        if values.any():
            visible.append(values[values != 0])
        if len(visible) == 24:
            break
    if not visible:
        return True
    values = np.concatenate(visible)
    partial = np.count_nonzero(values != values.max())
    return bool(partial <= 0.15 * seen and partial <= 0.5 * len(values))


def _declared_nodata(band: gdal.Band, request: RasterRequest, usual: int | None) -> ValueSet:
    value = band.GetNoDataValue()
    value = usual if value is None else value
    if value is None or band.GetBand() in request.disabled_nodata:
        return ValueSet()
    if band.DataType == gdal.GDT_Float32 and abs(value) < 1e38:
        value = float(np.float32(value))
    return ValueSet.of(value)


def _photo_fill(bands: list[gdal.Band], fills: list[ValueSet]) -> int | None:
    is_photo = (
        len(bands) in (3, 4)
        and all(band.DataType == gdal.GDT_Byte for band in bands)
        and {band.GetColorInterpretation() for band in bands} >= _RGB
    )
    return next((fill for fill in (0, 255) if is_photo and set(fills) == {ValueSet.of(fill)}), None)


def _source_band(
    band: gdal.Band,
    fill: ValueSet,
    facts: BandFacts,
    request: RasterRequest,
    alone: bool,
    bad: set[int],
) -> SourceBand:
    number, flags = band.GetBand(), band.GetMaskFlags()
    scale, offset = band.GetScale() or 1.0, band.GetOffset() or 0.0
    # Masks that GDAL derives from nodata or alpha would undo the rules above.
    is_derived = flags in (gdal.GMF_ALL_VALID, gdal.GMF_NODATA) or flags & gdal.GMF_ALPHA
    stated = band_identity(band, PurePath(file_name(request.uri)).stem if alone else "")
    dtype, ends = band_dtype(band), valid_range(band)
    identity = replace(
        stated,
        name=stated.name or facts.name,
        wavelength=stated.wavelength or facts.wavelength,
        added=facts.added if (scale, offset) == (1, 0) else None,
    )
    return SourceBand(
        number,
        identity,
        dtype.name,
        scale,
        offset,
        fill | request.extra_nodata.get(number, ValueSet()).unscaled(scale, offset),
        None if is_derived else 1 if flags & gdal.GMF_PER_DATASET else number,
        ValueSet.outside(*ends, dtype) if ends else ValueSet(),
        number in bad,
        has_classes(band),
        facts.saturation,
    )
