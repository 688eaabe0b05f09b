"""The .qml file in which QGIS saves a layer's style, which Processing does not load."""

from __future__ import annotations

import zlib
from contextlib import suppress
from pathlib import Path

from ...core.classes.colours import is_colour
from ...core.classes.legend import LabelKey, label_key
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
    """From the field's value map, and from the labels of a style that is categorized by it."""
    style = _style_beside(layer)
    pairs = [
        (option.attribute("value"), option.attribute("name"))
        for each in style.find_all("field")
        if each.attribute("name") == field
        for widget in each.find_all("editWidget")
        if widget.attribute("type") == "ValueMap"
        for option in _innermost(widget)
    ]
    pairs += [
        (category.attribute("value"), category.attribute("label"))
        for renderer in style.find_all("renderer-v2")
        if renderer.attribute("attr").strip('"') == field
        for category in renderer.find_all("category")
    ]
    keyed = ((label_key(value), name) for value, name in pairs)
    return {key: name for key, name in keyed if key is not None and label_key(name) != key}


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
