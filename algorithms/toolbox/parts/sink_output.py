"""A feature sink. Processing's own would destroy an older file before the work is done."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsVectorFileWriter,
)
from qgis.PyQt.QtCore import QMetaType

from ...bridge.styles import Style, open_styled
from ...bridge.vector_styles import save_style
from ...core.errors import UserError
from ...core.i18n import tr
from ...raster.gdal_calls import writing
from ...raster.read_back import check_features
from ...raster.staging import Staging
from ..arguments import Arguments

Row = tuple[QgsGeometry, Sequence[Any]]

_TYPES = {str: QMetaType.Type.QString, int: QMetaType.Type.LongLong, float: QMetaType.Type.Double}
_PROVIDER_OR_LAYER = re.compile(r"^\w{3,}:|\|")


@dataclass(frozen=True)
class LayerSpec:
    fields: QgsFields
    kind: Qgis.WkbType = Qgis.WkbType.NoGeometry
    crs: QgsCoordinateReferenceSystem = field(default_factory=QgsCoordinateReferenceSystem)
    style: Style | None = None


def fields_of(columns: Mapping[str, type]) -> QgsFields:
    fields = QgsFields()
    for name, kind in columns.items():
        fields.append(QgsField(name, _TYPES[kind]))
    return fields


class SinkOutput:
    def __init__(self, arguments: Arguments, name: str, has_geometry: bool = True) -> None:
        self._arguments, self._name, self._has_geometry = arguments, name, has_geometry
        self.is_wanted = arguments.is_wanted(name)
        destination = arguments.sink_destination(name)
        self.is_temporary = not destination or destination.startswith("memory:")
        self.file = None  # for a temporary layer or a database
        if destination and not _PROVIDER_OR_LAYER.search(destination):
            self.file = Path(destination if Path(destination).suffix else destination + ".gpkg")

    def stage(self, staging: Staging) -> None:
        self._feedback = staging.feedback
        if not self.file:
            return
        self._driver = QgsVectorFileWriter.driverForExtension(self.file.suffix.lower())
        if self._has_geometry:
            unfit = ("", "XLSX", "ODS")
            message = tr("A layer cannot be saved as {name}: use .gpkg, .shp or .geojson.")
        else:
            unfit = ("", "ESRI Shapefile", "DBF file")
            message = tr("A table cannot be saved as {name}: use .csv, .xlsx, .ods or .gpkg.")
        if self._driver in unfit:
            raise UserError(message.format(name=self.file.name))
        self._staged = staging.stage(str(self.file))

    def write(self, spec: LayerSpec, rows: Iterable[Row]) -> str:
        """Call last, because a database is changed at once. Returns the output's value."""
        if self.file is None:
            sink, identifier = self._arguments.sink(self._name, spec.fields, spec.kind, spec.crs)
            with writing(identifier):
                _fill(sink, spec.fields, rows)
            if spec.style:
                open_styled(identifier, self._arguments.context, spec.style)
            return identifier
        with writing(self.file.name):
            listed = list(self._until_cancelled(rows))
            options = self._options(spec, self.file.stem, listed)
            _fill(self._create(spec, options), spec.fields, self._until_cancelled(listed))
            kept = sum(not (self._has_geometry and shape.isEmpty()) for shape, _ in listed)
            check_features(self._staged, self._driver, kept)
            if spec.style:
                save_style(spec.style, spec.fields, spec.kind, self._staged, self.file)
        self._arguments.load_on_completion(self._name, str(self.file))
        return str(self.file)

    def _until_cancelled(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            self._feedback.stop_if_cancelled()
            yield row

    def _options(
        self, spec: LayerSpec, layer_name: str, rows: Sequence[Row]
    ) -> QgsVectorFileWriter.SaveVectorOptions:
        options = QgsVectorFileWriter.SaveVectorOptions()
        options.driverName, options.layerName = self._driver, layer_name
        options.fileEncoding = "UTF-8"
        if self._driver == "CSV" and self._has_geometry:
            options.layerOptions = ["GEOMETRY=AS_WKT"]
        if self._driver == "GPKG":
            if not (self._has_geometry or layer_name.isascii()):
                options.layerName = "data"  # GDAL cannot find such a table by its name
            # A copied field of this name would become the key, which new or merged features break.
            if (index := spec.fields.lookupField("fid")) >= 0:
                ids = {values[index] for _, values in rows if type(values[index]) is int}
                options.layerOptions = [] if len(ids) == len(rows) else ["FID=row_id"]
        return options

    def _create(
        self, spec: LayerSpec, options: QgsVectorFileWriter.SaveVectorOptions
    ) -> QgsVectorFileWriter:
        transforms = self._arguments.context.transformContext()
        writer = QgsVectorFileWriter.create(
            str(self._staged), spec.fields, spec.kind, spec.crs, transforms, options
        )
        if writer.hasError():
            raise RuntimeError(writer.errorMessage())
        return writer


def plain(value: Any) -> Any:
    """As QGIS wants it: no NumPy type, and NULL for what is undefined."""
    value = value.item() if isinstance(value, np.generic) else value
    return None if isinstance(value, float) and math.isnan(value) else value


def _fill(sink: QgsFeatureSink, fields: QgsFields, rows: Iterable[Row]) -> None:
    for geometry, values in rows:
        feature = QgsFeature(fields)
        feature.setGeometry(geometry)
        feature.setAttributes(list(map(plain, values)))
        if not sink.addFeature(feature):
            raise RuntimeError(sink.lastError())
    if not sink.flushBuffer():
        raise RuntimeError(sink.lastError())
