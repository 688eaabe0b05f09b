"""Sentinel-2 Level-1C and Level-2A, in the SAFE layout."""

from __future__ import annotations

import posixpath
import re

import numpy as np

from ...core.bands import Band
from ..vectors.geometries import polygon
from ..xml_files import Element, read_xml
from .files import beside
from .product import CloudFlags, Product, ProductBand, Saturation

SATURATED = 65535

_ENDINGS = ".jp2", ".tif", ".tiff"
_LAYER = re.compile(r"_(B\d\w|SCL)(?:_(\d+)m)?$")
_SCL_FILL, _SCL_DEFECTIVE = 0, 1
_SCL_CLOUD = 3, 8, 9, 10  # shadow, medium and high probability, and cirrus


def read_sentinel2(metadata: str) -> Product:
    root = read_xml(metadata)
    listed = [entry.text for entry in root.find_all("IMAGE_FILE", "IMAGE_FILE_2A")]
    files: dict[str, str] = {}
    layers = [
        (found[1], int(found[2] or 0), name) for name in listed if (found := _LAYER.search(name))
    ]
    for layer, _, name in sorted(layers):  # the finest that was downloaded
        files[layer] = files.get(layer) or beside(metadata, name, *_ENDINGS)
    quantum = float(
        root.value(
            "BOA_QUANTIFICATION_VALUE", "L2A_BOA_QUANTIFICATION_VALUE", "QUANTIFICATION_VALUE"
        )
    )
    offsets, bands = band_offsets(root), []
    for entry in root.find_all("Spectral_Information"):
        name, number = entry.value("physicalBand"), entry.value("bandId")
        if (layer := _as_in_file_names(name)) in files:
            identity = Band(int(number), name, round(float(entry.value("CENTRAL")) / 1000, 6))
            scaling = 1 / quantum, offsets[layer] / quantum
            bands.append(ProductBand(identity, files[layer], *scaling, Saturation(SATURATED)))
    specials = {
        entry.value("SPECIAL_VALUE_TEXT"): entry for entry in root.find_all("Special_Values")
    }
    nodata = int(specials["NODATA"].value("SPECIAL_VALUE_INDEX"))
    title = root.value("PRODUCT_URI", "PRODUCT_URI_2A")
    if "SCL" not in files:
        return Product(title, bands, nodata, _level_1_clouds(metadata, listed[0]))
    clouds = CloudFlags(
        files["SCL"],
        lambda scl: np.isin(scl[0], _SCL_CLOUD),
        lambda scl: scl[0] == _SCL_FILL,
        _SCL_DEFECTIVE,
    )
    return Product(title, bands, nodata, clouds if clouds.path else None, "SCL")


def band_offsets(metadata: Element) -> dict[str, float]:
    """By the bands' names in file names. They are 0 before processing baseline 04.00."""
    stated = {
        entry.value("band_id"): float(entry.text)
        for entry in metadata.find_all("BOA_ADD_OFFSET", "RADIO_ADD_OFFSET")
    }
    return {
        _as_in_file_names(entry.value("physicalBand")): stated.get(entry.value("bandId"), 0)
        for entry in metadata.find_all("Spectral_Information")
    }


def _as_in_file_names(band: str) -> str:
    return "B" + band[1:].zfill(2)


def _level_1_clouds(metadata: str, image_file: str) -> CloudFlags | list[bytes] | None:
    """Opaque clouds and cirrus. Level 1 does not know their shadows."""
    folder = posixpath.dirname(posixpath.dirname(image_file)) + "/QI_DATA"
    if flags := beside(metadata, f"{folder}/MSK_CLASSI_B00", *_ENDINGS):
        return CloudFlags(flags, lambda kinds: kinds[:2].any(axis=0), lambda kinds: kinds[0] < 0)
    if polygons := beside(metadata, f"{folder}/MSK_CLOUDS_B00.gml"):
        rings = (each.find_all("posList") for each in read_xml(polygons).find_all("Polygon"))
        return [polygon([_ring(ring) for ring in own if ring.text]) for own in rings]
    return None


def _ring(corners: Element) -> np.ndarray:
    step = next(corners.find_all("srsDimension"), None)
    return np.array(corners.text.split(), float).reshape(-1, int(step.text) if step else 2)[:, :2]
