"""What a product says about its band files, when they are used alone or behind a VRT."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from osgeo import gdal

from ...common.errors import UserError
from ...common.i18n import tr
from ...common.redaction import file_name, has_secret
from ..gdal_calls import opened
from ..input_files import beside_vrt, is_virtual
from ..xml_files import parse_xml, read_xml
from .files import beside
from .landsat import WAVELENGTHS
from .product import Saturation
from .sentinel2 import SATURATED, band_offsets

_PROCESSED = r"(_\d{8}_\d\d_\w\w)?"
_SCENE = (
    rf"(?P<scene>L(?P<sensor>[CEMOT])0(?P<satellite>\d)_L[12]\w\w_\d{{6}}_\d{{8}}{_PROCESSED})_"
)
_LANDSAT = re.compile(rf"{_SCENE}(S[RT]_)?B(?P<number>\d+)(_VCID_\d)?\.", re.IGNORECASE)
_LANDSAT_FLAGS = re.compile(rf"{_SCENE}QA_PIXEL\.", re.IGNORECASE)
_SENTINEL = re.compile(r"T\d\d[A-Z]{3}_\d{8}T\d{6}_(B\d[\dA]|SCL|TCI)(_\d+m)?\.", re.IGNORECASE)
_BASELINE = re.compile(r"MSIL(?:1C|2A)_\d{8}T\d{6}_N(\d{4})_")
_RESCALED = re.compile("<(ScaleOffset|ScaleRatio|LUT|Exponent)>")
_SENSORS = {"C": "OLI", "O": "OLI", "E": "ETM", "T": "TM", "M": "MSS"}


@dataclass(frozen=True)
class BandFacts:
    name: str = ""
    wavelength: float | None = None
    fill: int | None = None  # Sentinel-2 and many Landsat files do not declare it
    added: float | None = None
    saturation: Saturation | None = None


def band_facts(band: gdal.Band, names: Sequence[str]) -> BandFacts:
    """`names` are those of all the files behind the band's dataset."""
    dataset, facts = band.GetDataset(), BandFacts()
    if dataset.GetDriver().ShortName == "SENTINEL2":
        facts = BandFacts(fill=0, added=0, saturation=Saturation(SATURATED))
    elif dataset.GetDriver().ShortName != "VRT":
        facts = _of_file(next(iter(names), ""))
    elif any(map(_is_of_a_product, names)):
        facts = _of_mosaic([_of_file(name) for name in band_sources(band)])
    if offset := band.GetMetadataItem("BOA_ADD_OFFSET") or band.GetMetadataItem("RADIO_ADD_OFFSET"):
        with suppress(ValueError):
            facts = replace(facts, added=-float(offset))
    return replace(facts, saturation=_tagged_saturation(band) or facts.saturation)


def tag_saturation(band: gdal.Band, saturation: Saturation, folder: str) -> None:
    """Of a VRT in `folder`."""
    if saturation.value is not None:
        band.SetMetadataItem("SATURATED_VALUE", str(saturation.value))
    for path in saturation.flag_files:
        band.SetMetadataItem("SATURATION_FLAGS", path.removeprefix(f"{folder}/"))
        band.SetMetadataItem("SATURATION_BIT", str(saturation.bit))


def _tagged_saturation(band: gdal.Band) -> Saturation | None:
    tags, dataset = band.GetMetadata(), band.GetDataset()
    if tags.get("SATURATED_VALUE", "").isdecimal():
        return Saturation(int(tags["SATURATED_VALUE"]))
    # Only a VRT may name other files, and a copy of one has left them behind.
    if dataset.GetDriver().ShortName == "VRT" and tags.get("SATURATION_BIT", "").isdecimal():
        path = beside_vrt(dataset, tags.get("SATURATION_FLAGS", ""), True)
        if gdal.IdentifyDriver(path):
            return Saturation(None, (path,), int(tags["SATURATION_BIT"]) % 16)
    return None


def _is_of_a_product(path: str) -> bool:
    return any(pattern.match(file_name(path)) for pattern in (_LANDSAT, _LANDSAT_FLAGS, _SENTINEL))


def band_sources(band: gdal.Band) -> Iterator[str]:
    """The file of each source of a VRT's band. Empty for one whose values the VRT changes."""
    dataset = band.GetDataset()
    texts = list((band.GetMetadata("vrt_sources") or {}).values())
    for text in texts or dataset.GetMetadata("xml:VRT"):  # a warped one has no sources
        source = parse_xml(text)
        link = next(source.find_all("SourceFilename", "SourceDataset"), None)
        if link is None or _RESCALED.search(text):
            yield ""
            continue
        name = beside_vrt(dataset, link.text, link.attribute("relativeToVRT") == "1")
        if is_virtual(name):
            number = next((each.text for each in source.find_all("SourceBand")), "")
            with opened(name) as inner:
                yield from band_sources(inner.GetRasterBand(int(number or band.GetBand())))
        else:
            yield name


def _of_mosaic(tiles: Sequence[BandFacts]) -> BandFacts:
    """What its tiles agree on."""
    if len({tile.added for tile in tiles} - {None}) > 1:
        raise UserError(
            tr(
                "This mosaic joins Sentinel-2 files with and without the offset of 1000: open each "
                "product with “Open a satellite product”, and join the results."
            )
        )
    agreed = {
        key: values.pop()
        for key in ("name", "wavelength", "fill", "added")
        if len(values := {getattr(tile, key) for tile in tiles}) == 1
    }
    known = [tile.saturation for tile in tiles if tile.saturation]
    if known and len({(each.value, each.bit) for each in known}) == 1:
        files = dict.fromkeys(path for each in known for path in each.flag_files)
        agreed["saturation"] = known[0]._replace(flag_files=tuple(files))
    return BandFacts(**agreed)


def _of_file(path: str) -> BandFacts:
    name = file_name(path)
    path = os.path.abspath(path).replace(os.sep, "/") if os.path.isfile(path) else path
    if found := _LANDSAT.match(name):
        number, sensor = int(found["number"]), _SENSORS[found["sensor"].upper()]
        if found["satellite"] < "4":  # whose bands have other numbers
            return BandFacts(fill=0)
        sensor = "OLI" if found["satellite"] > "7" else sensor
        wavelength = WAVELENGTHS[sensor].get(number)
        flags = (
            "" if has_secret(path) else beside(path, f"{found['scene']}_QA_RADSAT", ".tif", ".tiff")
        )
        saturation = Saturation(None, (flags,), number - 1) if flags and wavelength else None
        return BandFacts(f"B{number}", wavelength, 0, None, saturation)
    if (found := _SENTINEL.match(name)) and found[1][0] in "Bb":
        band = found[1].upper()
        return BandFacts(band, None, 0, _sentinel_added(path, band), Saturation(SATURATED))
    return BandFacts(fill=0 if found else 1 if _LANDSAT_FLAGS.match(name) else None)


def _sentinel_added(path: str, band: str) -> float | None:
    """From the metadata of the SAFE folder that holds the file, or else from that folder's name."""
    inside_safe = path.partition("/GRANULE/")[0] + "/" if "/GRANULE/" in path else path
    if "://" not in path and (metadata := beside(inside_safe, "MTD_MSIL", "1C.xml", "2A.xml")):
        with suppress(RuntimeError, LookupError, ValueError):
            return -band_offsets(read_xml(metadata))[band]
    baselines = _BASELINE.findall(path)
    return None if not baselines else 1000 if baselines[-1] >= "0400" else 0
