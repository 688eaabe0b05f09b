"""Class names and colours, stored with a raster so that it opens styled in any GIS."""

from __future__ import annotations

from collections.abc import Sequence

from osgeo import gdal

from ..core.colours import hex_colour
from ..core.legend import ClassStyle, LabelKey, LandClass

_COLOUR_USAGES = (gdal.GFU_Red, gdal.GFU_Green, gdal.GFU_Blue)


def write_class_table(band: gdal.Band, classes: Sequence[LandClass]) -> None:
    table = gdal.RasterAttributeTable()
    table.SetTableType(gdal.GRTT_THEMATIC)
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Class", gdal.GFT_String, gdal.GFU_Name)
    for name, usage in zip(("Red", "Green", "Blue", "Alpha"), (*_COLOUR_USAGES, gdal.GFU_Alpha)):
        table.CreateColumn(name, gdal.GFT_Integer, usage)
    for row, entry in enumerate(sorted(classes, key=lambda entry: entry.code)):
        table.SetValueAsInt(row, 0, entry.code)
        table.SetValueAsString(row, 1, entry.name)
        for column, channel in enumerate((*entry.rgb, 255), start=2):
            table.SetValueAsInt(row, column, channel)
    band.SetDefaultRAT(table)


def write_palette(band: gdal.Band, classes: Sequence[LandClass]) -> None:
    """The colours again, inside the file, for when it is copied without its sidecar."""
    if band.DataType == gdal.GDT_Byte:
        palette = gdal.ColorTable()
        for entry in classes:
            palette.SetColorEntry(entry.code, (*entry.rgb, 255))
        band.SetColorTable(palette)


def read_class_styles(band: gdal.Band) -> dict[LabelKey, ClassStyle]:
    """By code, from the attribute table, else from the category names and the palette."""
    table = band.GetDefaultRAT()  # first, because only this makes a GeoTIFF load its sidecar
    names = dict(enumerate(band.GetCategoryNames() or ()))
    palette = band.GetColorTable()
    colours = {
        code: hex_colour(*palette.GetColorEntry(code)[:3])
        for code in range(palette.GetCount() if palette else 0)
    }
    if table:
        code_column, name_column = map(table.GetColOfUsage, (gdal.GFU_MinMax, gdal.GFU_Name))
        colour_columns = [table.GetColOfUsage(usage) for usage in _COLOUR_USAGES]
        for row in range(table.GetRowCount()):
            code = table.GetValueAsInt(row, code_column) if code_column >= 0 else row
            if name_column >= 0:
                names[code] = table.GetValueAsString(row, name_column)
            if min(colour_columns) >= 0:
                channels = (table.GetValueAsInt(row, column) % 256 for column in colour_columns)
                colours[code] = hex_colour(*channels)
    return {
        code: ClassStyle(names.get(code, ""), colours.get(code, "")) for code in {*names, *colours}
    }
