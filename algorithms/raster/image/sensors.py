"""Where in the spectrum each band lies, and how its values become reflectance, as far as known."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from osgeo import gdal

from ...common.redaction import file_name
from ...core.indices.roles import ROLES, named_role
from ..products.band_files import band_sources
from ..products.landsat import WAVELENGTHS
from .source import Source, SourceBand

_CENTRES = {
    **{sensor: {str(n): um for n, um in bands.items()} for sensor, bands in WAVELENGTHS.items()},
    "MSI": {"2": 0.492, "3": 0.56, "4": 0.665, "5": 0.704, "8": 0.833, "8a": 0.865}
    | {"11": 1.614, "12": 2.202},
}
_FILE_NAMES = {
    "TM": re.compile(r"(lt0?[45]|le0?7)(_|\d{13})"),
    "OLI": re.compile(r"l[co]0?[89](_|\d{13})|hls\.l30"),
    "MSI": re.compile(r"s2[a-d]_|t\d\d[a-z]{3}_\d{8}t|hls\.s30"),
}
_CODE = re.compile(
    r"(?:(?:sr|toa|boa)[ _-])?(?:b|band ?)0?(\d\d?a?)(?:_\d+m|(?: surface)? reflectance)?"
)
_CODE_IN_FILE_NAME = re.compile(r"(?:^|[_.-])(?:b|band)0?(\d\d?a?)(?:_\d+m)?$")
_COLLECTION_2 = re.compile(r"l[ceot]0(\d)_l([12])\w\w_\d{6}_\d{8}_\d{8}_02_\w\w_(sr_)?b\d$")
_COLOURS = {"Red": "red", "Green": "green", "Blue": "blue", "NIR": "nir", "RedEdge": "rededge"}
_LEVEL_2_GAIN = 2.75e-5
_LEVEL_2_ZERO = 0.2 / _LEVEL_2_GAIN


class Optics(NamedTuple):
    centre: float | None  # micrometres
    bare_code: bool  # it has one such as B4, but of an unknown sensor
    zero: float = 0  # its value where nothing is reflected
    gain: float | None = None  # from there to reflectance
    likely_zero: float = 0  # of its sensor's recent products, where the file does not say


class _Clues(NamedTuple):
    band: SourceBand
    stems: set[str]  # of the files behind it, in lower case
    code: str
    colour: str


def optics_of(sources: Sequence[Source]) -> list[Optics]:
    """Of each band of each source. Files of one band count as one scene."""
    clues = [_clues(source) for source in sources]
    singles = _sensor_with([own[0] for own in clues if len(own) == 1])
    sensors = [singles if len(own) == 1 else _sensor_with(own) for own in clues]
    return [_optics(each, sensor) for own, sensor in zip(clues, sensors) for each in own]


def _clues(source: Source) -> list[_Clues]:
    found = []
    with source.request.opened() as dataset:
        is_virtual = dataset.GetDriver().ShortName == "VRT"
        for band in source.bands:
            opened = dataset.GetRasterBand(band.number)
            names = band_sources(opened) if is_virtual else [source.request.uri]
            stems = {PurePath(file_name(name)).stem.lower() for name in names}
            codes = {(m := _CODE_IN_FILE_NAME.search(stem)) and m[1] for stem in stems}
            is_own_file = is_virtual or len(source.bands) == 1
            in_files = codes.pop() if is_own_file and len(codes) == 1 else ""
            named = _CODE.fullmatch(band.identity.name.lower())
            colour = gdal.GetColorInterpretationName(opened.GetColorInterpretation())
            found.append(_Clues(band, stems, named[1] if named else in_files or "", colour))
    return found


def _sensor_with(bands: Sequence[_Clues]) -> str:
    """The only one that has this set of codes. B1 to B7 may be any."""
    codes = {each.code for each in bands} - {""}
    numbers = {int(code) for code in codes if code.isdecimal()}
    if "8a" in codes or (numbers >= {8, 12} and numbers <= set(range(1, 13)) - {10}):
        return "MSI"
    if numbers == {1, 2, 3, 4, 5, 7}:  # without the thermal band
        return "TM"
    has_sr_6 = any(each.band.identity.name.upper() == "SR_B6" for each in bands)
    return "OLI" if has_sr_6 or numbers - {1, 9, 11} == {2, 3, 4, 5, 6, 7, 10} else ""


def _optics(clues: _Clues, sensor: str) -> Optics:
    band, stems, code, colour = clues
    identity = band.identity
    for name, pattern in _FILE_NAMES.items():
        if stems and all(map(pattern.match, stems)):
            sensor = name
    # GDAL tags any three or four bytes as RGB, so whatever else is said of a band goes first.
    role = named_role(identity) or ("" if identity.name or code else _COLOURS.get(colour, ""))
    centre = identity.wavelength or _CENTRES.get(sensor, {}).get(code)
    centre = centre or (ROLES[role].centre if role else None)
    optics = Optics(centre, bool(code and not sensor and not centre))
    if identity.added is not None:
        return optics._replace(zero=identity.added, gain=1e-4)
    if (band.scale, band.offset) != (1, 0):
        return optics
    products = [_COLLECTION_2.match(stem) for stem in stems] or [None]
    if band.dtype == "uint16" and all(found and found[2] == "2" for found in products):
        return optics._replace(zero=_LEVEL_2_ZERO, gain=_LEVEL_2_GAIN)
    if band.dtype == "uint16" and all(found and found[1] > "7" for found in products):
        return optics._replace(zero=5000)  # the gain depends on the sun's height
    return optics._replace(likely_zero=1000 if sensor == "MSI" else _LEVEL_2_ZERO if sensor else 0)
