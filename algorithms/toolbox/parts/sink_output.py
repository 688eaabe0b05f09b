"""A feature sink. Processing's own would destroy an older file before the work is done."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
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

from ...bridge.destinations import file_destination, refuse_to_replace_table, refuse_unsaved_edits
from ...bridge.styles import Style, open_styled
from ...bridge.vector_styles import save_style, store_style
from ...common.errors import UserError
from ...common.i18n import tr
from ...raster.gdal_calls import writing
from ...raster.output.layer_files import OURS, stage_layer
from ...raster.output.read_back import check_features
from ...raster.output.staging import Staging
from ..arguments import Arguments

Row = tuple[QgsGeometry, Sequence[Any]]

_TYPES = {str: QMetaType.Type.QString, int: QMetaType.Type.LongLong, float: QMetaType.Type.Double}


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
        self._destination = arguments.sink_destination(name)
        self.is_temporary = not self._destination or self._destination.startswith("memory:")
        self._place = file_destination(self._destination)
        if self._place:
            refuse_unsaved_edits(self._place, arguments.context.project())

    def stage(self, staging: Staging) -> None:
        self._feedback = staging.feedback
        if not self._place:
            if not self.is_temporary:
                refuse_to_replace_table(self._destination, self._arguments.input_uris)
            return
        file = Path(self._place.path)
        self._driver = QgsVectorFileWriter.driverForExtension(file.suffix.lower())
        if self._has_geometry:
            unfit = ["", "XLSX", "ODS"]
            message = tr("A layer cannot be saved as {name}: use .gpkg, .shp or .geojson.")
        else:
            unfit = ["", "ESRI Shapefile", "DBF file", "SQLite"]
            message = tr("A table cannot be saved as {name}: use .csv, .xlsx, .ods or .gpkg.")
        if self._driver in unfit:
            raise UserError(message.format(name=file.name))
        self._target = stage_layer(
            staging, self._place, self._has_geometry, self._arguments.input_layers
        )

    def write(self, spec: LayerSpec, rows: Iterable[Row]) -> str:
        """Call last, because a database server is changed at once. Returns the output's value."""
        if self._place:
            identifier = self._write_file(spec, rows)
            self._arguments.load_on_completion(self._name, identifier)
        else:
            sink, identifier = self._arguments.sink(self._name, spec.fields, spec.kind, spec.crs)
            with writing(identifier):
                _fill(sink, spec.fields, rows)
        if spec.style:
            # Processing opens a file without the style that is saved with it.
            open_styled(identifier, self._arguments.context, spec.style)
        return identifier

    def _write_file(self, spec: LayerSpec, rows: Iterable[Row]) -> str:
        target = self._target
        with writing(target.destination.name):
            listed = list(self._until_cancelled(rows))
            options = self._options(spec, listed)
            _fill(self._create(spec, options), spec.fields, self._until_cancelled(listed))
            kept = sum(not (self._has_geometry and shape.isEmpty()) for shape, _ in listed)
            check_features(target.path, self._driver, kept)
            if spec.style and target.is_shared:
                target.after_sharing = partial(store_style, spec.style, target.uri)
            elif spec.style:
                save_style(spec.style, spec.fields, spec.kind, target.path, target.destination)
        return target.uri

    def _until_cancelled(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            self._feedback.stop_if_cancelled()
            yield row

    def _options(
        self, spec: LayerSpec, rows: Sequence[Row]
    ) -> QgsVectorFileWriter.SaveVectorOptions:
        options = QgsVectorFileWriter.SaveVectorOptions()
        options.driverName, options.layerName = self._driver, self._target.name
        options.fileEncoding = "UTF-8"
        if self._driver == "CSV" and self._has_geometry:
            options.layerOptions = ["GEOMETRY=AS_WKT"]
        if self._driver == "GPKG":
            options.layerOptions = [f"DESCRIPTION={OURS}"]
        # A copied field of this name would become the key, which new or merged features break.
        if self._driver == "GPKG" and (index := spec.fields.lookupField("fid")) >= 0:
            ids = {values[index] for _, values in rows if type(values[index]) is int}
            options.layerOptions += [] if len(ids) == len(rows) else ["FID=row_id"]
        return options

    def _create(
        self, spec: LayerSpec, options: QgsVectorFileWriter.SaveVectorOptions
    ) -> QgsVectorFileWriter:
        transforms = self._arguments.context.transformContext()
        writer = QgsVectorFileWriter.create(
            str(self._target.path), spec.fields, spec.kind, spec.crs, transforms, options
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
