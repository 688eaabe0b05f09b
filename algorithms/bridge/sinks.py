"""Processing's vector outputs. Its own sinks would destroy a file before the work is done."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import Optional

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
)
from qgis.PyQt.QtCore import QByteArray, QMetaType

from ..core.tables import Layer, Table
from ..raster.gdal_calls import writing
from ..raster.output.staging import Staging
from ..raster.output.vector_writer import LayerFile
from ..raster.vectors.layer import NO_GEOMETRY, LayerPlace, VectorLayer
from .destinations import refuse_to_replace_table
from .features import FIELD_KINDS, LayerSnapshot, as_geometry
from .styles import Style
from .vector_styles import save_style, store_style

StyleOf = Callable[[Table], Optional[Style]]
MakeSink = Callable[
    [QgsFields, Qgis.WkbType, QgsCoordinateReferenceSystem], tuple[QgsFeatureSink, str]
]


class StyledFile(LayerFile):
    """It keeps its style, for when it is opened later."""

    def __init__(self, place: LayerPlace, style_of: StyleOf) -> None:
        super().__init__(place)
        self._style_of = style_of

    def write(self, table: Table) -> str:
        uri, target, style = super().write(table), self.target, self._style_of(table)
        if style and target.is_shared:
            target.after_sharing = partial(store_style, style, uri)
        elif style:
            with writing(target.destination.name):
                save_style(
                    style, _fields_of(table), _type_of(table), target.path, target.destination
                )
        return uri


class ProviderSink:
    """A LayerOutput for a temporary layer, or a table on a database server."""

    def __init__(self, destination: str, make: MakeSink) -> None:
        self._destination, self._make = destination, make
        self.is_temporary = not destination or destination.startswith("memory:")

    def stage(self, staging: Staging, has_geometry: bool, inputs: Sequence[VectorLayer]) -> None:
        if not self.is_temporary:
            uris = [layer.uri for layer in inputs if isinstance(layer, LayerSnapshot)]
            refuse_to_replace_table(self._destination, uris)

    def write(self, table: Table) -> str:
        crs = QgsCoordinateReferenceSystem.fromWkt(table.crs if isinstance(table, Layer) else "")
        batches = list(table.batches())  # all first, since a cancel must leave a server alone
        fields = _fields_of(table)
        sink, identifier = self._make(fields, _type_of(table), crs)
        with writing(identifier):
            for wkb, values in chain.from_iterable(zip(*batch) for batch in batches):
                feature = QgsFeature(fields)
                feature.setGeometry(as_geometry(wkb))
                feature.setAttributes([QByteArray(v) if type(v) is bytes else v for v in values])
                if not sink.addFeature(feature):
                    raise RuntimeError(sink.lastError())
            if not sink.flushBuffer():
                raise RuntimeError(sink.lastError())
        return identifier


def _fields_of(table: Table) -> QgsFields:
    fields = QgsFields()
    for name, kind in table.columns.items():
        fields.append(QgsField(name, FIELD_KINDS.get(kind, QMetaType.Type.QString)))
    return fields


def _type_of(table: Table) -> Qgis.WkbType:
    return Qgis.WkbType(table.geometry_type if isinstance(table, Layer) else NO_GEOMETRY)
