"""ROIs from a vector file, for when there is no QGIS to read them."""

from __future__ import annotations

from pathlib import Path

from osgeo import gdal, ogr, osr

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.redaction import file_name
from ...core.classes.legend import ClassStyle, Label, LabelKey, label_key
from ...core.classes.typed_text import (
    CoordinateColumns,
    no_such_field,
    readable,
    refuse_extra_cells,
)
from ..classmaps.style_files import saved_value_names
from ..gdal_calls import reading
from ..grid.antimeridian import DENSER, is_torn
from ..grid.grid import Grid, spatial_reference
from ..grid.transformations import between
from .rois import FROM_SELECTION, SOURCE_FIELD, Roi, RoiRequest


def read_rois(path: str, layer_name: str, field: str, grid: Grid, feedback: Feedback) -> RoiRequest:
    """In the grid's CRS. `layer_name` may be empty if the file has one layer with geometry."""
    name = file_name(path)
    with reading(name, path), gdal.OpenEx(path, gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR) as store:
        if store.GetDriver().ShortName == "CSV" and Path(path).is_file():
            refuse_extra_cells(Path(path))
        layer = _chosen_layer(store, name, layer_name)
        schema, definition = layer.schema, layer.GetLayerDefn()
        fields = [readable(entry.name) for entry in schema]
        index, source = map(definition.GetFieldIndex, (field, SOURCE_FIELD))
        if index < 0:
            raise no_such_field(name, field, fields)
        texts = [
            n for n, f in enumerate(schema) if f.type == ogr.OFTString and n not in (index, source)
        ]
        columns = None if definition.GetGeomFieldCount() else CoordinateColumns.find(name, fields)
        theirs = layer.GetSpatialRef()
        if columns and columns.in_degrees:
            theirs = spatial_reference(osr.GetUserInputAsWKT("EPSG:4326"))
        move = _reprojection(theirs, grid, name, feedback)
        ends = theirs.ExportToWkt(["FORMAT=WKT2"]) if move else "", grid.crs
        rois = []
        for feature in layer:
            shape = _point_of(feature, columns) if columns else feature.GetGeometryRef()
            if shape and move:
                shape = _reprojected(shape, move, *ends)
            wkb = b"" if not shape or shape.IsEmpty() else bytes(shape.ExportToIsoWkb())
            is_selected = source >= 0 and feature.GetField(source) == FROM_SELECTION
            label, *others = (_label(feature, n) for n in (index, *texts))
            rois.append(Roi(wkb, label, is_selected, others))
        names = _domain_names(store, schema[index]) | saved_value_names(path, fields[index])
    return RoiRequest(rois, field, {key: ClassStyle(name) for key, name in names.items()})


def refuse_several_layers(path: str) -> None:
    name = file_name(path)
    with reading(name, path), gdal.OpenEx(path, gdal.OF_VECTOR) as store:
        _chosen_layer(store, name, "")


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
        message = tr("Choose the layer of {name} that holds the ROIs: one of {layers}.")
    else:
        message = tr(
            "{name} has several layers or folders ({layers}): choose one, as in "
            "“{name}|layername={first}”, or merge them."
        )
    raise UserError(message.format(name=name, layers=", ".join(names), first="".join(names[:1])))


def _reprojection(
    theirs: osr.SpatialReference | None, grid: Grid, name: str, feedback: Feedback
) -> osr.CoordinateTransformation | None:
    ours = grid.spatial_reference()
    is_known = theirs and not theirs.GetName().startswith("Undefined")  # as GeoPackage says it
    if ours and not is_known:
        feedback.warn(
            tr("{name} has no CRS, so it is taken to have the input's.").format(name=name)
        )
    return between(theirs, ours) if is_known and ours else None


def _point_of(feature: ogr.Feature, columns: CoordinateColumns) -> ogr.Geometry:
    shape = ogr.Geometry(ogr.wkbPoint)
    if point := columns.point(_label(feature, columns.x), _label(feature, columns.y)):
        shape.AddPoint_2D(*point)
    return shape


def _label(feature: ogr.Feature, index: int) -> Label:
    value = feature.GetField(index)
    if value and feature.GetFieldType(index) in (ogr.OFTDate, ogr.OFTDateTime):
        return str(value).replace("/", "-").replace(" ", "T")
    return value if isinstance(value, (int, float, type(None))) else readable(str(value))


def _domain_names(store: gdal.Dataset, field: ogr.FieldDefn) -> dict[LabelKey, str]:
    domain = field.GetDomainName() and store.GetFieldDomain(field.GetDomainName())
    pairs = domain.GetEnumeration() if domain and domain.GetDomainType() == ogr.OFDT_CODED else {}
    return {
        key: name for code, name in pairs.items() if name and (key := label_key(code)) is not None
    }


def _reprojected(
    shape: ogr.Geometry, move: osr.CoordinateTransformation, start: str, end: str
) -> ogr.Geometry:
    moved = shape.Clone()
    moved.Transform(move)
    before, after = (each.GetEnvelope() for each in (shape, moved))
    if is_torn(before[1] - before[0], after[1] - after[0], start, end):
        moved = shape.Clone()
        moved.Segmentize(max(before[1] - before[0], before[3] - before[2]) / DENSER)
        moved.Transform(move)
    return moved
