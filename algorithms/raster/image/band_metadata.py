"""A band's name and wavelength, from the places where GDAL's drivers put them."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

import numpy as np
from osgeo import gdal

from ...core.bands import Band

_PLACEHOLDER = re.compile(r"(band|layer|channel)[ _]?\d+|[\d.]+ \w*meters", re.IGNORECASE)
_WAVELENGTH_SUFFIX = re.compile(r" \([\d.]+( \w+)?\)$")  # added by the ENVI driver
_WAVELENGTH_IN_NAME = re.compile(r"(?:^|\()([\d.]+) ?(nm|[uµ]m|(nano|micro)meters)\)?$", re.I)
_BAND_IN_FILE_NAME = re.compile(r"(?:^|[_.-])(B\d{1,2}A?)(?:_\d+m)?$", re.IGNORECASE)
_COLOURS = {0.66: gdal.GCI_RedBand, 0.56: gdal.GCI_GreenBand, 0.485: gdal.GCI_BlueBand}
_NUMBER = re.compile(r"\d+(\.\d+)?([eE][+-]?\d+)?")
# GDAL gives netCDF's bytes such a range, which then outlives a change of type.
_WHOLE_TYPES = ((0, 255), (-128, 127), (0, 65535), (-math.inf, math.inf))


def band_identity(band: gdal.Band, file_name: str) -> Band:
    """`file_name` is the stem of a single-band file, else empty."""
    name = _WAVELENGTH_SUFFIX.sub("", band.GetDescription().strip())
    if _PLACEHOLDER.fullmatch(name):
        name = ""
    in_file_name = _BAND_IN_FILE_NAME.search(file_name)
    if not name and in_file_name:
        name = in_file_name[1].upper()
    return Band(band.GetBand() - 1, name, _wavelength(band), band.GetUnitType(), file_name)


def bad_bands(dataset: gdal.Dataset) -> set[int]:
    """The numbers of those that ENVI's bad band list, or a tag made from it, marks."""
    listed = _numbers(dataset.GetMetadataItem("bbl", "ENVI") or "")
    flags = (
        _numbers(dataset.GetRasterBand(number).GetMetadataItem("bbl") or "") or listed[number - 1 :]
        for number in range(1, dataset.RasterCount + 1)
    )
    return {number for number, own in enumerate(flags, start=1) if own[:1] == [0]}


def valid_range(band: gdal.Band) -> tuple[float, float] | None:
    """In stored values, from the tags of the CF conventions."""
    tags = {**band.GetDataset().GetMetadata(), **band.GetMetadata()}
    low, high = (_numbers(tags.get(key, "")) for key in ("valid_min", "valid_max"))
    ends = _numbers(tags.get("valid_range", "")) or [*(low or [-math.inf]), *(high or [math.inf])]
    if len(ends) != 2 or not ends[0] < ends[1] or tuple(ends) in _WHOLE_TYPES:
        return None
    scale, offset = band.GetScale() or 1.0, band.GetOffset() or 0.0
    # Some producers state it after scaling, which shows in how few stored steps it would leave.
    if 0 < scale < 1 and ends[1] - ends[0] < 0.1 / scale:
        return round((ends[0] - offset) / scale, 3), round((ends[1] - offset) / scale, 3)
    return ends[0], ends[1]


def _numbers(text: str) -> list[float]:
    return [float(found[0]) for found in re.finditer(rf"-?{_NUMBER.pattern}", text)]


def write_identity(band: gdal.Band, identity: Band) -> None:
    """The wavelength goes both where ENVI's users look for it and where GDAL keeps it."""
    if identity.unit:
        band.SetUnitType(identity.unit)
    if identity.wavelength:
        band.SetMetadata(
            {"wavelength": repr(identity.wavelength), "wavelength_units": "Micrometers"}
        )
        band.SetMetadataItem("CENTRAL_WAVELENGTH_UM", repr(identity.wavelength), "IMAGERY")
    if identity.added is not None:
        band.SetMetadataItem("BOA_ADD_OFFSET", f"{0 - identity.added:g}")


def _wavelength(band: gdal.Band) -> float | None:
    """In micrometres. Stated units are often missing or wrong, and the size leaves no doubt."""
    items = {**band.GetMetadata("IMAGERY"), **band.GetMetadata()}
    items = {key.lower(): value for key, value in items.items()}
    in_name = _WAVELENGTH_IN_NAME.search(band.GetDescription())  # all that a copy may have kept
    stated = items.get("wavelength", items.get("central_wavelength_um", in_name and in_name[1]))
    number = _NUMBER.match((stated or "").strip())
    if not number or items.get("wavelength_units", "").lower() == "index":
        return None
    value = float(number[0])
    return (value / 1000 if value > 100 else value) or None


def write_colours(bands: Sequence[gdal.Band], identities: Sequence[Band]) -> None:
    """Tags the first that are red, green and blue, which QGIS then shows as those."""
    wavelengths = np.array([identity.wavelength or np.inf for identity in identities])
    gaps = np.abs(np.subtract.outer(list(_COLOURS), wavelengths))
    for colour, own in zip(_COLOURS.values(), gaps) if len(identities) else ():
        if own.min() < 0.02:
            bands[own.argmin()].SetColorInterpretation(colour)
