"""A band's name and wavelength, from the places where GDAL's drivers put them."""

from __future__ import annotations

import re
from pathlib import PurePath

from osgeo import gdal

from ..core.bands import Band

_PLACEHOLDER = re.compile(r"(band|layer|channel)[ _]?\d+|[\d.]+ \w*meters", re.IGNORECASE)
_WAVELENGTH_SUFFIX = re.compile(r" \([\d.]+( \w+)?\)$")  # added by the ENVI driver
_BAND_IN_FILE_NAME = re.compile(r"(?:^|[_.-])(B\d{1,2}A?)(?:_\d+m)?$", re.IGNORECASE)
_LANDSAT = r"L[CEMOT]0\d_L[12]\w\w_\d{6}_\d{8}_\d{8}_\d\d_\w\w_"
_SENTINEL = r"T\d\d[A-Z]{3}_\d{8}T\d{6}_(B\d[\dA]|SCL|TCI)(_\d+m)?"
_PRODUCT_BAND = re.compile(rf"({_LANDSAT}(S[RT]_)?B\d+(_VCID_\d)?|{_SENTINEL})\.", re.IGNORECASE)
_LANDSAT_FLAGS = re.compile(rf"{_LANDSAT}QA_PIXEL\.", re.IGNORECASE)
_NUMBER = re.compile(r"\d+(\.\d+)?([eE][+-]?\d+)?")


def band_identity(band: gdal.Band, file_name: str) -> Band:
    """`file_name` is the stem of a single-band file, else empty."""
    name = _WAVELENGTH_SUFFIX.sub("", band.GetDescription().strip())
    if _PLACEHOLDER.fullmatch(name):
        name = ""
    in_file_name = _BAND_IN_FILE_NAME.search(file_name)
    if not name and in_file_name:
        name = in_file_name[1].upper()
    return Band(band.GetBand() - 1, name, _wavelength(band), band.GetUnitType(), file_name)


def product_fill(dataset: gdal.Dataset) -> int | None:
    """Sentinel-2 and many Landsat files do not declare it. A VRT of nothing else has it too."""
    driver = dataset.GetDriver().ShortName
    files = dataset.GetFileList() or [""]
    names = [PurePath(path).name for path in (files[1:] if driver == "VRT" else files[:1])]
    if driver == "SENTINEL2" or (names and all(map(_PRODUCT_BAND.match, names))):
        return 0
    return 1 if names and all(map(_LANDSAT_FLAGS.match, names)) else None


def write_identity(band: gdal.Band, identity: Band) -> None:
    """The wavelength goes both where ENVI's users look for it and where GDAL keeps it."""
    if identity.unit:
        band.SetUnitType(identity.unit)
    if identity.wavelength:
        band.SetMetadata(
            {"wavelength": repr(identity.wavelength), "wavelength_units": "Micrometers"}
        )
        band.SetMetadataItem("CENTRAL_WAVELENGTH_UM", repr(identity.wavelength), "IMAGERY")


def _wavelength(band: gdal.Band) -> float | None:
    """In micrometres. Stated units are often missing or wrong, and the size leaves no doubt."""
    items = {**band.GetMetadata("IMAGERY"), **band.GetMetadata()}
    items = {key.lower(): value for key, value in items.items()}
    number = _NUMBER.match(items.get("wavelength", items.get("central_wavelength_um", "")).strip())
    if not number or items.get("wavelength_units", "").lower() == "index":
        return None
    value = float(number[0])
    return (value / 1000 if value > 100 else value) or None
