"""The .qml file in which QGIS saves a layer's style, which Processing does not load."""

from __future__ import annotations

import re
import zlib
from contextlib import suppress
from pathlib import Path

from ...core.classes.colours import hex_colour, is_colour
from ...core.classes.legend import ClassStyle, LabelKey, label_key
from ...core.classes.map_styles import MapStyle
from ..gdal_calls import gdal_exceptions
from ..xml_files import Element, read_xml


def saved_map_style(raster: str) -> MapStyle:
    for renderer in _style_beside(raster).find_all("rasterrenderer"):
        entries = [
            (entry.attribute("value"), entry.attribute("label"), entry.attribute("color").lower())
            for entry in renderer.find_all("paletteEntry", "item")
        ]
        if entries and (band := renderer.attribute("band")).isdecimal():
            checked = [(v, label, c if is_colour(c) else "") for v, label, c in entries]
            return MapStyle.of(int(band), checked, renderer.attribute("type") != "paletted")
    return MapStyle()


def saved_style_marks(raster: str) -> list[str]:
    """Fingerprints of this very saving of the style, unlike those of its legend."""
    with suppress(OSError, ValueError):
        return [f"qml{zlib.crc32(_path(raster).read_bytes()):08x}"]
    return []


def is_style_older(raster: str) -> bool:
    """Than the raster beside it."""
    with suppress(OSError, ValueError):
        return _path(raster).stat().st_mtime_ns < Path(raster).stat().st_mtime_ns
    return False


def saved_value_names(layer: str, field: str) -> dict[LabelKey, str]:
    """From the field's value map."""
    return {
        key: option.attribute("name")
        for each in _style_beside(layer).find_all("field")
        if each.attribute("name") == field
        for widget in each.find_all("editWidget")
        if widget.attribute("type") == "ValueMap"
        for option in _innermost(widget)
        if (key := label_key(option.attribute("value"))) is not None
    }


def saved_categories(layer: str) -> tuple[str, dict[LabelKey, ClassStyle]]:
    """The field that a categorized style draws by, and the style of each of its values."""
    for renderer in _style_beside(layer).find_all("renderer-v2"):
        colours = {
            symbol.attribute("name"): hex_colour(*(int(part) % 256 for part in found.groups()))
            for symbol in renderer.find_all("symbol")
            for option in _innermost(symbol)
            if option.attribute("name") in ("color", "line_color")
            and (found := re.match(r"(\d+),(\d+),(\d+),", option.attribute("value")))
        }
        return renderer.attribute("attr").strip('"'), {
            key: ClassStyle(each.attribute("label"), colours.get(each.attribute("symbol"), ""))
            for each in renderer.find_all("category")
            if (key := label_key(each.attribute("value"))) is not None
        }
    return "", {}


def _innermost(parent: Element) -> list[Element]:
    return [leaf for each in parent.find_all("Option") for leaf in _innermost(each) or [each]]


def _path(layer: str) -> Path:
    return Path(layer).with_suffix(".qml")


def _style_beside(layer: str) -> Element:
    """Empty if there is none. QGIS too passes over one that it cannot read."""
    with suppress(OSError, RuntimeError, ValueError), gdal_exceptions():
        if _path(layer).is_file():
            return read_xml(str(_path(layer)))
    return Element([])
