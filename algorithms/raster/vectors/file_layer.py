"""A vector layer from a file, for when there is no QGIS to read it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime, time
from pathlib import Path
from typing import cast

import numpy as np
from osgeo import gdal, ogr

from ...common.errors import UserError
from ...common.i18n import tr
from ...common.redaction import file_name
from ...core.classes.legend import Label, LabelKey, label_key
from ...core.classes.typed_text import readable, refuse_extra_cells
from ..classmaps.style_files import saved_categories, saved_value_names
from ..gdal_calls import closing, gdal_exceptions, open_vectors, reading
from ..grid.grid import spatial_reference
from ..grid.transformations import between
from .layer import Feature, LayerPlace, VectorLayer

FIELD_TYPES = {
    str: ogr.OFTString,
    int: ogr.OFTInteger64,
    float: ogr.OFTReal,
    date: ogr.OFTDate,
    datetime: ogr.OFTDateTime,
    time: ogr.OFTTime,
    bytes: ogr.OFTBinary,
    np.int32: ogr.OFTInteger,
    bool: ogr.OFTInteger,
    dict: ogr.OFTString,
}
FIELD_SUBTYPES: dict[type, int] = {bool: ogr.OFSTBoolean, dict: ogr.OFSTJSON}


class FileLayer(VectorLayer):
    def __init__(self, uri: str) -> None:
        path, wanted = LayerPlace.of(uri)
        self.name = wanted or file_name(path)
        self.class_name = wanted or Path(self.name).stem
        with _opened(path) as store:
            if store.GetDriver().ShortName == "CSV" and Path(path).is_file():
                refuse_extra_cells(Path(path))
            layer = _chosen_layer(store, file_name(path), wanted)
            self.place = LayerPlace(path, layer.GetName())
            # QGIS shows a table's key as its first field.
            key = layer.GetFIDColumn()
            self._key = [key] if key and layer.GetLayerDefn().GetFieldIndex(key) < 0 else []
            self.fields = dict.fromkeys(self._key, int)
            self.fields |= {readable(each.name): _kind_of(each) for each in layer.schema}
            self.sizes = {readable(f.name): (f.GetWidth(), f.GetPrecision()) for f in layer.schema}
            self._domains = {each.name: _domain_names(store, each) for each in layer.schema}
            kind = layer.GetGeomType()
            flat = ogr.GT_Flatten(kind)
            if store.GetDriver().ShortName == "ESRI Shapefile" and flat != ogr.wkbPoint:
                flat = ogr.GT_GetCollection(flat)  # it says single parts, whatever it holds
            self.geometry_type = flat + 1000 * ogr.GT_HasZ(kind) + 2000 * ogr.GT_HasM(kind)
            crs = layer.GetSpatialRef()
            is_known = crs and not crs.GetName().startswith("Undefined")  # as GeoPackage says it
            self.crs = crs.ExportToWkt(["FORMAT=WKT2"]) if is_known else ""
        self.styled_field, self.categories = saved_categories(path)

    def features(self, attributes: Sequence[int]) -> Iterator[Feature]:
        own = [index - len(self._key) for index in attributes]
        with _opened(self.place.path) as store:
            found = [
                Feature(each.GetFID(), _wkb_of(each), [_label(each, index) for index in own])
                for each in store.GetLayer(self.place.layer)
            ]
        return iter(found)

    def reprojection(self, start: str, end: str) -> Callable[[bytes], bytes]:
        return reprojection(start, end)

    def value_names(self, field: str) -> Mapping[LabelKey, str]:
        return self._domains.get(field, {}) | saved_value_names(self.place.path, field)


def reprojection(start: str, end: str) -> Callable[[bytes], bytes]:
    """Of WKB. It empties what has no place in the new CRS."""
    with gdal_exceptions():
        move = between(spatial_reference(start), spatial_reference(end))

    def reproject(wkb: bytes) -> bytes:
        with suppress(RuntimeError), gdal_exceptions():
            moved = ogr.CreateGeometryFromWkb(wkb)
            moved.Transform(move)
            return bytes(moved.ExportToIsoWkb())
        return b""

    return reproject


def refuse_several_layers(path: str) -> None:
    with _opened(path) as store:
        _chosen_layer(store, file_name(path), "")


@contextmanager
def _opened(path: str) -> Iterator[gdal.Dataset]:
    with reading(file_name(path), path), closing(open_vectors(path)) as store:
        yield store


def _kind_of(field: ogr.FieldDefn) -> type:
    kinds = [kind for kind, code in FIELD_SUBTYPES.items() if code == field.GetSubType()]
    return [*kinds, *(kind for kind, code in FIELD_TYPES.items() if code == field.type), str][0]


def _wkb_of(feature: ogr.Feature) -> bytes:
    shape = feature.GetGeometryRef()
    return b"" if not shape or shape.IsEmpty() else bytes(shape.ExportToIsoWkb())


def _chosen_layer(store: gdal.Dataset, name: str, wanted: str) -> ogr.Layer:
    layers = list(map(store.GetLayer, range(store.GetLayerCount())))
    fitting = [each for each in layers if each.GetLayerDefn().GetGeomFieldCount()] or layers
    if wanted:
        chosen = [each for each in layers if each.GetName() == wanted]
    else:
        chosen = [each for each in fitting if fitting[1:] and each.GetNextFeature()] or fitting[:1]
    if len(chosen) == 1:
        return chosen[0]
    names = [each.GetName() for each in chosen or fitting]
    if wanted or not names:
        message = tr("Choose a layer of {name}: one of {layers}.")
    else:
        message = tr(
            "{name} has several layers or folders ({layers}): choose one, as in "
            "“{name}|layername={first}”, or merge them."
        )
    raise UserError(message.format(name=name, layers=", ".join(names), first="".join(names[:1])))


def _label(feature: ogr.Feature, index: int) -> Label:
    if index < 0:
        return int(feature.GetFID())
    if not feature.IsFieldSetAndNotNull(index):
        return None
    if (kind := feature.GetFieldType(index)) == ogr.OFTBinary:
        return cast(Label, bytes(feature.GetFieldAsBinary(index)))  # a copy of the layer keeps it
    value = feature.GetField(index)
    if value and kind in (ogr.OFTDate, ogr.OFTDateTime):
        return str(value).replace("/", "-").replace(" ", "T")
    return value if isinstance(value, (int, float, type(None))) else readable(str(value))


def _domain_names(store: gdal.Dataset, field: ogr.FieldDefn) -> dict[LabelKey, str]:
    domain = field.GetDomainName() and store.GetFieldDomain(field.GetDomainName())
    pairs = domain.GetEnumeration() if domain and domain.GetDomainType() == ogr.OFDT_CODED else {}
    return {
        key: name for code, name in pairs.items() if name and (key := label_key(code)) is not None
    }
