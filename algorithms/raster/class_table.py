"""Class names and colours, stored with a raster so that it opens styled in any GIS."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from osgeo import gdal

from ..core.colours import hex_colour
from ..core.errors import UserError
from ..core.i18n import tr
from ..core.legend import ClassStyle, LabelKey, LandClass, label_key

_NAME_TAG = "CLASS_NAME_"
_MOST_TILES = 200
_DEEPEST_MOSAIC = 3
_COLOUR_USAGES = (gdal.GFU_Red, gdal.GFU_Green, gdal.GFU_Blue)


def write_class_table(band: gdal.Band, classes: Sequence[LandClass]) -> None:
    table = gdal.RasterAttributeTable()
    table.SetTableType(gdal.GRTT_THEMATIC)
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Class", gdal.GFT_String, gdal.GFU_Name)
    for name, usage in zip(("Red", "Green", "Blue", "Alpha"), (*_COLOUR_USAGES, gdal.GFU_Alpha)):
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


def write_palette(band: gdal.Band, classes: Sequence[LandClass]) -> None:
    """The names and colours again, inside the file, for when it is warped or loses its sidecar."""
    for entry in classes:
        band.SetMetadataItem(f"{_NAME_TAG}{entry.code}", entry.name)
    if band.DataType == gdal.GDT_Byte:
        palette = gdal.ColorTable()
        for entry in classes:
            palette.SetColorEntry(entry.code, (*entry.rgb, 255))
        band.SetColorTable(palette)


def has_our_classes(band: gdal.Band) -> bool:
    return any(key.startswith(_NAME_TAG) for key in band.GetMetadata())


def read_class_styles(dataset: gdal.Dataset, depth: int = 0) -> dict[LabelKey, ClassStyle]:
    """By code. A mosaic has no legend of its own, and takes that of its tiles where they agree."""
    styles = _styles_of(dataset.GetRasterBand(1))
    is_mosaic = dataset.GetDriver().ShortName == "VRT" and depth < _DEEPEST_MOSAIC
    if not is_mosaic or any(style.name for style in styles.values()):
        return styles
    found: defaultdict[LabelKey, list[ClassStyle]] = defaultdict(list)
    for path in filter(gdal.IdentifyDriver, (dataset.GetFileList() or [])[1:_MOST_TILES]):
        with gdal.Open(path) as tile:
            for code, style in read_class_styles(tile, depth + 1).items():
                found[code] += [style] * bool(style.name)
    if any(len({label_key(style.name) for style in each}) > 1 for each in found.values()):
        raise UserError(
            tr(
                "The tiles of this mosaic give one code to different classes: map them with one "
                "model or a fixed legend."
            )
        )
    return styles | {code: each[0] for code, each in found.items() if each}


def _styles_of(band: gdal.Band) -> dict[LabelKey, ClassStyle]:
    """From the attribute table, else from the category names, our tags and the palette."""
    table = band.GetDefaultRAT()  # first, because only this makes a GeoTIFF load its sidecar
    tagged = (
        (label_key(key.removeprefix(_NAME_TAG)), name) for key, name in band.GetMetadata().items()
    )
    names = {code: name for code, name in tagged if isinstance(code, int) and name != "*"}
    names |= dict(enumerate(band.GetCategoryNames() or ()))
    palette = band.GetColorTable()
    colours = {
        code: hex_colour(*palette.GetColorEntry(code)[:3])
        for code in range(palette.GetCount() if palette else 0)
    }
    if table:
        code_column, name_column = map(table.GetColOfUsage, (gdal.GFU_MinMax, gdal.GFU_Name))
        titles = [table.GetNameOfCol(n).lower() for n in range(table.GetColumnCount())]
        if code_column < 0 and "value" in titles:
            code_column = titles.index("value")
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
