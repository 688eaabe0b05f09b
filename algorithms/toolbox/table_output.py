"""The TABLE output. Processing's own sink would destroy an older file before the work is done."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsVectorFileWriter,
)
from qgis.PyQt.QtCore import QMetaType

from ..core.errors import UserError
from ..core.i18n import tr
from ..raster.gdal_calls import writing
from ..raster.staging import Staging
from .arguments import Arguments

_TYPES = {str: QMetaType.Type.QString, int: QMetaType.Type.LongLong, float: QMetaType.Type.Double}
_PROVIDER_OR_LAYER = re.compile(r"^\w{3,}:|\|")


class TableOutput:
    def __init__(self, arguments: Arguments, columns: Mapping[str, type]) -> None:
        self._arguments = arguments
        self._fields = QgsFields()
        for name, kind in columns.items():
            self._fields.append(QgsField(name, _TYPES[kind]))
        destination = arguments.sink_destination("TABLE")
        self._file = None
        if destination and not _PROVIDER_OR_LAYER.search(destination):
            self._file = Path(destination if Path(destination).suffix else destination + ".gpkg")

    def stage(self, staging: Staging) -> None:
        if self._file:
            self._driver = QgsVectorFileWriter.driverForExtension(self._file.suffix.lower())
            if not self._driver or self._driver == "ESRI Shapefile":
                raise UserError(
                    tr("A table cannot be saved as {name}: use .csv, .xlsx, .ods or .gpkg.").format(
                        name=self._file.name
                    )
                )
            self._staged = staging.stage(str(self._file))

    def write(self, rows: Iterable[Sequence[Any]]) -> str:
        """Call last, because a database is changed at once. Returns the output's value."""
        if self._file is None:
            sink, identifier = self._arguments.table_sink("TABLE", self._fields)
            with writing(identifier):
                self._fill(sink, rows)
            return identifier
        options = QgsVectorFileWriter.SaveVectorOptions()
        options.driverName, options.layerName = self._driver, self._file.stem
        options.fileEncoding = "UTF-8"
        with writing(self._file.name):
            self._fill(self._create(options), rows)
        self._arguments.load_on_completion("TABLE", str(self._file))
        return str(self._file)

    def _create(self, options: QgsVectorFileWriter.SaveVectorOptions) -> QgsVectorFileWriter:
        writer = QgsVectorFileWriter.create(
            str(self._staged),
            self._fields,
            Qgis.WkbType.NoGeometry,
            QgsCoordinateReferenceSystem(),
            self._arguments.context.transformContext(),
            options,
        )
        if writer.hasError():
            raise RuntimeError(writer.errorMessage())
        return writer

    def _fill(self, sink: QgsFeatureSink, rows: Iterable[Sequence[Any]]) -> None:
        for row in rows:
            feature = QgsFeature(self._fields)
            feature.setAttributes(list(row))
            if not sink.addFeature(feature):
                raise RuntimeError(sink.lastError())
        if not sink.flushBuffer():
            raise RuntimeError(sink.lastError())
