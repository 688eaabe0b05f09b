"""Landsat 4 to 9, Collection 2."""

from __future__ import annotations

import json
import math
import posixpath

from ...common.errors import UserError
from ...common.i18n import tr
from ...core.bands import Band
from ..xml_files import read_text, read_xml
from .files import beside
from .product import CloudFlags, Product, ProductBand, Saturation

_ROOT = "LANDSAT_METADATA_FILE"
# The middles of the multispectral bands in micrometres, which the metadata does not give.
_OLI = {1: 0.443, 2: 0.482, 3: 0.561, 4: 0.655, 5: 0.865, 9: 1.373, 6: 1.609, 7: 2.201}
WAVELENGTHS = {
    "MSS": {1: 0.55, 2: 0.65, 3: 0.75, 4: 0.95},
    "TM": {1: 0.485, 2: 0.56, 3: 0.66, 4: 0.83, 5: 1.65, 7: 2.215},
    "ETM": {1: 0.485, 2: 0.56, 3: 0.66, 4: 0.835, 5: 1.65, 7: 2.22},
    "OLI": _OLI,
    "OLI_TIRS": _OLI,
}
_FILL = 0b1
_CLOUD = 0b11110  # in QA_PIXEL: dilated cloud, cirrus, cloud, and cloud shadow


def read_landsat(metadata: str) -> Product:
    groups = _groups(metadata)
    contents, scene = groups.get("PRODUCT_CONTENTS"), groups.get("IMAGE_ATTRIBUTES", {})
    if (
        not contents
        or scene.get("SENSOR_ID") not in WAVELENGTHS
        or scene["SPACECRAFT_ID"] < "LANDSAT_4"
    ):
        raise UserError(
            tr(
                "{name} is not of a Landsat 4 to 9 Collection 2 product with reflective bands: "
                "download the scene again from that collection."
            ).format(name=posixpath.basename(metadata))
        )
    # Level 2 also lists the constants and files of the Level 1 product that it was made from.
    if contents["PROCESSING_LEVEL"].startswith("L2"):
        constants, sun = groups["LEVEL2_SURFACE_REFLECTANCE_PARAMETERS"], 1.0
    else:
        constants = groups["LEVEL1_RADIOMETRIC_RESCALING"]
        sun = math.sin(math.radians(float(scene["SUN_ELEVATION"])))
    if sun <= 0:
        raise UserError(tr("This scene was taken at night, so it has no reflectance."))
    saturated = beside(metadata, contents.get("FILE_NAME_QUALITY_L1_RADIOMETRIC_SATURATION", ""))
    bands = [
        ProductBand(
            Band(number, f"B{number}", wavelength),
            beside(metadata, contents[f"FILE_NAME_BAND_{number}"]),
            float(constants[f"REFLECTANCE_MULT_BAND_{number}"]) / sun,
            float(constants[f"REFLECTANCE_ADD_BAND_{number}"]) / sun,
            Saturation(None, (saturated,), number - 1) if saturated else None,
        )
        for number, wavelength in WAVELENGTHS[scene["SENSOR_ID"]].items()
        if f"FILE_NAME_BAND_{number}" in contents
    ]
    flags = beside(metadata, contents.get("FILE_NAME_QUALITY_L1_PIXEL", ""))
    clouds = CloudFlags(flags, lambda qa: qa[0] & _CLOUD > 0, lambda qa: qa[0] & _FILL > 0)
    return Product(contents["LANDSAT_PRODUCT_ID"], bands, 0, clouds if flags else None, "QA_PIXEL")


def _groups(metadata: str) -> dict[str, dict[str, str]]:
    """The text, XML and JSON files all say the same."""
    if metadata.lower().endswith(".json"):
        return dict(json.loads(read_text(metadata)).get(_ROOT, {}))
    if metadata.lower().endswith(".xml"):
        listed = (group for root in read_xml(metadata).find_all(_ROOT) for group in root.children)
        return {group.name: {item.name: item.text for item in group.children} for group in listed}
    groups: dict[str, dict[str, str]] = {}
    items: dict[str, str] = {}
    for line in read_text(metadata).splitlines():
        key, _, value = (part.strip(' \t"') for part in line.partition("="))
        if key == "GROUP":
            items = groups.setdefault(value, {})
        else:
            items[key] = value
    return groups
