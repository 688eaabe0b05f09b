"""The names and colours that a class map has of its own, in the places where programs put them."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest

from osgeo import gdal

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...core.classes.colours import hex_colour
from ...core.classes.legend import ClassStyle, Label, is_name, label_key
from ...core.classes.map_styles import Styles, is_stale, marks, renamed, restyled
from ...core.classes.typed_text import readable
from ..gdal_calls import gdal_exceptions, opened
from ..gdal_fallbacks import config_hint
from ..input_files import tiles_behind
from .class_table import COLOUR_USAGES, conflicting_tiles, older_marks, tagged_classes
from .style_files import saved_style_marks

Columns = Mapping[str, Sequence[Label]]  # by lower-case heading

_NAME_HEADINGS = ("cla|klass|cover|lulc|legend|categ", "label|name|nom", "desc|type|use")
_NO_NAMES = re.compile(r"#[0-9a-f]+|[\W\d]+(ha|km2|m2)?", re.IGNORECASE)
_RECODING = re.compile("<LUT>|<ScaleRatio>|<PixelFunctionType>")


def read_class_styles(dataset: gdal.Dataset, number: int, feedback: Feedback) -> Styles:
    """Of a band. A mosaic takes the legend of its tiles, which must agree."""
    styles = band_styles(dataset.GetRasterBand(number))
    if dataset.GetDriver().ShortName != "VRT" or dataset.RasterCount > 1:
        return styles
    if any(s.name for s in styles.values()) and _RECODING.search(dataset.GetMetadata("xml:VRT")[0]):
        return styles
    found: defaultdict[int, dict[object, ClassStyle]] = defaultdict(dict)
    # Listing the folder for each of thousands of tiles would take minutes.
    with config_hint("GDAL_DISABLE_READDIR_ON_OPEN", "TRUE"):
        for name in feedback.each(tiles_behind(dataset)):
            with opened(name) as tile:
                for code, style in band_styles(tile.GetRasterBand(1)).items():
                    if style.name:
                        found[code].setdefault(label_key(style.name), style)
    if any(len(each) > 1 for each in found.values()):
        raise conflicting_tiles()
    of_tiles = {code: next(iter(each.values())) for code, each in found.items()}
    return restyled(of_tiles, {c: s for c, s in styles.items() if s.name or c not in of_tiles})


def band_styles(band: gdal.Band) -> Styles:
    """From the attribute table, else from the category names, the flags, our tags and palette."""
    table = _from_table(band)  # first, because only this makes a GeoTIFF load its sidecar
    categories = enumerate(map(readable, band.GetCategoryNames() or ()))
    sidecar = restyled({code: ClassStyle(name) for code, name in categories if name}, table)
    palette = band.GetColorTable()
    colours = {
        code: ClassStyle("", hex_colour(*palette.GetColorEntry(code)[:3]))
        for code in range(palette.GetCount() if palette else 0)
    }
    listed = {*sidecar, *(code for code, style in colours.items() if style.colour != "#000000")}
    tagged = tagged_classes(band, listed)
    own = restyled({**_from_flags(band), **tagged}, colours)
    if tagged and _is_left_over(sidecar, own, band):
        return own
    return restyled(own, sidecar)


def marks_of_older(path: str) -> list[str]:
    """Of the legends that a file at `path` has and had, the latest first."""
    with suppress(RuntimeError, UserError), gdal_exceptions():
        if os.path.isfile(path):
            with opened(path) as older:
                if band := older.RasterCount and older.GetRasterBand(1):
                    legends = [*sorted(marks(band_styles(band))), *older_marks(band)]
                    return list(dict.fromkeys([*saved_style_marks(path), *legends]))
    return []


def _is_left_over(sidecar: Styles, own: Styles, band: gdal.Band) -> bool:
    """An analyst who renames a class in the table keeps its colour, and does so after the run."""
    changed = renamed(sidecar, own)
    if not changed:
        return False
    path = band.GetDataset().GetDescription()
    with suppress(OSError):
        if os.stat(f"{path}.aux.xml").st_mtime_ns < os.stat(path).st_mtime_ns:
            return True
    return is_stale(sidecar, own, older_marks(band), ()) or any(
        own[code].colour not in ("", style.colour)
        for code, style in changed.items()
        if style.colour
    )


def _from_flags(band: gdal.Band) -> Styles:
    """As the CF conventions of netCDF name codes."""
    tags = {**band.GetDataset().GetMetadata(), **band.GetMetadata()}
    codes = map(label_key, re.findall(r"-?[\d.]+", tags.get("flag_values", "")))
    names = tags.get("flag_meanings", "").split()
    pairs = list(zip_longest(codes, names))
    if "flag_masks" in tags or not all(isinstance(code, int) and name for code, name in pairs):
        return {}
    return {code: ClassStyle(name) for code, name in pairs if isinstance(code, int)}


def _from_table(band: gdal.Band) -> Styles:
    table = band.GetDefaultRAT()
    columns = (
        _attribute_columns(table) if table else _dbf_columns(band.GetDataset().GetDescription())
    )
    names = _name_column(columns)
    channels = [columns.get(heading) for heading in ("red", "green", "blue")]
    styles = {}
    for row, code in enumerate(map(label_key, columns.get("value", ()))):
        rgb = [label_key(each[row]) for each in channels if each]
        whole = [value % 256 for value in rgb if isinstance(value, int)]
        if isinstance(code, int):
            name = readable(str(names[row] or "")) if names else ""
            styles[code] = ClassStyle(name, hex_colour(*whole) if len(whole) == 3 else "")
    return styles


def _attribute_columns(table: gdal.RasterAttributeTable) -> Columns:
    """Columns whose use is stated get its usual heading."""
    rows, numbers = range(table.GetRowCount()), range(table.GetColumnCount())
    by_number = {table.GetNameOfCol(n).lower(): n for n in numbers}
    named = [h for h, n in by_number.items() if table.GetUsageOfCol(n) == gdal.GFU_Name]
    if len(named) == 1:
        by_number[""] = by_number[named[0]]
    for heading, usage in zip(("value", "red", "green", "blue"), (gdal.GFU_MinMax, *COLOUR_USAGES)):
        if table.GetColOfUsage(usage) >= 0:
            by_number[heading] = table.GetColOfUsage(usage)
    whole = ("value", "red", "green", "blue")
    columns: dict[str, Sequence[Label]] = {
        heading: [
            (table.GetValueAsInt if heading in whole else table.GetValueAsString)(r, n)
            for r in rows
        ]
        for heading, n in by_number.items()
        if heading in whole or table.GetTypeOfCol(n) == gdal.GFT_String
    }
    return {"value": rows, **columns}


def _dbf_columns(raster: str) -> Columns:
    """ArcGIS's attribute table, which GDAL reads by itself only from 3.11 on."""
    if not os.path.isfile(f"{raster}.vat.dbf"):
        return {}
    with opened(f"{raster}.vat.dbf", gdal.OF_VECTOR) as store:
        rows = [row.items() for row in store.GetLayer()]
    return {key.lower(): [row[key] for row in rows] for key in (rows[0] if rows else ())}


def _name_column(columns: Columns) -> Sequence[Label]:
    """Of the columns of words, the likeliest by its heading, and then the one with most of them."""

    def rank(heading: str) -> tuple[bool, int, int]:
        words = {
            cell
            for cell in columns[heading]
            if is_name(cell) and not _NO_NAMES.fullmatch(str(cell))
        }
        fitting = (-n for n, pattern in enumerate(_NAME_HEADINGS) if re.search(pattern, heading))
        return bool(words), next(fitting, -len(_NAME_HEADINGS) - bool(heading)), len(words)

    best = max(columns, key=rank, default=None)
    return columns[best] if best is not None and rank(best)[0] else ()
