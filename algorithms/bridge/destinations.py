"""Where a vector output goes, however Processing lets that be spelled."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from qgis.core import QgsDataSourceUri, QgsProject, QgsProviderRegistry, QgsVectorLayer

from ..common.errors import UserError
from ..common.i18n import tr
from ..core.assessment.records import holds_labels
from ..raster.output.layer_files import is_same_file
from ..raster.output.staging import one_of_the_inputs
from ..raster.vectors.layer import LayerPlace
from .features import layer_place
from .rois import as_label

_PROVIDER = re.compile(r"(\w{3,}):(?://)?(.*)", re.DOTALL)


def file_destination(destination: str) -> LayerPlace | None:
    """None for a temporary layer or a database server."""
    provider, uri = _split(destination)
    if provider not in ("ogr", "spatialite") or not uri:
        return None
    database = QgsDataSourceUri(uri)
    if uri != destination and database.database():
        path, layer = database.database(), database.table()
    else:
        parts = QgsProviderRegistry.instance().decodeUri("ogr", uri)
        path, layer = uri.partition("|")[0], parts.get("layerName") or ""
    return LayerPlace(path, layer).as_output()


def refuse_unsaved_edits(place: LayerPlace, project: QgsProject | None) -> None:
    """They may be labels, which no copy of the file would keep."""
    name = (place.layer or Path(place.path).stem).casefold()
    for layer in project.mapLayers().values() if project else ():
        if isinstance(layer, QgsVectorLayer) and layer.isModified():
            path, own = layer_place(layer)
            if is_same_file(path, place.path) and own.casefold() in ("", name):
                message = tr("{name} has unsaved edits: save them, or choose another output.")
                raise UserError(message.format(name=layer.name()))


def refuse_to_replace_table(destination: str, inputs: Iterable[tuple[str, str]]) -> None:
    """On a database server, which has no folder for a copy. `inputs` are providers and URIs."""
    provider, uri = _split(destination)
    wanted = _table_of(provider, uri)
    if any(_table_of(*each) == wanted for each in inputs):
        raise one_of_the_inputs(wanted[-1])
    older = QgsVectorLayer(uri, "", provider)
    rows = (list(map(as_label, feature.attributes())) for feature in older.getFeatures())
    if older.isValid() and holds_labels(older.fields().names(), rows):
        message = tr("The table {name} holds labelled points: choose another name.")
        raise UserError(message.format(name=wanted[-1]))


def _split(destination: str) -> tuple[str, str]:
    found = _PROVIDER.fullmatch(destination)
    return (found[1].replace("postgis", "postgres"), found[2]) if found else ("ogr", destination)


def _table_of(provider: str, uri: str) -> tuple[str, str, str, str]:
    """Without the host, which has many names."""
    parts = QgsDataSourceUri(uri)
    return provider, parts.database(), parts.schema() or "public", parts.table()
