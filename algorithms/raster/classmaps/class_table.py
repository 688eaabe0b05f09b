"""Class names and colours, stored with a raster so that it opens styled in any GIS."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from urllib.parse import quote, unquote

from osgeo import gdal

from ...common.errors import UserError
from ...common.i18n import tr
from ...core.classes.legend import ClassStyle, LandClass, label_key, look_made_up
from ...core.classes.map_styles import marks

COLOUR_USAGES = (gdal.GFU_Red, gdal.GFU_Green, gdal.GFU_Blue)

_NAME_TAG, _CODE_TAG, _OLDER_TAG = "CLASS_NAME_", "CLASS_CODE_", "SPECTRAVOX_OLDER_LEGENDS"
_MADE_UP, _GIVEN = "made up", "given"
_DIFFERENT = "*"  # what gdalwarp makes of a tag on which its tiles differ
_MOST_MARKS = 400


def write_class_table(band: gdal.Band, classes: Sequence[LandClass]) -> None:
    table = gdal.RasterAttributeTable()
    table.SetTableType(gdal.GRTT_THEMATIC)
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Class", gdal.GFT_String, gdal.GFU_Name)
    for name, usage in zip(("Red", "Green", "Blue", "Alpha"), (*COLOUR_USAGES, gdal.GFU_Alpha)):
        table.CreateColumn(name, gdal.GFT_Integer, usage)
    ordered = sorted(classes, key=lambda entry: entry.code)
    # Erdas Imagine takes a row's number for its code, and the table for the palette.
    is_dense = band.GetDataset().GetDriver().ShortName == "HFA" and all(
        0 <= entry.code < 2**16 for entry in ordered
    )
    for row in range((ordered[-1].code + 1) * is_dense):
        table.SetValueAsInt(row, 0, row)
    for number, entry in enumerate(ordered):
        row = entry.code if is_dense else number
        table.SetValueAsInt(row, 0, entry.code)
        table.SetValueAsString(row, 1, entry.name)
        for column, channel in enumerate((*entry.rgb, 255), start=2):
            table.SetValueAsInt(row, column, channel)
    band.SetDefaultRAT(table)


def write_palette(band: gdal.Band, classes: Sequence[LandClass], older: Sequence[str]) -> None:
    """The names and colours again, inside the file, for when it is warped or loses its sidecar.

    `older` has the marks of the legends that this file replaces.
    """
    tags = {}
    for entry in classes:
        tags[f"{_NAME_TAG}{entry.code}"] = entry.name
        # Of a tag on which its tiles differ, gdalwarp keeps only the key.
        key = f"{_CODE_TAG}{entry.code}_{quote(entry.name, safe='')}"
        tags[key] = _MADE_UP if entry.is_made_up else _GIVEN
    own = marks({entry.code: ClassStyle(entry.name, entry.colour) for entry in classes})
    if others := [mark for mark in older if mark not in own]:
        tags[_OLDER_TAG] = " ".join(others[:_MOST_MARKS])
    for key, value in tags.items():
        band.SetMetadataItem(key, value)
    if band.DataType == gdal.GDT_Byte:
        palette = gdal.ColorTable()
        for entry in classes:
            palette.SetColorEntry(entry.code, (*entry.rgb, 255))
        band.SetColorTable(palette)


def has_our_classes(band: gdal.Band) -> bool:
    return any(key.startswith(_NAME_TAG) for key in band.GetMetadata())


def has_classes(band: gdal.Band) -> bool:
    """Ours, or any other program's."""
    is_tagged = has_our_classes(band) or band.GetMetadataItem("flag_values")
    return bool(is_tagged or band.GetColorTable() or any(band.GetCategoryNames() or ()))


def older_marks(band: gdal.Band) -> list[str]:
    return str(band.GetMetadataItem(_OLDER_TAG) or "").split()


def tagged_classes(band: gdal.Band, listed: Container[int]) -> dict[int, ClassStyle]:
    """From what `write_palette` wrote. `listed` has the codes of the first of any warped tiles."""
    tags = band.GetMetadata()
    names: dict[int, str] = {}
    keyed: defaultdict[int, list[str]] = defaultdict(list)
    kinds: dict[int, str] = {}
    for key, value in tags.items():
        if found := re.fullmatch(rf"{_NAME_TAG}(-?\d+)", key):
            names[int(found[1])] = value
        elif found := re.fullmatch(rf"{_CODE_TAG}(-?\d+)_(.*)", key):
            keyed[int(found[1])].append(unquote(found[2]))
            kinds[int(found[1])] = value
    for code in [
        code for code, name in names.items() if name == _DIFFERENT and name not in keyed[code]
    ]:
        spellings = set(map(label_key, keyed[code]))
        # With one spelling or none, the code is merely new to the first tile, unless that lists it.
        if len(spellings) > 1 or (code in listed and len(keyed[code]) < 2):
            raise conflicting_tiles()
        names[code] = next(iter(keyed[code]), "")
    stated = set(kinds.values()) - {_DIFFERENT}
    usually = _MADE_UP in stated if stated else look_made_up({c: n for c, n in names.items() if n})
    return {
        code: ClassStyle(
            name, "", {_MADE_UP: True, _GIVEN: False}.get(kinds.get(code, ""), usually)
        )
        for code, name in names.items()
    }


def conflicting_tiles() -> UserError:
    return UserError(
        tr(
            "The tiles of this mosaic give one code to different classes: map them with one "
            "model or a fixed legend."
        )
    )
