"""Writes a table or a layer into a file."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

from osgeo import gdal, ogr

from ...common.errors import UserError
from ...common.i18n import tr
from ...core.tables import Layer, StreamedLayer, Table
from ..gdal_calls import closing, writing
from ..gdal_fallbacks import creates_layers
from ..grid.grid import spatial_reference
from ..vectors.file_layer import FIELD_SUBTYPES, FIELD_TYPES
from ..vectors.layer import LayerPlace, VectorLayer
from .geopackage_rows import WHILE_FILLED, insert_batches
from .layer_files import OURS, stage_layer
from .read_back import check_features
from .staging import Staging

_PARSED = {ogr.OFTString: str, ogr.OFTInteger: int, ogr.OFTInteger64: int, ogr.OFTReal: float}
_DRIVERS = {".shp": "ESRI Shapefile", ".json": "GeoJSON", ".geojson": "GeoJSON", ".kml": "KML"}
_WITHOUT_GEOMETRY = ("XLSX", "ODS")
_ONLY_WITH_GEOMETRY = ("ESRI Shapefile", "SQLite")
_LONGEST_TEXT = 254  # of a shapefile


class LayerOutput(Protocol):
    """Where a table or a layer goes."""

    is_temporary: bool

    def stage(self, staging: Staging, has_geometry: bool, inputs: Sequence[VectorLayer]) -> None:
        """Refuses at once what could not be written."""

    def write(self, table: Table) -> str:
        """Call last, because a database server is changed at once. Returns where it is."""


class LayerFile:
    """A LayerOutput."""

    is_temporary = False

    def __init__(self, place: LayerPlace) -> None:
        self._place = place

    def stage(self, staging: Staging, has_geometry: bool, inputs: Sequence[VectorLayer]) -> None:
        file, self._feedback = Path(self._place.path), staging.feedback
        self._driver = _driver_for(file.suffix.lower())
        if has_geometry and self._driver in ("", *_WITHOUT_GEOMETRY):
            message = tr("A layer cannot be saved as {name}: use .gpkg, .shp or .geojson.")
            raise UserError(message.format(name=file.name))
        if not has_geometry and self._driver in ("", *_ONLY_WITH_GEOMETRY):
            message = tr("A table cannot be saved as {name}: use .csv, .xlsx, .ods or .gpkg.")
            raise UserError(message.format(name=file.name))
        self.target = stage_layer(
            staging, self._place, has_geometry, [each.place for each in inputs]
        )

    def write(self, table: Table) -> str:
        is_bulk, kept = self._driver == "GPKG" and isinstance(table, StreamedLayer), 0
        batches = self._feedback.each(table.batches())
        with writing(self.target.destination.name):
            driver = gdal.GetDriverByName(self._driver)
            with closing(driver.Create(str(self.target.path), 0, 0, 0, gdal.GDT_Unknown)) as store:
                layer = self._new_layer(store, table, is_bulk)
                layer.StartTransaction()
                for shapes, rows in () if is_bulk else batches:
                    self._fill(layer, shapes, rows)
                    kept += sum(map(bool, shapes)) if isinstance(table, Layer) else len(shapes)
                layer.CommitTransaction()
            if is_bulk:
                kept = insert_batches(self.target.path, self.target.name, table.columns, batches)
            check_features(self.target.path, self._driver, kept)
        return self.target.uri

    def _new_layer(self, store: gdal.Dataset, table: Table, is_bulk: bool) -> ogr.Layer:
        kind, crs = ogr.wkbNone, None
        options = {"ESRI Shapefile": ["ENCODING=UTF-8"], "GPKG": [f"DESCRIPTION={OURS}"]}.get(
            self._driver, []
        )
        if isinstance(table, Layer):
            modifiers, flat = divmod(table.geometry_type, 1000)
            kind = ogr.GT_SetModifier(flat, modifiers % 2, modifiers // 2)
            crs = spatial_reference(table.crs) if table.crs else None
            options += ["GEOMETRY=AS_WKT"] if self._driver == "CSV" else []
        # A copied field of this name would become the key, which new or merged features break.
        for index in (n for n, name in enumerate(table.columns) if name.lower() == "fid"):
            ids = {row[index] for row in table.rows if type(row[index]) is int}
            options += (
                ["FID=row_id"] if self._driver == "GPKG" and len(ids) < len(table.rows) else []
            )
        options += ["SPATIAL_INDEX=NO"] if is_bulk else []
        layer = store.CreateLayer(WHILE_FILLED if is_bulk else self.target.name, crs, kind, options)
        for name, column in table.columns.items():
            field = ogr.FieldDefn(name, FIELD_TYPES.get(column, ogr.OFTString))
            field.SetSubType(FIELD_SUBTYPES.get(column, ogr.OFSTNone))
            width, precision = table.sizes.get(name, (0, 0))
            is_fixed_text = column is str and self._driver == "ESRI Shapefile"
            field.SetWidth(width or _LONGEST_TEXT * is_fixed_text)
            field.SetPrecision(precision)
            layer.CreateField(field)
        return layer

    def _fill(
        self, layer: ogr.Layer, shapes: Sequence[bytes], rows: Sequence[Sequence[Any]]
    ) -> None:
        definition, kind = layer.GetLayerDefn(), layer.GetGeomType()
        kinds = [_PARSED.get(field.type) for field in layer.schema]
        for wkb, values in self._feedback.each(zip(shapes, rows)):
            feature = ogr.Feature(definition)
            if wkb:
                shape = ogr.CreateGeometryFromWkb(wkb)
                is_part = ogr.GT_GetCollection(shape.GetGeometryType()) == kind
                feature.SetGeometryDirectly(ogr.ForceTo(shape, kind) if is_part else shape)
            # A format may have fields of its own before ours.
            for index, value in enumerate(values, len(kinds) - len(values)):
                if type(value) is kinds[index]:  # in a quarter of the time that GDAL's Python takes
                    feature.SetFieldString(index, str(value))
                elif isinstance(value, bytes):
                    feature.SetFieldBinaryFromHexString(index, value.hex())
                else:
                    feature[index] = value
            layer.CreateFeature(feature)


def _driver_for(ending: str) -> str:
    drivers = map(gdal.GetDriver, range(gdal.GetDriverCount()))
    fitting = (
        driver.ShortName
        for driver in drivers
        if ending[1:] in (driver.GetMetadataItem(gdal.DMD_EXTENSIONS) or "").split()
        and creates_layers(driver)
    )
    return _DRIVERS.get(ending) or next(fitting, "")
